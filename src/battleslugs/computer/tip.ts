import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { ShotLog, type ShotHistory, type ShotResult } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Chances, FINE_ERROR, POINT } from './chances.js';
import { isImpossible } from './deduction.js';
import type { Memory } from './memory.js';

/** How a board was laid. `memory` holds the earlier games of the player who hid the slugs. */
export type BoardLayer =
  { readonly by: 'chance' } | { readonly by: 'player'; readonly memory?: Memory };

/** The steps, in points, that a chance is rounded to while its error is under half of one. */
const ROUGH_STEPS = [10, 20, 50];

/** The chance of a slug on each square, given only one player's shots and their answers. */
export class Tip {
  /** The likeliest square not yet fired at. */
  readonly best: Square;
  readonly #chances: Chances;
  readonly #history: ShotHistory;
  /** The history may grow, but the tip stays with the shots that it had. */
  readonly #count: number;
  readonly #proofs = new Map<Square, boolean>();

  constructor(history: ShotHistory, seed: number, layer: BoardLayer) {
    const memory = layer.by === 'player' ? layer.memory : [];
    this.#chances = new Chances(history, seed, memory);
    this.#history = history;
    this.#count = history.count;
    this.best = this.#chances.likeliest()[0]!;
  }

  get bestChance(): number {
    return this.chanceAt(this.best);
  }

  /** Two chances that differ by no more than this cannot be told apart. */
  get margin(): number {
    return this.#chances.margin;
  }

  chanceAt(square: Square): number {
    return this.#chances.chanceAt(square);
  }

  /** Whether a chance of 0 or 1 is proved. An estimate can miss a rare fleet. */
  isCertain(square: Square): boolean {
    const chance = this.chanceAt(square);
    if (chance > 0 && chance < 1) return false;
    if (this.#fired.includes(square)) return true;
    const surprises: ShotResult[] = chance === 0 ? ['hit', 'kill'] : ['miss'];
    const proof =
      this.#proofs.get(square) ?? surprises.every((result) => this.#isRuledOut(square, result));
    this.#proofs.set(square, proof);
    return proof;
  }

  /** A chance with no more digits than are true, such as `23%`, `<1%` or `~40%`. */
  percentAt(square: Square): string {
    const points = this.chanceAt(square) / POINT;
    if (this.isCertain(square)) return `${points}%`;
    const { error } = this.#chances;
    if (error <= FINE_ERROR) {
      const whole = Math.round(points);
      return whole < 1 ? '<1%' : whole > 99 ? '>99%' : `${whole}%`;
    }
    const step = ROUGH_STEPS.find((each) => error < (each * POINT) / 2);
    if (!step) return 'unknown';
    const rounded = Math.round(points / step) * step;
    return rounded === 0 ? `<${step}%` : rounded === 100 ? `>${100 - step}%` : `~${rounded}%`;
  }

  get #fired(): readonly Square[] {
    return this.#history.squares.slice(0, this.#count);
  }

  #isRuledOut(square: Square, result: ShotResult): boolean {
    const { variant, shapes } = this.#history;
    const log = new ShotLog(variant);
    if (shapes) log.showShapes(shapes);
    for (const fired of this.#fired) log.add(fired, this.#history.resultAt(fired)!);
    try {
      log.add(square, result);
    } catch (error) {
      if (error instanceof ImpossibleHistoryError) return true;
      throw error;
    }
    return isImpossible(log);
  }
}
