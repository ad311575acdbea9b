import { TIMING } from './protocol.js';

const FREE_GUESSES = 5;

/** Allows each address a few wrong codes, and then one more at intervals. */
export class GuessLimiter {
  /** When each address will have served the time for its wrong codes. */
  readonly #clearAt = new Map<string, number>();

  allows(address: string, now: number): boolean {
    return this.#debtOf(address, now) <= (FREE_GUESSES - 1) * TIMING.guess;
  }

  countWrongGuess(address: string, now: number): void {
    this.#clearAt.set(address, now + this.#debtOf(address, now) + TIMING.guess);
  }

  #debtOf(address: string, now: number): number {
    return Math.max(0, (this.#clearAt.get(address) ?? now) - now);
  }
}
