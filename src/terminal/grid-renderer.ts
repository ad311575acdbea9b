import type { Grid } from '../core/grid.js';
import { Point } from '../core/point.js';
import type { Canvas } from './canvas.js';
import { centre, spaces, type Size } from './layout.js';
import type { Style, Theme } from './theme.js';

/** What one grid position looks like. Its text is made of glyphs one column wide. */
export interface Cell {
  readonly text: string;
  readonly style: Style;
}

/** A label for each column and row. */
export interface Axes {
  readonly columns: readonly string[];
  readonly rows: readonly string[];
}

/** Draws any grid of cells, at any cell size, with optional row and column labels, for both games. */
export class GridRenderer {
  readonly #theme: Theme;
  readonly #cell: Size;
  readonly #axes: Axes | undefined;
  /** Where the first cell starts: after the row labels and below the column labels. */
  readonly #origin: Point;

  constructor(theme: Theme, cell: Size, axes?: Axes) {
    this.#theme = theme;
    this.#cell = cell;
    this.#axes = axes;
    this.#origin = axes
      ? new Point(Math.max(...axes.rows.map((label) => label.length)), 1)
      : new Point(0, 0);
  }

  /** Draws cells that are one line high. The labels of `focus`'s row and column are highlighted. */
  draw(grid: Grid<Cell>, focus?: Point): string[] {
    return this.#labelled(
      grid.rows.map((row) => this.#paint(row)),
      focus,
    );
  }

  /** Adds the labels to a grid that is already painted on a canvas, with cells of any height. */
  drawCanvas(canvas: Canvas, focus?: Point): string[] {
    return this.#labelled(canvas.lines(this.#theme), focus);
  }

  /** The grid position under a character of the drawing. It may lie outside the grid. */
  positionAt(character: Point): Point {
    const { x, y } = character.minus(this.#origin);
    return new Point(Math.floor(x / this.#cell.width), Math.floor(y / this.#cell.height));
  }

  get #textLine(): number {
    return Math.floor((this.#cell.height - 1) / 2);
  }

  #labelled(lines: string[], focus: Point | undefined): string[] {
    const axes = this.#axes;
    if (!axes) return lines;
    const { height } = this.#cell;
    const body = lines.map((line, at) => {
      const y = Math.floor(at / height);
      const label = (at % height === this.#textLine && axes.rows[y]) || '';
      return spaces(this.#origin.x - label.length) + this.#label(label, y === focus?.y) + line;
    });
    return [this.#heading(axes, focus), ...body];
  }

  /** Adjacent cells in one style share their colour codes, which makes a frame much smaller. */
  #paint(row: readonly Cell[]): string {
    let line = '';
    let run = '';
    for (const [x, { text, style }] of row.entries()) {
      run += centre(text, this.#cell.width);
      if (row[x + 1]?.style === style) continue;
      line += style(run);
      run = '';
    }
    return line;
  }

  #heading({ columns }: Axes, focus: Point | undefined): string {
    const labels = columns.map((label, x) =>
      centre(this.#label(label, x === focus?.x), this.#cell.width),
    );
    return (spaces(this.#origin.x) + labels.join('')).trimEnd();
  }

  #label(text: string, focused: boolean): string {
    return focused ? this.#theme.selected(text) : text;
  }
}
