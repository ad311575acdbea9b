import { ImpossibleHistoryError, RepeatedShotError } from './errors.js';
import { SLUG_LENGTH, type Shape } from './shape.js';
import type { Square } from './square.js';
import type { Variant } from './variant.js';

export const SHOT_RESULTS = ['miss', 'hit', 'kill'] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

/** One shot and its answer, such as `{ cell: 'B7', result: 'miss' }`. */
export type Shot = { cell: string; result: ShotResult };

/** From 0 to 100, rounded to one decimal. */
export function hitPercentage(hits: number, shots: number): number {
  return shots === 0 ? 0 : Math.round((hits * 1000) / shots) / 10;
}

/** One player's shots and their answers, for reading only. */
export interface ShotHistory {
  readonly variant: Variant;
  /**
   * Those fired at, oldest first.
   * @multiplicity 0..144
   */
  readonly squares: readonly Square[];
  /**
   * The shapes on the board under fire, if they are open.
   * @multiplicity 0, 3..5
   */
  readonly shapes: readonly Shape[] | undefined;
  readonly count: number;
  /** Kills included. */
  readonly hits: number;
  readonly kills: number;
  readonly hitPercentage: number;
  resultAt(square: Square): ShotResult | undefined;
  requireUnfired(square: Square): void;
  toShots(): Shot[];
}

/** Keeps one player's shots, and refuses answers whose totals no board could give. */
export class ShotLog implements ShotHistory {
  readonly variant: Variant;
  /** @multiplicity 0..144 */
  readonly #results = new Map<Square, ShotResult>();
  #hits = 0;
  #kills = 0;
  /** @multiplicity 0, 3..5 */
  #shapes: readonly Shape[] | undefined;

  constructor(variant: Variant) {
    this.variant = variant;
  }

  /** @multiplicity 0..144 */
  get squares(): readonly Square[] {
    return [...this.#results.keys()];
  }

  get shapes(): readonly Shape[] | undefined {
    return this.#shapes;
  }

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

  showShapes(shapes: readonly Shape[]): void {
    this.#shapes = shapes.map((shape) => shape.upright());
  }

  add(square: Square, result: ShotResult): void {
    this.requireUnfired(square);
    const hits = this.#hits + Number(result !== 'miss');
    const kills = this.#kills + Number(result === 'kill');
    const { squares, segmentCount, slugCount } = this.variant;
    const unfired = squares.length - this.count - 1;
    const tooFewHits = hits < kills * SLUG_LENGTH;
    const tooFewKills = hits > segmentCount - (slugCount - kills);
    if (tooFewHits || tooFewKills || hits + unfired < segmentCount) {
      throw new ImpossibleHistoryError(`No board could answer "${result}" at ${square.name}.`);
    }
    this.#results.set(square, result);
    this.#hits = hits;
    this.#kills = kills;
  }
}
