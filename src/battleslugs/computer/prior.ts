// A prior over how a board is laid, as a product of two parts: a weight for the position of each
// slug taken alone, and a weight for each pair of slugs by how far apart they lie.
import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { touches } from './distances.js';
import { FootprintTable, type Footprint } from './footprints.js';

/** `exp` computes (1 + x/n)^n with n = 2^20, which is within 0.1% for the values used here. */
const SQUARINGS = 20;

/** Replaces `Math.exp`, whose last bit can differ between machines and so change a seeded game. */
function exp(x: number): number {
  let value = 1 + x / (1 << SQUARINGS);
  for (let at = 0; at < SQUARINGS; at++) value *= value;
  return value;
}

/** Where one slug tends to be put. A place's weight is the product of its five squares' weights. */
export class PositionPrior {
  readonly #table: FootprintTable;
  readonly #bySquare: Float64Array;
  #weights: Float64Array | undefined;

  constructor(squares: readonly Square[], logWeight: (square: Square) => number) {
    this.#table = FootprintTable.of(squares[0]!.size);
    this.#bySquare = Float64Array.from(squares, (square) => exp(logWeight(square)));
  }

  /** The weight of each place, scaled so that each shape's total is its chance of being dealt. */
  get weights(): Float64Array {
    if (this.#weights) return this.#weights;
    const weights = new Float64Array(this.#table.count);
    for (const { footprints, shapeCount } of this.#table.families) {
      const scale = shapeCount / this.#totalOf(footprints);
      for (const each of footprints)
        weights[each] = scale * this.#table.product(each, this.#bySquare);
    }
    return (this.#weights = weights);
  }

  /** The chance that a slug of this shape is put just where this one lies. */
  chanceOf({ shape, squares }: Slug): number {
    const weight = squares.reduce((product, { index }) => product * this.#bySquare[index]!, 1);
    return weight / this.#totalOf(this.#table.familyOf(shape).footprints);
  }

  #totalOf(footprints: readonly Footprint[]): number {
    let total = 0;
    for (const footprint of footprints) total += this.#table.product(footprint, this.#bySquare);
    return total;
  }
}

/** How far apart slugs tend to be put. */
export class SpacingPrior {
  readonly mayTouch: boolean;
  /** From 0 to 1, by the squared distance between two slugs' centres in fifths of a square. */
  readonly pairWeights: Float64Array | undefined;

  /** `logWeight` takes the distance between two centres, in squares. Results over 0 count as 0. */
  constructor(size: number, mayTouch: boolean, logWeight?: (distance: number) => number) {
    const side = size * SLUG_LENGTH;
    this.mayTouch = mayTouch;
    this.pairWeights =
      logWeight &&
      new Float64Array(2 * side * side).map((_weight, gap) =>
        exp(Math.min(0, logWeight(Math.sqrt(gap) / SLUG_LENGTH))),
      );
  }

  /** The product of the weights of every pair of a board's slugs. */
  weightOf(slugs: readonly Slug[]): number {
    let weight = 1;
    for (const [at, slug] of slugs.entries()) {
      for (const other of slugs.slice(0, at)) {
        if (!this.mayTouch && touches(slug, other)) return 0;
        weight *= this.pairWeights?.[gapBetween(slug, other)] ?? 1;
      }
    }
    return weight;
  }
}

function gapBetween(a: Slug, b: Slug): number {
  const along = (axis: 'x' | 'y'): number =>
    a.squares.reduce((sum, square, at) => sum + square[axis] - b.squares[at]![axis], 0);
  return along('x') * along('x') + along('y') * along('y');
}

/** One component of a mixture of priors. */
export interface Prior {
  /** Its share of the mixture before any shot. */
  readonly weight: number;
  readonly position: PositionPrior;
  readonly spacing: SpacingPrior;
  /** For each slug in turn, the mean fraction of weight left after overlaps and spacing apply. */
  readonly normalisers: readonly number[];
}
