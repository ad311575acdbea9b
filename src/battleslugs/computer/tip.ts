import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { ShotLog, type ShotHistory, type ShotResult } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Chances, POINT } from './chances.js';
import { isImpossible } from './deduction.js';
import { FINE_ERROR, type BoardLayer } from './estimate.js';

/** An imprecise chance is rounded to the first of these steps that exceeds twice its error. */
const ROUGH_STEPS = [10, 20, 50];

/** The chances as a player is told them: the best square, and no more digits than are true. */
export class Tip extends Chances {
  /** The likeliest square not yet fired at. */
  readonly best: Square = this.likeliest()[0]!;
  readonly #history: ShotHistory;
  /** A copy of the shots that the tip was made from, because the history goes on growing. */
  readonly #fired: readonly Square[];
  readonly #proofs = new Map<Square, boolean>();

  constructor(history: ShotHistory, seed: number, layer: BoardLayer) {
    super(history, seed, layer);
    this.#history = history;
    this.#fired = history.squares;
  }

  get bestChance(): number {
    return this.chanceAt(this.best);
  }

  /** Whether a chance of 0 or 1 is proved, since an estimate can miss a rare fleet. */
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
    if (this.error <= FINE_ERROR) {
      const whole = Math.round(points);
      return whole < 1 ? '<1%' : whole > 99 ? '>99%' : `${whole}%`;
    }
    const step = ROUGH_STEPS.find((each) => this.error < (each * POINT) / 2);
    if (!step) return 'unknown';
    const rounded = Math.round(points / step) * step;
    return rounded === 0 ? `<${step}%` : rounded === 100 ? `>${100 - step}%` : `~${rounded}%`;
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
