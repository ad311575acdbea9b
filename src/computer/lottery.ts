import type { Random } from '../core/random.js';

/** Draws items in proportion to their weights. */
export class Lottery<T> {
  readonly #items: readonly T[];
  readonly #runningTotals: readonly number[];

  /** `weights` is taken over, to save a copy. */
  constructor(items: readonly T[], weights: number[]) {
    for (let at = 1; at < weights.length; at++) weights[at]! += weights[at - 1]!;
    this.#items = items;
    this.#runningTotals = weights;
  }

  draw(random: Random): T {
    const runningTotals = this.#runningTotals;
    let low = 0;
    let high = runningTotals.length - 1;
    if (high === 0) return this.#items[0]!;
    const ticket = random.fraction() * runningTotals[high]!;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (runningTotals[middle]! > ticket) high = middle;
      else low = middle + 1;
    }
    return this.#items[low]!;
  }
}
