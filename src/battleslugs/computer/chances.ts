import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { estimateChances, type BoardLayer } from './estimate.js';

/** One percentage point, which is the smallest difference between chances that is printed. */
export const POINT = 0.01;
/** Chances are rounded to 12 decimals, so that a certainty is exactly 1 and equal chances tie. */
const PRECISION = 1e12;

/** The chance of a slug on each square, given one player's shots and their answers. */
export class Chances {
  /** The estimated error of the least accurate square. It is 0 when every fleet was listed. */
  readonly error: number;
  readonly unfired: readonly Square[];
  readonly #chances: readonly number[];

  constructor(history: ShotHistory, seed: number, layer: BoardLayer, particlesPerSlug?: number) {
    const { chances, error } = estimateChances(history, seed, layer, particlesPerSlug);
    this.error = error;
    this.#chances = chances.map((chance) => Math.round(chance * PRECISION) / PRECISION);
    this.unfired = history.variant.squares.filter((square) => !history.resultAt(square));
  }

  /** Two chances that differ by no more than this cannot be told apart. */
  get margin(): number {
    return POINT + this.error;
  }

  /** The unfired squares whose chance is within `leeway` of the highest. */
  likeliest(leeway = 0): Square[] {
    const highest = Math.max(...this.unfired.map((square) => this.chanceAt(square)));
    return this.unfired.filter((square) => this.chanceAt(square) >= highest - leeway);
  }

  chanceAt({ index }: Square): number {
    return this.#chances[index]!;
  }
}
