import { columnNames, rowNames, Square } from '../../core/battleslugs/square.js';
import { Point } from '../../core/point.js';
import { GridRenderer } from '../../terminal/grid-renderer.js';
import { beside, centre, fitHeight, indent, spread, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { GridScene } from './drawing/grid-scene.js';

/** Twice as many columns as lines is about square. The last fits any stage. */
const CELL_SIZES: readonly Size[] = [
  ...[6, 5, 4, 3, 2].map((height) => ({ width: 2 * height, height })),
  { width: 3, height: 1 },
];
/** A panel's title and its footer. */
const CAPTIONS = 2;
/** The lines that a heading takes, where there are some to spare. */
const HEADING = 2;
/** More spare lines than this are shared above and below. */
const MOST_SPARE = 4;

export type Side = 0 | 1;

/** What a screen needs around its boards. */
export interface Room {
  /** The least width of the column that lies between two boards, or to the right of one. */
  readonly aside: number;
  /** How wide that column may grow, in squares. */
  readonly widest?: number;
  /** The least lines above and below the boards. */
  readonly lines: number;
  /** A further test of the column's size. */
  holds?(aside: Size): boolean;
}

/** A single board has a wide column to its right, which starts after a margin. */
export const ONE_BOARD: Room = { aside: 40, widest: 14, lines: 2 };
export const ASIDE_MARGIN = 3;

export interface Plan {
  readonly size: number;
  readonly boards: number;
  /** Any one will do, and the first is best. One must be narrow enough for any stage. */
  readonly rooms: readonly Room[];
  /** Leaves out the names of the rows and columns. */
  readonly isBare?: boolean;
}

export interface Panel {
  /** A board, or some lines in its place. */
  readonly scene: GridScene | readonly string[];
  readonly title: string;
  /** At the right of the title. */
  readonly note?: string;
  readonly footer?: string;
  readonly focus?: Square;
}

export interface Parts {
  /** Shown if there are lines to spare. */
  readonly heading: string;
  readonly above?: readonly string[];
  readonly panels: readonly Panel[];
  readonly aside: readonly string[];
  readonly below: readonly string[];
}

interface Fit {
  readonly cell: Size;
  readonly room: Room;
  readonly panel: Size;
  readonly aside: Size;
  readonly width: number;
}

function fitsOf(area: Size, { size, boards, rooms, isBare }: Plan): Fit[] {
  const labels = isBare ? { width: 0, height: 0 } : { width: String(size).length, height: 1 };
  return CELL_SIZES.flatMap((cell) => {
    const panel = {
      width: cell.width * size + labels.width,
      height: cell.height * size + labels.height + CAPTIONS,
    };
    return rooms.map((room) => {
      const widest = Math.max(room.aside, (room.widest ?? 1) * cell.width);
      const aside = { ...panel, width: Math.min(area.width - boards * panel.width, widest) };
      return { cell, room, panel, aside, width: boards * panel.width + aside.width };
    });
  });
}

/** One board or two, as large as the area allows, with a column beside and some lines below. */
export class BoardLayout {
  readonly cell: Size;
  /** The one of the plan's rooms that was chosen. */
  readonly room: Room;
  readonly panel: Size;
  readonly aside: Size;
  /** Of the boards and the column together. */
  readonly width: number;
  /** How many lines there are for the parts above and below the boards. */
  readonly lines: number;
  readonly #theme: Theme;
  readonly #renderer: GridRenderer;
  readonly #size: number;
  readonly #corner: Point;

  constructor(theme: Theme, area: Size, plan: Plan) {
    const { size } = plan;
    const fits = fitsOf(area, plan).filter(({ room, aside }) => aside.width >= room.aside);
    const best = fits.find(
      ({ room, aside }) =>
        aside.height + room.lines <= area.height && (room.holds?.(aside) ?? true),
    );
    ({
      cell: this.cell,
      room: this.room,
      panel: this.panel,
      aside: this.aside,
      width: this.width,
    } = best ?? fits.at(-1)!);
    const spare = area.height - this.panel.height - this.room.lines;
    const top =
      spare <= HEADING ? 0 : Math.max(HEADING, Math.floor((spare - MOST_SPARE + HEADING) / 2));
    this.lines = Math.min(area.height - top - this.panel.height, this.room.lines + MOST_SPARE);
    this.#corner = new Point(Math.floor((area.width - this.width) / 2), top);
    this.#theme = theme;
    this.#size = size;
    const axes = { columns: columnNames(size), rows: rowNames(size) };
    this.#renderer = new GridRenderer(theme, this.cell, plan.isBare ? undefined : axes);
  }

  /** Of one board's squares. */
  get boardWidth(): number {
    return this.cell.width * this.#size;
  }

  /** Of the lines below the boards. */
  get textWidth(): number {
    return this.width - this.#inset;
  }

  /** Sets blocks under the boards' columns. */
  columns([left, right = []]: readonly (readonly string[])[]): string[] {
    return beside(left!, right, right.length > 0 ? this.#stride : this.textWidth);
  }

  compose({ heading, above = [], panels, aside, below }: Parts): string[] {
    const theme = this.#theme;
    const [left, right = []] = panels.map((panel) => this.#draw(panel));
    const middle = fitHeight(aside, this.aside.height);
    const first = beside(left!, middle, this.panel.width);
    // A long footer may run on under the column.
    const boards = beside(
      middle.at(-1) ? first : first.with(-1, left!.at(-1)!),
      right,
      this.#stride,
    );
    const top =
      this.#corner.y === 0
        ? []
        : [
            ...fitHeight([], this.#corner.y - HEADING),
            centre(`${theme.good('BATTLESLUGS')}  ${theme.muted(heading)}`, this.width),
            '',
          ];
    const rest = indent(below.slice(0, this.lines - above.length), this.#inset);
    return indent([...top, ...above, ...boards, ...rest], this.#corner.x);
  }

  /** The square of one board that lies under the mouse, on a screen with nothing above them. */
  squareAt(side: Side, mouse: Point): Square | undefined {
    const corner = this.#corner.plus(new Point(side * this.#stride, 1));
    const position = this.#renderer.positionAt(mouse.minus(corner));
    return Square.exists(position, this.#size) ? Square.at(position, this.#size) : undefined;
  }

  /** The width of the rows' names. Text starts where the squares do. */
  get #inset(): number {
    return this.panel.width - this.boardWidth;
  }

  get #stride(): number {
    return this.panel.width + this.aside.width;
  }

  #draw({ scene, title, note = '', footer = '', focus }: Panel): string[] {
    const width = this.boardWidth;
    const inset = (line: string): string[] => indent([line], this.#inset);
    return [
      ...inset(spread(title, note && ` ${note}`, width)),
      ...(scene instanceof GridScene
        ? this.#renderer.drawCanvas(scene.paint(this.#theme, this.cell), focus)
        : fitHeight(['', ...scene], this.panel.height - CAPTIONS).flatMap(inset)),
      ...inset(footer),
    ];
  }
}
