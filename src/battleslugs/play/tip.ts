import type { ShotHistory } from '../../core/battleslugs/shot-log.js';
import { Square } from '../../core/battleslugs/square.js';
import { RuleError } from '../../core/errors.js';
import { slugChances } from '../computer/slug-chances.js';

export class TipsOffError extends RuleError {
  constructor() {
    super('Tips are off in network games.');
  }
}

/** The chance of a slug on each square, given only one player's shots and their answers. */
export class Tip {
  /** The likeliest square not yet fired at. */
  readonly best: Square;
  readonly #chances: readonly (readonly number[])[];

  constructor(history: ShotHistory, seed: number) {
    this.#chances = slugChances(history.toShots(), seed);
    this.best = Square.all
      .filter((square) => !history.resultAt(square))
      .reduce((best, square) => (this.chanceAt(square) > this.chanceAt(best) ? square : best));
  }

  get bestChance(): number {
    return this.chanceAt(this.best);
  }

  chanceAt({ x, y }: Square): number {
    return this.#chances[y]![x]!;
  }
}
