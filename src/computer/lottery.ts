import type { Random } from '../core/random.js';

/** Draws items in proportion to their weights. */
export class Lottery<T> {
  readonly total: number;
  readonly #items: readonly T[];
  readonly #runningTotals: Float64Array;

  constructor(items: readonly T[], weightOf: (item: T) => number) {
    const runningTotals = new Float64Array(items.length);
    let total = 0;
    for (let at = 0; at < items.length; at++) runningTotals[at] = total += weightOf(items[at]!);
    this.total = total;
    this.#items = items;
    this.#runningTotals = runningTotals;
  }

  draw(random: Random): T {
    const ticket = random.fraction() * this.total;
    const runningTotals = this.#runningTotals;
    let low = 0;
    let high = runningTotals.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (runningTotals[middle]! > ticket) high = middle;
      else low = middle + 1;
    }
    return this.#items[low]!;
  }
}
