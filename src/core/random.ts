import { createHash, randomInt } from 'node:crypto';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { requireArray, requireInteger } from './arguments.js';
import { ArgumentError } from './errors.js';
import { showInConsole } from './inspection.js';

const SEED_COUNT = 2 ** 48 - 1;

/** An unpredictable seed from the operating system. */
export function systemSeed(): number {
  return randomInt(SEED_COUNT);
}

/** Anything with the method that will be used may stand in for a `Random`, to rig the choices. */
export function requireRandom(random: Partial<Random> | undefined, method: keyof Random): void {
  if (typeof random?.[method] !== 'function') throw new ArgumentError('random', 'a Random');
}

/** A seeded random number generator (xoroshiro128+): the same seed gives the same choices. */
export class Random {
  readonly #generator: RandomGenerator;

  static {
    showInConsole(this.prototype, (random) => ({ state: random.#generator.getState() }));
  }

  /**
   * `purpose` labels the stream. One seed gives an independent stream for each label, so drawing
   * more numbers for one purpose never changes those drawn for another.
   */
  constructor(seed: number, ...purpose: readonly (string | number)[]) {
    if (!Number.isSafeInteger(seed)) throw new ArgumentError('seed', 'an integer');
    if (!purpose.every((label) => ['string', 'number'].includes(typeof label))) {
      throw new ArgumentError('purpose', 'strings and numbers');
    }
    // The seed is hashed, because seeds such as 7 and 8 would otherwise give similar first numbers.
    const digest = createHash('sha256')
      .update([seed, ...purpose].join('/'))
      .digest();
    this.#generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32BE(at)));
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return uniformInt(this.#generator, 0, requireInteger('limit', limit, 1) - 1);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat32(this.#generator);
  }

  pick<T>(items: readonly T[]): T {
    if (requireArray('items', items).length === 0)
      throw new ArgumentError('items', 'a list of at least one');
    return items[this.below(items.length)]!;
  }

  /** Draws a seed for another `Random`. */
  nextSeed(): number {
    return this.below(SEED_COUNT);
  }
}
