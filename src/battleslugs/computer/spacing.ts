import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { Square } from '../../core/battleslugs/square.js';
import { neighboursOf } from './distances.js';
import { perSquare, SpotTable, type Spot } from './spots.js';
import { mean } from './statistics.js';

/** In squares, from centre to centre. */
const FAR_APART = 5;

/** In squares, of an offset that was summed over a slug's segments. */
function length(across: number, down: number): number {
  return Math.sqrt(across * across + down * down) / SLUG_LENGTH;
}

/** Measures how the slugs of a fleet lie to each other. */
export class Spacing {
  readonly #table = SpotTable.shared;
  readonly #xs = Int32Array.from(Square.all, ({ x }) => x);
  readonly #ys = Int32Array.from(Square.all, ({ y }) => y);
  readonly #neighbours = Square.all.map((square) => neighboursOf(square).map(({ index }) => index));
  readonly #marks = perSquare();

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
