import { requireInteger, requireOneOf } from '../arguments.js';
import { showInConsole } from '../inspection.js';
import { ImpossibleHistoryError, RepeatedShotError } from './errors.js';
import { SLUG_LENGTH, type Shape } from './shape.js';
import { requireSquare, type Square } from './square.js';
import type { Variant } from './variant.js';

/** The answers to a shot. A kill is a hit on a slug's last living segment. */
export const SHOT_RESULTS = ['miss', 'hit', 'kill'] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

/** One shot and its answer, such as `{ cell: 'B7', result: 'miss' }`. */
export type Shot = { cell: string; result: ShotResult };

/** Hits as a percentage of shots, rounded to one decimal. With no shots it is 0. */
export function hitPercentage(hits: number, shots: number): number {
  return shots === 0 ? 0 : Math.round((hits * 1000) / shots) / 10;
}

/** A read-only view of the shots that one player has fired, and their answers. */
export interface ShotHistory {
  readonly variant: Variant;
  /**
   * The squares fired at, oldest first.
   * @multiplicity 0..144
   */
  readonly squares: readonly Square[];
  /**
   * The shapes of the opponent's slugs, in a game with open shapes.
   * @multiplicity 0..5
   */
  readonly shapes: readonly Shape[] | undefined;
  readonly count: number;
  /** The number of hits, including kills. */
  readonly hits: number;
  readonly kills: number;
  readonly hitPercentage: number;
  /** The answer at this square, or undefined if it has not been fired at. */
  resultAt(square: Square): ShotResult | undefined;
  /** Throws a `RepeatedShotError` if this square has been fired at. */
  requireUnfired(square: Square): void;
  toShots(): Shot[];
  /** The history as it stood after its first `count` shots. */
  after(count: number): ShotHistory;
}

/** Records one player's shots and their answers, and counts the hits and kills. */
export class ShotLog implements ShotHistory {
  readonly variant: Variant;
  /** @multiplicity 0..144 */
  readonly #results = new Map<Square, ShotResult>();
  #hits = 0;
  #kills = 0;
  /** @multiplicity 0..5 */
  #shapes: readonly Shape[] | undefined;

  static {
    showInConsole(this.prototype, (log) => ({ shapes: log.shapes, shots: log.toShots() }));
  }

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
    requireSquare('square', square, this.variant.size);
    return this.#results.get(square);
  }

  requireUnfired(square: Square): void {
    const result = this.resultAt(square);
    if (result) throw new RepeatedShotError(`Already fired at ${square.name}: it was a ${result}.`);
  }

  after(count: number): ShotHistory {
    requireInteger('count', count, 0);
    const earlier = new ShotLog(this.variant);
    earlier.#shapes = this.#shapes;
    for (const [square, result] of [...this.#results].slice(0, count)) earlier.add(square, result);
    return earlier;
  }

  toShots(): Shot[] {
    return Array.from(this.#results, ([square, result]) => ({ cell: square.name, result }));
  }

  /** Records the opponent's shapes, in a rotation that does not reveal how they were placed. */
  showShapes(shapes: readonly Shape[]): void {
    this.#shapes = Object.freeze(shapes.map((shape) => shape.upright()));
  }

  /**
   * Records a shot. Answers can come from a file or the network, so one is refused if no board
   * could give the resulting totals. Only the totals are checked, not where the hits lie.
   */
  add(square: Square, result: ShotResult): void {
    this.requireUnfired(square);
    requireOneOf('result', result, SHOT_RESULTS);
    const hits = this.#hits + Number(result !== 'miss');
    const kills = this.#kills + Number(result === 'kill');
    const { squares, segmentCount, slugCount } = this.variant;
    const unfired = squares.length - this.count - 1;
    const tooFewHits = hits < kills * SLUG_LENGTH;
    // Every slug that has not been killed must still have a segment that has not been hit.
    const tooFewKills = hits > segmentCount - (slugCount - kills);
    const tooManyMisses = hits + unfired < segmentCount;
    if (tooFewHits || tooFewKills || tooManyMisses) {
      throw new ImpossibleHistoryError(`No board could answer "${result}" at ${square.name}.`);
    }
    this.#results.set(square, result);
    this.#hits = hits;
    this.#kills = kills;
  }
}
