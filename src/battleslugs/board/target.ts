import type { Notes } from '../../core/battleslugs/notes.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { RuleError } from '../../core/errors.js';
import type { Tip } from '../computer/tip.js';

/** What one player may see and do at the board that they fire at. It cannot reach the slugs. */
export interface Target {
  readonly shots: ShotHistory;
  readonly notes: Notes;
  /** Set if tips are not allowed. It ends the sentence "Tips are off in", as "the daily hunt" does. */
  readonly tipsOffIn: string | undefined;
  /** Counts a tip against the player, and gives it. */
  takeTip(): Tip;
}

export class TipsOffError extends RuleError {}

/** The tip for the position as it stands. Asking again before the next shot is not counted again. */
export class CurrentTip {
  readonly #target: Target;
  #taken: { tip: Tip; shotCount: number } | undefined;

  constructor(target: Target) {
    this.#target = target;
  }

  /** Undefined unless one was taken since the last shot. */
  get tip(): Tip | undefined {
    return this.#taken?.shotCount === this.#target.shots.count ? this.#taken.tip : undefined;
  }

  take(): Tip {
    const { tipsOffIn, shots } = this.#target;
    if (tipsOffIn) throw new TipsOffError(`Tips are off in ${tipsOffIn}.`);
    this.#taken = { tip: this.tip ?? this.#target.takeTip(), shotCount: shots.count };
    return this.#taken.tip;
  }
}
