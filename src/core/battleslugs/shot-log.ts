import { ImpossibleHistoryError, RepeatedShotError } from './errors.js';
import { SLUG_COUNT, SLUG_LENGTH } from './shape.js';
import type { Shot, ShotResult } from './shot.js';
import { Square } from './square.js';

export const SEGMENT_COUNT = SLUG_COUNT * SLUG_LENGTH;

/** From 0 to 100, rounded to one decimal. */
export function hitPercentage(hits: number, shots: number): number {
  return shots === 0 ? 0 : Math.round((hits * 1000) / shots) / 10;
}

/** One player's shots and their answers, for reading only. */
export interface ShotHistory {
  readonly count: number;
  /** Kills included. */
  readonly hits: number;
  readonly kills: number;
  readonly hitPercentage: number;
  readonly last: Square | undefined;
  resultAt(square: Square): ShotResult | undefined;
  requireUnfired(square: Square): void;
  toShots(): Shot[];
}

/** Keeps one player's shots, and refuses answers whose totals no board could give. */
export class ShotLog implements ShotHistory {
  readonly #results = new Map<Square, ShotResult>();
  #hits = 0;
  #kills = 0;
  #last: Square | undefined;

  get count(): number {
    return this.#results.size;
  }

  get hits(): number {
    return this.#hits;
  }

  get kills(): number {
    return this.#kills;
  }

  get hitPercentage(): number {
    return hitPercentage(this.#hits, this.count);
  }

  get last(): Square | undefined {
    return this.#last;
  }

  resultAt(square: Square): ShotResult | undefined {
    return this.#results.get(square);
  }

  requireUnfired(square: Square): void {
    const result = this.resultAt(square);
    if (result) throw new RepeatedShotError(`Already fired at ${square.name}: it was a ${result}.`);
  }

  toShots(): Shot[] {
    return Array.from(this.#results, ([square, result]) => ({ cell: square.name, result }));
  }

  add(square: Square, result: ShotResult): void {
    this.requireUnfired(square);
    const hits = this.#hits + Number(result !== 'miss');
    const kills = this.#kills + Number(result === 'kill');
    const unfired = Square.all.length - this.count - 1;
    const tooFewHits = hits < kills * SLUG_LENGTH;
    const tooFewKills = hits > SEGMENT_COUNT - (SLUG_COUNT - kills);
    if (tooFewHits || tooFewKills || hits + unfired < SEGMENT_COUNT) {
      throw new ImpossibleHistoryError(`No board could answer "${result}" at ${square.name}.`);
    }
    this.#results.set(square, result);
    this.#hits = hits;
    this.#kills = kills;
    this.#last = square;
  }
}
