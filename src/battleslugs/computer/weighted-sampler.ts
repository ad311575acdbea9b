import type { Random } from '../../core/random.js';

/** Draws positions in a list of weights, each in proportion to its weight. */
export class WeightedSampler {
  readonly #runningTotals: Float64Array;

  /** Overwrites `weights`, to save copying what may be 48,452 of them. */
  constructor(weights: Float64Array) {
    for (let at = 1; at < weights.length; at++) weights[at]! += weights[at - 1]!;
    this.#runningTotals = weights;
  }

  get total(): number {
    return this.#runningTotals[this.#runningTotals.length - 1]!;
  }

  draw(random: Random): number {
    const totals = this.#runningTotals;
    const ticket = random.fraction() * this.total;
    let first = 0;
    for (let count = totals.length; count > 1; count -= count >> 1) {
      // Multiplied, not branched on: the processor would guess wrong half the time.
      first += (count >> 1) * Number(totals[first + (count >> 1) - 1]! <= ticket);
    }
    return first;
  }
}
