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
  readonly #size: Size;
  readonly #unitsPerRow: number;
  /** The place at the middle of the top left cell. */
  readonly #origin: Point;

  constructor({ min, max, width, height }: Bounds, size: Size) {
    const unitsPerRow = Math.max(
      Math.max(height, LEAST_SPAN) / (size.height - SPARE.rows),
      (COLUMNS_PER_ROW * width) / (size.width - SPARE.columns),
    );
    this.#size = size;
    this.#unitsPerRow = unitsPerRow;
    this.#origin = new Point(
      (min.x + max.x - ((size.width - 1) * unitsPerRow) / COLUMNS_PER_ROW) / 2,
      (min.y + max.y + (size.height - 1) * unitsPerRow) / 2,
    );
  }

  /** The coordinates in view, such as "x -9 to 30, y 0 to 22". */
  get extent(): string {
    const corners = [this.#origin, this.placeAt(this.#size.width - 1, this.#size.height - 1)];
    const [left, top, right, bottom] = corners.flatMap(({ x, y }) => [x, y]).map(Math.round);
    return `x ${left!} to ${right!}, y ${bottom!} to ${top!}`;
  }

  /** The cell that holds a place. It may lie outside the view. */
  cellOf(place: Point): Point {
    const { x, y } = place.minus(this.#origin);
    const unit = this.#unitsPerRow;
    return new Point(Math.round((x * COLUMNS_PER_ROW) / unit), Math.round(-y / unit));
  }

  /** The cell in view that is nearest to a place. */
  nearestCell(place: Point): Point {
    const { x, y } = this.cellOf(place);
    const { width, height } = this.#size;
    return new Point(Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1));
  }

  /** The place at the middle of a cell. */
  placeAt(column: number, row: number): Point {
    const unit = this.#unitsPerRow;
    return this.#origin.plus(new Point((column * unit) / COLUMNS_PER_ROW, -row * unit));
  }
}
