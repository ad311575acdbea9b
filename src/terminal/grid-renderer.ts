import type { Grid } from '../core/grid.js';
import { Point } from '../core/point.js';
import { spaces, type Size } from './layout.js';
import type { Style, Theme } from './theme.js';

/** What one grid position looks like. Its text is made of glyphs one column wide. */
export interface Cell {
  readonly text: string;
  readonly style: Style;
  /** What fills the rest of a cell that is larger than its text. A space by default. */
  readonly fill?: string;
}

/** A label for each column and row. One that is empty is left out. */
export interface Axes {
  readonly columns: readonly string[];
  readonly rows: readonly string[];
}

/** Draws any grid of cells, at any cell size, for both games. */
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

  /** `focus` picks out the labels of one position. */
  draw(grid: Grid<Cell>, focus?: Point): string[] {
    const textLine = Math.floor((this.#cell.height - 1) / 2);
    const body = grid.rows.flatMap((row, y) =>
      Array.from({ length: this.#cell.height }, (_line, line) => {
        const label = (line === textLine && this.#axes?.rows[y]) || '';
        const margin = spaces(this.#origin.x - label.length);
        return margin + this.#label(label, y === focus?.y) + this.#paint(row, line === textLine);
      }),
    );
    return this.#axes ? [this.#heading(this.#axes, focus), ...body] : body;
  }

  /** The grid position under a character of the drawing. It may lie outside the grid. */
  positionAt(character: Point): Point {
    const { x, y } = character.minus(this.#origin);
    return new Point(Math.floor(x / this.#cell.width), Math.floor(y / this.#cell.height));
  }

  /** Neighbours in one style share their colour codes, which makes a frame several times smaller. */
  #paint(row: readonly Cell[], showsText: boolean): string {
    let line = '';
    let run = '';
    for (const [x, { text, style, fill = ' ' }] of row.entries()) {
      run += this.#padded(showsText ? text : '', fill);
      if (row[x + 1]?.style === style) continue;
      line += style(run);
      run = '';
    }
    return line;
  }

  #padded(text: string, fill: string): string {
    const { width } = this.#cell;
    const before = Math.floor((width - text.length) / 2);
    return text.padStart(text.length + before, fill).padEnd(width, fill);
  }

  #heading({ columns }: Axes, focus: Point | undefined): string {
    const { width } = this.#cell;
    let line = '';
    let used = 0;
    for (const [x, label] of columns.entries()) {
      if (!label) continue;
      const start = this.#origin.x + x * width + Math.floor((width - label.length) / 2);
      line += spaces(start - used) + this.#label(label, x === focus?.x);
      used = Math.max(start, used) + label.length;
    }
    return line;
  }

  #label(text: string, focused: boolean): string {
    return focused ? this.#theme.selected(text) : text;
  }
}
