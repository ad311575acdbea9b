import { Bounds } from '../../core/bounds.js';
import { Point } from '../../core/point.js';
import { launchFleet, type Scenario } from '../../core/trekwars/scenario.js';
import { courseOf, positionOf } from '../../core/trekwars/ship-facts.js';
import type { Size } from '../../terminal/layout.js';

/** A character is twice as tall as it is wide, so with this a range is drawn as a circle. */
const COLUMNS_PER_ROW = 2;
/** The view is at least this tall, to show the whole of a battleship's range. */
const LEAST_SPAN = 22;
/** Room around the outermost ships, for their tags. */
const SPARE = { columns: 5, rows: 1.5 };

/** A rectangle that holds every ship's start, and where it would be after so many moves. */
export function boundsOfMoves(scenario: Scenario, mostMoves: number): Bounds {
  const moves = Math.min(scenario.rounds, mostMoves);
  const ends = launchFleet(scenario).flatMap((ship) => {
    const [start, { x, y }] = [positionOf(ship), courseOf(ship)];
    return [start, start.plus(new Point(x * moves, y * moves))];
  });
  return new Bounds(ends);
}

/** Converts between coordinates in space, with y upward, and the character cells of the map. */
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

  /** The coordinates in view, such as "x -9 to 30, y 0 to 22". */
  get extent(): string {
    const { width, height } = this.size;
    const [min, max] = [new Point(0, height - 1), new Point(width - 1, 0)].map((cell) =>
      this.placeAt(cell),
    );
    const span = (axis: 'x' | 'y'): string =>
      `${axis} ${Math.round(min![axis])} to ${Math.round(max![axis])}`;
    return `${span('x')}, ${span('y')}`;
  }

  /** The cell that holds a place. It may lie outside the view. */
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

  /** The place at the middle of a cell. */
  placeAt(cell: Point): Point {
    const x = (cell.x - (this.size.width - 1) / 2) * this.#unitsPerColumn;
    const y = ((this.size.height - 1) / 2 - cell.y) * this.#unitsPerRow;
    return this.#centre.plus(new Point(x, y));
  }
}
