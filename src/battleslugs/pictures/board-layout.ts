import { columnNames, rowNames, Square } from '../../core/battleslugs/square.js';
import { Point } from '../../core/point.js';
import { GridRenderer } from '../../terminal/grid-renderer.js';
import { beside, box, indent, spread, type BoxOptions, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { BoardPicture } from './board-picture.js';

/** Largest first. The last fits any stage. */
const CELL_SIZES: readonly Size[] = [
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 4, height: 2 },
  { width: 5, height: 1 },
  { width: 4, height: 1 },
  { width: 3, height: 1 },
];
/** Two borders and the row labels; two borders and the column labels. */
const PANEL_TRIM: Size = { width: 4, height: 3 };
/** The heading above the panels, and the least that screens put below them. */
const LINES_AROUND_PANELS = 6;
const WIDEST_GAP = 4;

export type Side = 0 | 1;
export type PanelOptions = Omit<BoxOptions, 'width'> & { readonly focus?: Square };

export function boardRenderer(
  theme: Theme,
  size: number,
  cell: Size = CELL_SIZES.at(-1)!,
): GridRenderer {
  return new GridRenderer(theme, cell, { columns: columnNames(size), rows: rowNames(size) });
}

function panelFor(cell: Size, size: number): Size {
  return {
    width: cell.width * size + PANEL_TRIM.width,
    height: cell.height * size + PANEL_TRIM.height,
  };
}

/** A heading over two board-sized panels, as large as the area allows, with text below. */
export class BoardLayout {
  readonly panel: Size;
  /** Of both panels and the gap between them. */
  readonly width: number;
  /** How many lines fit under the panels. */
  readonly linesBelow: number;
  readonly #theme: Theme;
  readonly #renderer: GridRenderer;
  readonly #size: number;
  readonly #margin: number;

  constructor(theme: Theme, area: Size, size: number) {
    this.#size = size;
    const cell = CELL_SIZES.find((each) => {
      const { width, height } = panelFor(each, size);
      return width * 2 <= area.width && height + LINES_AROUND_PANELS <= area.height;
    })!;
    this.#theme = theme;
    this.#renderer = boardRenderer(theme, size, cell);
    this.panel = panelFor(cell, size);
    this.width = Math.min(area.width, this.panel.width * 2 + WIDEST_GAP);
    this.linesBelow = area.height - this.panel.height - 1;
    this.#margin = Math.floor((area.width - this.width) / 2);
  }

  boardPanel(picture: BoardPicture, options: PanelOptions): string[] {
    const lines = this.#renderer.draw(picture.grid, options.focus);
    return box(lines, { ...options, width: this.panel.width });
  }

  /** Sets two blocks under the two panels' columns. */
  pair(left: readonly string[], right: readonly string[]): string[] {
    return beside(left, right, this.width - this.panel.width);
  }

  /** The whole screen, from the text at the right of the heading and the lines under it. */
  compose(heading: string, lines: readonly string[]): string[] {
    const top = spread(` ${this.#theme.good('BATTLESLUGS')}`, `${heading} `, this.width);
    return indent([top, ...lines], this.#margin);
  }

  /** The square of one panel that lies under the mouse, if any. */
  squareAt(side: Side, mouse: Point): Square | undefined {
    const inside = new Point(this.#margin + side * (this.width - this.panel.width) + 1, 2);
    const position = this.#renderer.positionAt(mouse.minus(inside));
    return Square.exists(position, this.#size) ? Square.at(position, this.#size) : undefined;
  }
}
