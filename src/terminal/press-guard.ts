import type { Point } from '../core/point.js';
import { confirms, type Key } from './keys.js';
import type { Clock } from './lifetime.js';

/**
 * A key that follows a pause this long was pressed on purpose. It is longer than the delay before a
 * held key repeats, which is 660 ms at most by default.
 */
export const DELIBERATE_PAUSE_MS = 750;
/** The two halves of a double press come sooner than this. A quick player's next press does not. */
export const DOUBLE_PRESS_MS = 400;
/** A held key repeats at shorter intervals than this. A person pressing again is slower. */
export const HELD_KEY_MS = 300;

/** How far, in characters, the mouse may move between the two halves of a double click. */
const MOUSE_SLIP = 4;
/** Matches at the S or the Enter of a typed `yes`, but not at the E, which may start a square. */
const END_OF_YES = /(?:^| )(?:y e s|y return|y e s return)$/;
const LONGEST_YES = 4;

/** For each kind of action, how long a repeat of Enter, Space or a click is ignored. */
const GUARD_MS = {
  /** Safe to repeat, like an arrow, or a mark that the same key takes off again. */
  repeatable: 0,
  /** Done several times running, and easily undone, like placing slugs. */
  brisk: DOUBLE_PRESS_MS,
  /** To be pressed on purpose, like firing. */
  deliberate: DELIBERATE_PAUSE_MS,
  /** Shows a secret, so it needs a pause after any key at all, and not just after the same one. */
  unhurried: DELIBERATE_PAUSE_MS,
};

export type PressKind = keyof typeof GUARD_MS;

/** What a key binding declares about double presses and held keys. */
export interface PressPolicy {
  /** The default is `repeatable`. */
  readonly kind?: PressKind;
  /** Finds what is under the mouse. Quick clicks on two different things are no double click. */
  readonly locate?: (place: Point) => unknown;
  /** Called when an `unhurried` key is ignored, so that the screen can say why. */
  readonly onTooSoon?: () => void;
}

/** Where a press would go if it were let through. */
export interface PressTarget extends PressPolicy {
  readonly screen: object;
  /** Which page of the screen is showing, if it has several. */
  readonly page?: string;
  /** The kind of action that it is to arrive at this screen. The default is `deliberate`. */
  readonly arrival?: PressKind;
  readonly takesText?: boolean;
}

/** A key, and how it followed those before it. */
export interface Press {
  readonly key: Key;
  /** It came so soon after the last key that the player cannot have seen that key's effect. */
  readonly isHasty: boolean;
  /** Set if the last key was the same one. Enter, Space and a click count as the same. */
  readonly repeats?: { readonly key: Key; readonly afterMs: number };
  /** It is the rest of a quickly typed `yes` or `y` and Enter, whose Y has already acted. */
  readonly endsYes?: boolean;
}

function isSameKey(one: Key, other: Key): boolean {
  const isNear =
    one.at && other.at
      ? one.at.squaredDistanceTo(other.at) <= MOUSE_SLIP ** 2
      : one.at === other.at;
  return isNear && (confirms(one) ? confirms(other) : one.name === other.name);
}

/**
 * Decides which presses were meant. It drops the second half of a double press, and the rest of a
 * held key, wherever they could do harm. Keys may wait in a queue, so each is timed when it arrives
 * and judged later, when its screen is known.
 */
export class PressGuard {
  readonly #clock: Clock;
  #previous: Key = { name: '' };
  #previousTime = -Infinity;
  /** The names of the last few keys that came with no pause between them. */
  #burst: string[] = [];
  #lastTarget: PressTarget | undefined;
  #isDroppingHeldKey = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  time(key: Key): Press {
    // Moving the mouse is no press, so it neither interrupts a pause nor ends one.
    if (key.name === 'hover') return { key, isHasty: true };
    const [previous, now] = [this.#previous, this.#clock.now()];
    const afterMs = now - (key.heldMs ?? 0) - this.#previousTime;
    const isHasty = afterMs < DELIBERATE_PAUSE_MS;
    // A drag is compared by where it began.
    this.#previous = { ...key, at: key.pressedAt };
    this.#previousTime = now;
    this.#burst = [...(isHasty ? this.#burst : []), key.name].slice(-LONGEST_YES);
    const repeats = isSameKey(this.#previous, previous) ? { key: previous, afterMs } : undefined;
    return { key, isHasty, repeats, endsYes: END_OF_YES.test(this.#burst.join(' ')) };
  }

  admits(press: Press, target: PressTarget): boolean {
    if (press.key.name === 'hover') return true;
    const last = this.#lastTarget;
    const isSameScreen = target.screen === last?.screen && target.page === last.page;
    const limitMs = this.#isDroppingHeldKey
      ? HELD_KEY_MS
      : GUARD_MS[target.arrival ?? 'deliberate'];
    this.#isDroppingHeldKey = !isSameScreen && (press.repeats?.afterMs ?? Infinity) < limitMs;
    if (this.#isDroppingHeldKey) return false;

    // The first half of a double press can change what the key does, so its kind counts too.
    if (isSameScreen && isDoublePress(press, last)) return false;
    this.#lastTarget = target;
    if (press.endsYes && !target.takesText) return false;
    if (target.kind !== 'unhurried' || !press.isHasty) return !isDoublePress(press, target);
    target.onTooSoon?.();
    return false;
  }
}

function isDoublePress({ key, repeats }: Press, { kind, locate }: PressPolicy): boolean {
  if (!repeats || !confirms(key) || repeats.afterMs >= GUARD_MS[kind ?? 'repeatable']) return false;
  return !key.at || locate?.(key.at) === locate?.(repeats.key.at!);
}
