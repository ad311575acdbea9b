import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { chancesOf } from '../computer/heat.js';

/** The chance of a slug on each square, given only one player's shots and their answers. */
export class Tip {
  /** The likeliest square not yet fired at. */
  readonly best: Square;
  readonly #chances: readonly number[];

  constructor(history: ShotHistory, seed: number) {
    this.#chances = chancesOf(history, seed);
    this.best = history.variant.squares
      .filter((square) => !history.resultAt(square))
      .reduce((best, square) => (this.chanceAt(square) > this.chanceAt(best) ? square : best));
  }

  get bestChance(): number {
    return this.chanceAt(this.best);
  }

  chanceAt({ index }: Square): number {
    return this.#chances[index]!;
  }

  /** Such as `23%`. */
  percentAt(square: Square): string {
    return `${Math.round(this.chanceAt(square) * 100)}%`;
  }
}
