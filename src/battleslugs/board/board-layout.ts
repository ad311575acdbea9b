import { columnNames, rowNames, Square } from '../../core/battleslugs/square.js';
import { Point } from '../../core/point.js';
import { GridRenderer } from '../../terminal/grid-renderer.js';
import { beside, centre, fitHeight, indent, spread, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Locate } from './aim.js';
import { BoardScene } from './board-scene.js';
import { CELL_SIZES, SMALLEST_CELL } from './drawing/cell-sizes.js';

/** Besides its squares, a panel has a title and the columns' letters. */
export const LINES_ABOVE_SQUARES = 2;
/** The lines that a heading takes, where there are some to spare. */
const HEADING_LINES = 2;
/** With more spare lines than this, the screen gets a heading and is centred vertically. */
const MOST_SPARE_LINES = 4;

/** The column beside a single board: its least width, its greatest in squares, and its margin. */
const SIDE_COLUMN = { least: 40, mostSquares: 14, margin: 3 };

/** What a screen needs around its boards. */
export interface LayoutNeeds {
  readonly size: number;
  /** With two boards, the least width of the column between them. */
  readonly gap?: number;
  /** The least lines above and below the boards, together. */
  readonly lines: number;
  /** Whether each board has a line of its own beneath it. By default it does. */
  readonly hasFooter?: boolean;
}

export interface Panel {
  /** The board to draw, or lines of text to show in place of the board and its messages. */
  readonly scene: BoardScene | readonly string[];
  readonly title: string;
  /** At the right of the title. The title is shortened to make room for it. */
  readonly note?: string;
  readonly footer?: string;
  /** Lines under the footer. They are among the layout's `lines`. */
  readonly messages?: readonly string[];
  readonly focus?: Square;
}

export interface LayoutParts {
  /** Shown if there are lines to spare. */
  readonly heading: string;
  readonly above?: readonly string[];
  readonly panels: readonly Panel[];
  /** For the narrow margin between the first board and the column. */
  readonly margin?: readonly string[];
  readonly aside: readonly string[];
  readonly below: readonly string[];
}

/**
 * The two layouts of every screen with a board: one board with a column to its right, or two with
 * a column between them. Lines of text go below. The squares are as large as the area allows.
 */
export class BoardLayout {
  readonly cell: Size;
  /** The size of the column beside or between the boards. */
  readonly aside: Size;
  /** How many lines there are for the parts above and below the boards. */
  readonly lines: number;
  /** The width of the boards and the column together. */
  readonly width: number;
  readonly #theme: Theme;
  readonly #renderer: GridRenderer;
  readonly #size: number;
  readonly #panel: Size;
  readonly #margin: number;
  readonly #corner: Point;

  constructor(theme: Theme, area: Size, { size, gap, lines, hasFooter = true }: LayoutNeeds) {
    const [boards, least] = gap === undefined ? [1, SIDE_COLUMN.least] : [2, gap];
    const panelOf = ({ width, height }: Size): Size => ({
      // One-line squares have their gap on the left, so the board needs one more at its right.
      width: width * size + String(size).length + Number(height === 1),
      height: height * size + LINES_ABOVE_SQUARES + Number(hasFooter),
    });
    const fits = (cell: Size): boolean =>
      boards * panelOf(cell).width + least <= area.width &&
      panelOf(cell).height + lines <= area.height;
    this.cell = CELL_SIZES.find(fits) ?? SMALLEST_CELL;
    this.#panel = panelOf(this.cell);
    this.#margin = boards === 1 ? SIDE_COLUMN.margin : 1;

    const most =
      boards === 1 ? SIDE_COLUMN.mostSquares * this.cell.width : (least * this.cell.width) / 2;
    const column = Math.min(area.width - boards * this.#panel.width, Math.max(least, most));
    this.aside = { width: column - boards * this.#margin, height: this.#panel.height };
    this.width = boards * this.#panel.width + column;

    const spare = area.height - this.#panel.height - lines;
    const centred = Math.floor((spare - MOST_SPARE_LINES + HEADING_LINES) / 2);
    const top = spare <= MOST_SPARE_LINES ? 0 : Math.max(HEADING_LINES, centred);
    this.lines = Math.min(area.height - top - this.#panel.height, lines + MOST_SPARE_LINES);
    this.#corner = new Point(Math.floor((area.width - this.width) / 2), top);
    this.#theme = theme;
    this.#size = size;
    const axes = { columns: columnNames(size), rows: rowNames(size) };
    this.#renderer = new GridRenderer(theme, this.cell, axes);
  }

  /** The width of one board, without its row numbers. */
  get boardWidth(): number {
    return this.#panel.width - this.#inset;
  }

  /** The width of the lines below the boards. */
  get textWidth(): number {
    return this.width - this.#inset;
  }

  /** Where the column starts, on a screen with nothing above the boards. */
  get asideCorner(): Point {
    return this.#corner.plus(new Point(this.#panel.width + this.#margin, 0));
  }

  /** Where the lines below start, on a screen with nothing above the boards. */
  get belowCorner(): Point {
    return this.#corner.plus(new Point(this.#inset, this.#panel.height));
  }

  /** Sets a block of lines under each of two boards. */
  columns([left, right]: readonly (readonly string[])[]): string[] {
    return beside(left!, right!, this.#stride);
  }

  compose({ heading, above = [], panels, margin = [], aside, below }: LayoutParts): string[] {
    const { good, muted } = this.#theme;
    const [left, right = []] = panels.map((panel) => this.#draw(panel));
    const column = beside(margin, fitHeight(aside, this.aside.height), this.#margin);
    const first = beside(left!, column, this.#panel.width);
    // A long line may run on under the column, if that line of the column is empty.
    const runOn = fitHeight(left!, first.length).map((line, y) =>
      column[y]?.trim() ? first[y]! : line,
    );
    const boards = beside(runOn, right, panels.length === 1 ? this.width : this.#stride);
    const title = [centre(`${good('BATTLESLUGS')}  ${muted(heading)}`, this.width), ''];
    const top =
      this.#corner.y > 0 ? [...fitHeight([], this.#corner.y - HEADING_LINES), ...title] : [];
    const all = [...above, ...boards, ...indent(below, this.#inset)];
    return indent([...top, ...all.slice(0, this.#panel.height + this.lines)], this.#corner.x);
  }

  /** Finds squares of the left (0) or right (1) board, on a screen with nothing above the boards. */
  squaresOf(side: number): Locate<Square> {
    const corner = this.#corner.plus(new Point(side * this.#stride, 1));
    return (place) => {
      const position = this.#renderer.positionAt(place.minus(corner));
      return Square.exists(position, this.#size) ? Square.at(position, this.#size) : undefined;
    };
  }

  /** The width of the rows' numbers. Text starts where the squares do. */
  get #inset(): number {
    return String(this.#size).length;
  }

  /** The distance from the left edge of one board to the left edge of the other. */
  get #stride(): number {
    return this.width - this.#panel.width;
  }

  #draw({ scene, title, note = '', footer = '', messages = [], focus }: Panel): string[] {
    const inset = (lines: readonly string[]): string[] => indent(lines, this.#inset);
    const heading = inset([spread(title, note && ` ${note}`, this.boardWidth)]);
    if (!(scene instanceof BoardScene)) return [...heading, ...inset(scene)];
    const board = this.#renderer.drawCanvas(scene.paint(this.#theme, this.cell), focus);
    return [
      ...[...heading, ...board, ...inset([footer])].slice(0, this.#panel.height),
      ...inset(messages),
    ];
  }
}
