import { confirms, type Key } from './keys.js';
import type { Clock } from './lifetime.js';

/**
 * A key that follows a pause this long was pressed on purpose. It is longer than the delay before a
 * held key starts to repeat, which is 660 ms at most by default.
 */
export const DELIBERATE_PAUSE_MS = 750;
/** The two halves of a double click come sooner than this. A second try after a refusal does not. */
export const DOUBLE_PRESS_MS = 400;
/** A held key repeats sooner than this: every 30 to 90 ms by default. A finger is slower. */
export const KEY_REPEAT_MS = 120;

/** How far, in characters, the mouse may slip during a double click. */
const WIDE_SLIP = 4;
/** The same, where quick clicks on neighbouring squares are usual: one character in any direction. */
const NARROW_SLIP = 1.5;
/** For each letter of a typed `yes`, the keys that may come next. */
const REST_OF_YES = new Map([
  ['y', ['e', 'return']],
  ['e', ['s']],
  ['s', ['return']],
]);

/** Where a press would go, and what it would do there. */
export interface PressTarget {
  readonly screen: object;
  /** Which page of the screen is showing, if it has several. */
  readonly page?: unknown;
  /** What it does cannot be taken back. */
  readonly isIrreversible?: boolean;
  /** A held key or a double click does it only once, as if it had opened another page. */
  readonly isSingle?: boolean;
  /** The key means nothing here, so the player may think that they are on another screen. */
  readonly isUnbound?: boolean;
}

/** A key, and how it followed the one before it. */
export interface Press {
  readonly key: Key;
  readonly pauseMs: number;
  /** It came so soon after the last key that the player cannot have seen that key's effect. */
  readonly isHasty: boolean;
  /** The key before, if it was the same one. Enter and Space count as the same. */
  readonly repeats?: Key;
  /** The key is being held down. Of its first repeat, this is known only when the second comes. */
  isHeld?: boolean;
}

/**
 * - `act`: the press was meant.
 * - `ignore`: it is the rest of a held key, a double click or a typed `yes`, which has already acted.
 * - `hold back`: it may be an accident, and is irreversible. The player must be told to press again.
 * - `wait`: it may be a held key's first repeat. Ask again after `KEY_REPEAT_MS`.
 */
export type Verdict = 'act' | 'ignore' | 'hold back' | 'wait';

function isSameKey(one: Key, other: Key): boolean {
  return one.name === other.name || [one, other].every((key) => confirms(key) && !key.at);
}

/**
 * Holds a press back only if it may be an accident and what it would do cannot be taken back. Keys
 * may wait in a queue, so each is timed when it arrives and judged later, when its screen is known.
 */
export class PressGuard {
  readonly #clock: Clock;
  #latest: { press: Press; time: number } | undefined;
  /** Where the last press that acted went. */
  #lastTarget: PressTarget | undefined;
  #hasRefusedLast = false;
  #waitedFor: Press | undefined;
  /** The last key, if it was a Y or carried on the `yes` that a Y began. */
  #keyOfYes: string | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  time(key: Key): Press {
    // Moving the mouse is no press, so it neither interrupts a pause nor ends one.
    if (key.name === 'hover') return { key, pauseMs: 0, isHasty: true };
    const [latest, time] = [this.#latest, this.#clock.now()];
    const pauseMs = latest ? time - (key.heldMs ?? 0) - latest.time : Infinity;
    const twin = latest && isSameKey(latest.press.key, key) ? latest.press : undefined;
    const press: Press = {
      key,
      pauseMs,
      isHasty: pauseMs < DELIBERATE_PAUSE_MS,
      repeats: twin?.key,
    };
    // Once a key is known to be held, a repeat that a slow link delays does not end that.
    if (twin && pauseMs < (twin.isHeld ? DOUBLE_PRESS_MS : KEY_REPEAT_MS))
      press.isHeld = twin.isHeld = true;
    this.#latest = { press, time };
    return press;
  }

  judge(press: Press, target: PressTarget): Verdict {
    if (press.key.name === 'hover') return 'act';
    const last = this.#lastTarget ?? target;
    const isNewPage = target.screen !== last.screen || target.page !== last.page;
    const verdict = this.#endsYes(press, isNewPage)
      ? 'ignore'
      : this.#weigh(press, target, isNewPage || last.isSingle === true);
    if (verdict === 'wait') this.#waitedFor = press;
    else this.#hasRefusedLast = verdict !== 'act';
    if (verdict === 'act') this.#lastTarget = target;
    return verdict;
  }

  /** `hasMovedOn` says that the last press changed what this one would do. */
  #weigh(press: Press, { isIrreversible }: PressTarget, hasMovedOn: boolean): Verdict {
    const { key, pauseMs, repeats } = press;
    if (!isIrreversible && !hasMovedOn) return 'act';
    let isRepeat = repeats !== undefined;
    if (key.pressedAt && repeats) {
      const slip = Math.sqrt(key.pressedAt.squaredDistanceTo(repeats.pressedAt!));
      const isNear = slip <= (hasMovedOn ? WIDE_SLIP : NARROW_SLIP);
      if (isNear && pauseMs < DOUBLE_PRESS_MS) return 'ignore';
      isRepeat = isNear && hasMovedOn;
    }
    const isSoon = pauseMs < (this.#hasRefusedLast ? DOUBLE_PRESS_MS : DELIBERATE_PAUSE_MS);
    const mayBeAccident = key.bringsFocus || (isSoon && (isRepeat || this.#lastTarget?.isUnbound));
    if (isIrreversible && mayBeAccident) return 'hold back';
    if (key.pressedAt || !isRepeat || !press.isHasty) return 'act';
    if (press.isHeld) return 'ignore';
    return press === this.#latest!.press && press !== this.#waitedFor ? 'wait' : 'act';
  }

  /**
   * Whether this is the S or the Enter of a quick `yes`, or the Enter after a quick `y`, where the Y
   * has already answered a question. The E is let through, as it may be the start of a square.
   */
  #endsYes({ key: { name }, isHasty }: Press, isNewPage: boolean): boolean {
    const before = this.#keyOfYes;
    const carriesOn =
      isHasty && (before !== 'y' || isNewPage) && REST_OF_YES.get(before!)?.includes(name) === true;
    this.#keyOfYes = carriesOn || name === 'y' ? name : undefined;
    return carriesOn && name !== 'e';
  }
}
