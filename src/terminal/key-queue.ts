import type { Key } from './keys.js';
import { DELIBERATE_PAUSE_MS } from './system.js';

/** Enough to type several whole games ahead. More is taken for a paste that was not marked. */
const MOST_KEYS_AHEAD = 4096;
/** A held key repeats faster than this. A player who sees a press ignored tries again slower. */
export const HELD_KEY_MS = 300;

/** Whatever is taking keys. */
interface KeyConsumer {
  readonly press: (key: Key) => void;
  /** Stands for what the player is looking at. A different object means a new screen. */
  readonly view: () => object;
}

/**
 * Holds keys typed ahead, and hands them to whichever prompt is open. It drops the second half of a
 * double press, and the rest of a held key, if the first half went to a different screen.
 */
export class KeyQueue {
  readonly #onOverflow: () => void;
  #keys: Key[] = [];
  #consumer: KeyConsumer | undefined;
  #scheduled = false;
  /** True from a flood of keys until the next pause in typing. */
  #overflowed = false;
  /** The screen that took the last key. */
  #lastView: object | undefined;
  #droppedLastKey = false;

  constructor(onOverflow: () => void) {
    this.#onOverflow = onOverflow;
  }

  push(key: Key): void {
    this.#overflowed &&= key.isHasty !== false;
    if (this.#overflowed) return;
    if (key.name === 'hover' && this.#keys.at(-1)?.name === 'hover') this.#keys.pop();
    this.#keys.push(key);
    if (this.#keys.length > MOST_KEYS_AHEAD) {
      this.#keys = [];
      this.#overflowed = true;
      this.#onOverflow();
    }
    this.#schedule();
  }

  /** Keys are held while there is no consumer. */
  feed(consumer: KeyConsumer | undefined): void {
    this.#consumer = consumer;
    this.#schedule();
  }

  /** Gives one key in each turn of the event loop, so that a prompt can close before the next key arrives. */
  #schedule(): void {
    if (this.#scheduled || this.#keys.length === 0) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      const key = this.#consumer && this.#keys.shift();
      if (!key) return;
      this.#schedule();
      const { press, view } = this.#consumer!;
      if (key.name === 'hover' || this.#isMeantFor(view(), key)) press(key);
    });
  }

  #isMeantFor(view: object, { repeatsAfter = Infinity }: Key): boolean {
    const limit = this.#droppedLastKey ? HELD_KEY_MS : DELIBERATE_PAUSE_MS;
    this.#droppedLastKey = view !== this.#lastView && repeatsAfter < limit;
    if (!this.#droppedLastKey) this.#lastView = view;
    return !this.#droppedLastKey;
  }
}
