import type { Bounds } from '../../core/bounds.js';
import { Point } from '../../core/point.js';
import type { Axes } from '../../terminal/grid-renderer.js';
import type { Size } from '../../terminal/layout.js';

/** A character is twice as tall as it is wide, so with this a range is drawn as a circle. */
const COLUMNS_PER_ROW = 2;
/** Enough to show the whole of a battleship's range. */
const LEAST_SPAN = 22;
const SPARE = { columns: 6, rows: 1.5 };
const WIDEST_MARGIN = 13;

/** The first of 1, 2, 5, 10, 20 and so on that is at least this. */
function roundStep(least: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].find((step) => step * magnitude >= least)! * magnitude;
}

/** Fits a part of space to some characters, with y upward. The same part keeps the same scale. */
export class Viewport {
  readonly size: Size;
  readonly #centre: Point;
  readonly #unitsPerColumn: number;
  readonly #unitsPerRow: number;

  constructor({ min, max, width, height }: Bounds, size: Size) {
    this.size = size;
    this.#centre = new Point((min.x + max.x) / 2, (min.y + max.y) / 2);
    this.#unitsPerRow = Math.max(
      Math.max(height, LEAST_SPAN) / (size.height - SPARE.rows),
      (COLUMNS_PER_ROW * width) / (size.width - SPARE.columns),
    );
    this.#unitsPerColumn = this.#unitsPerRow / COLUMNS_PER_ROW;
  }

  /** Round coordinates, each at the cell that holds it, far enough apart not to touch. */
  get axes(): Axes {
    const { width, height } = this.size;
    const [first, last] = [this.placeAt(new Point(0, 0)), this.placeAt(new Point(width, height))];
    const room = Math.max(...[first.x, last.x].map((x) => x.toFixed().length)) + 1;
    const ticks = (from: number, to: number, least: number): number[] => {
      const step = roundStep(Math.max(least, 1));
      const start = Math.ceil(from / step);
      const length = Math.floor(to / step) - start + 1;
      return Array.from({ length }, (_tick, at) => (start + at) * step);
    };
    const [columns, rows] = [Array<string>(width).fill(''), Array<string>(height).fill('')];
    for (const x of ticks(first.x, last.x, Math.max(room + 1, 7) * this.#unitsPerColumn)) {
      const cell = this.cellOf(new Point(x, 0)).x;
      if (cell >= room / 2 && cell < width - room / 2) columns[cell] = String(x);
    }
    for (const y of ticks(last.y, first.y, 2 * this.#unitsPerRow)) {
      rows[this.cellOf(new Point(0, y)).y] = `${y} `;
    }
    return { columns, rows: rows.slice(0, height) };
  }

  /** It may lie outside the view. */
  cellOf(place: Point): Point {
    const { x, y } = place.minus(this.#centre);
    return new Point(
      Math.round((this.size.width - 1) / 2 + x / this.#unitsPerColumn),
      Math.round((this.size.height - 1) / 2 - y / this.#unitsPerRow),
    );
  }

  /** The cell in view that is nearest to a place. */
  nearestCell(place: Point): Point {
    const { x, y } = this.cellOf(place);
    const within = (value: number, count: number): number =>
      Math.min(Math.max(value, 0), count - 1);
    return new Point(within(x, this.size.width), within(y, this.size.height));
  }

  /** The middle of a cell. */
  placeAt(cell: Point): Point {
    const x = (cell.x - (this.size.width - 1) / 2) * this.#unitsPerColumn;
    const y = ((this.size.height - 1) / 2 - cell.y) * this.#unitsPerRow;
    return this.#centre.plus(new Point(x, y));
  }
}

/** The columns of an area that the row labels need. With the most given up, the view is tallest. */
export function marginFor(theatre: Bounds, { width, height }: Size): number {
  const tallest = new Viewport(theatre, { width: width - WIDEST_MARGIN, height });
  const ends = [0, height].map((row) => tallest.placeAt(new Point(0, row)).y);
  return Math.max(...ends.map((y) => y.toFixed().length)) + 1;
}
