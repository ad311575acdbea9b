import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import type { Point } from '../../core/point.js';
import { perSquare, SpotTable, type Spot } from './spots.js';
import { mean } from './statistics.js';

/** How far a square is from something, in squares. */
export type Distance = (square: Square) => number;

export const FROM_SIDES: readonly Distance[] = [
  ({ y }): number => y,
  ({ x, size }): number => size - 1 - x,
  ({ y, size }): number => size - 1 - y,
  ({ x }): number => x,
];

export function fromEdge({ x, y, size }: Square): number {
  return Math.min(x, y, size - 1 - x, size - 1 - y);
}

/** A diagonal step counts as one, so touching squares are 1 apart. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** In squares, from centre to centre. */
const FAR_APART = 5;

/** In squares, of an offset that was summed over a slug's segments. */
function length(across: number, down: number): number {
  return Math.sqrt(across * across + down * down) / SLUG_LENGTH;
}

/** Measures how the slugs of a fleet lie to each other. */
export class Spacing {
  readonly #table: SpotTable;
  readonly #xs: Int32Array;
  readonly #ys: Int32Array;
  readonly #neighbours: readonly (readonly number[])[];
  readonly #marks: Int32Array;

  constructor({ size, squares }: Variant) {
    this.#table = SpotTable.of(size);
    this.#xs = Int32Array.from(squares, ({ x }) => x);
    this.#ys = Int32Array.from(squares, ({ y }) => y);
    this.#neighbours = squares.map(({ neighbours }) => neighbours.map(({ index }) => index));
    this.#marks = perSquare(this.#table);
  }

  overlaps(fleet: readonly Spot[]): boolean {
    const taken = this.#marks.fill(0);
    for (const spot of fleet) {
      if (this.#table.sum(spot, taken) > 0) return true;
      this.#table.add(spot, taken, 1);
    }
    return false;
  }

  /** Corner to corner counts. */
  touches(fleet: readonly Spot[]): boolean {
    const { squares } = this.#table;
    const near = this.#marks.fill(0);
    for (const spot of fleet) {
      if (this.#table.sum(spot, near) > 0) return true;
      for (let at = spot * SLUG_LENGTH; at < (spot + 1) * SLUG_LENGTH; at++) {
        for (const neighbour of this.#neighbours[squares[at]!]!) near[neighbour] = 1;
      }
    }
    return false;
  }

  /** Each pair of slugs adds from 0, if far apart, to 1. A random fleet has about 1.1 in all. */
  crowding(fleet: readonly Spot[]): number {
    const xs = fleet.map((spot) => this.#table.sum(spot, this.#xs));
    const ys = fleet.map((spot) => this.#table.sum(spot, this.#ys));
    let crowding = 0;
    for (let a = 1; a < fleet.length; a++) {
      for (let b = 0; b < a; b++) {
        const apart = length(xs[a]! - xs[b]!, ys[a]! - ys[b]!);
        crowding += Math.max(0, 1 - apart / FAR_APART);
      }
    }
    return crowding;
  }

  /** In squares, from the middle of the fleet to the centre of its furthest slug. */
  radius(fleet: readonly Spot[]): number {
    const xs = fleet.map((spot) => this.#table.sum(spot, this.#xs));
    const ys = fleet.map((spot) => this.#table.sum(spot, this.#ys));
    const middleX = mean(xs);
    const middleY = mean(ys);
    return Math.max(...xs.map((x, at) => length(x - middleX, ys[at]! - middleY)));
  }
}
