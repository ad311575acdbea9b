import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { SpotTable, type Spot } from './spots.js';

/** Enough to come within a thousandth of the true exponential, for the powers used here. */
const SQUARINGS = 20;

/** `Math.exp` may differ in its last bit between machines, and a hunt's par must not. */
function exp(x: number): number {
  let value = 1 + x / (1 << SQUARINGS);
  for (let at = 0; at < SQUARINGS; at++) value *= value;
  return value;
}

/** Where a player likes to put one slug: a spot appeals as the product of its squares' appeal. */
export class Terrain {
  readonly #table: SpotTable;
  readonly #appeal: Float64Array;
  #places: Float64Array | undefined;

  constructor(squares: readonly Square[], logAppeal: (square: Square) => number) {
    this.#table = SpotTable.of(squares[0]!.size);
    this.#appeal = Float64Array.from(squares, (square) => exp(logAppeal(square)));
  }

  /** For each spot, in proportion to its chance. A player chooses a shape's place, not the shape. */
  get places(): Float64Array {
    if (this.#places) return this.#places;
    const places = new Float64Array(this.#table.count);
    for (const { spots, shapes } of this.#table.families) {
      const scale = shapes / this.#appealOf(spots);
      for (const spot of spots) places[spot] = scale * this.#table.product(spot, this.#appeal);
    }
    return (this.#places = places);
  }

  /** The chance that a slug of this shape is put just there. */
  chanceOf({ shape, squares }: Slug): number {
    const appeal = squares.reduce((product, { index }) => product * this.#appeal[index]!, 1);
    return appeal / this.#appealOf(this.#table.familyOf(shape).spots);
  }

  #appealOf(spots: readonly Spot[]): number {
    let total = 0;
    for (const spot of spots) total += this.#table.product(spot, this.#appeal);
    return total;
  }
}

/** How a player lays slugs with regard to each other. */
export class Spacing {
  readonly mayTouch: boolean;
  /** By `Footprints.gap`: from 0 to 1, how readily two slugs are left so far apart. */
  readonly likings: Float64Array | undefined;

  /** `logLiking` is given the distance between two slugs' centres, and counts only below 0. */
  constructor(size: number, mayTouch: boolean, logLiking?: (distance: number) => number) {
    const side = size * SLUG_LENGTH;
    this.mayTouch = mayTouch;
    this.likings =
      logLiking &&
      new Float64Array(2 * side * side).map((_liking, gap) =>
        exp(Math.min(0, logLiking(Math.sqrt(gap) / SLUG_LENGTH))),
      );
  }

  /** From 0 to 1, over every pair of a board's slugs. */
  likingOf(slugs: readonly Slug[]): number {
    let liking = 1;
    for (const [at, slug] of slugs.entries()) {
      for (const other of slugs.slice(0, at)) {
        if (!this.mayTouch && touches(slug, other)) return 0;
        liking *= this.likings?.[gapBetween(slug, other)] ?? 1;
      }
    }
    return liking;
  }
}

/** Corner to corner counts. */
export function touches(a: Slug, b: Slug): boolean {
  return a.squares.some(({ neighbours }) => neighbours.some((square) => b.covers(square)));
}

function gapBetween(a: Slug, b: Slug): number {
  const along = (axis: 'x' | 'y'): number =>
    a.squares.reduce((sum, square, at) => sum + square[axis] - b.squares[at]![axis], 0);
  return along('x') * along('x') + along('y') * along('y');
}

/** One account of how a player lays a board. */
export interface Theory {
  /** Before any shot. */
  readonly chance: number;
  readonly terrain: Terrain;
  readonly spacing: Spacing;
  /** For each slug in turn, the share of its places that those before it leave, on average. */
  readonly room: readonly number[];
}
