import type { Key } from './keys.js';
import { DELIBERATE_PAUSE_MS } from './system.js';

/** Enough to type several games ahead. Any more is assumed to be a paste, and is dropped. */
const MOST_KEYS_AHEAD = 4096;
/** A held key repeats at shorter intervals than this. A person pressing again is slower. */
export const HELD_KEY_MS = 300;

interface KeyConsumer {
  readonly press: (key: Key) => void;
  /** Identifies the current screen: it returns a different object when the screen changes. */
  readonly view: () => object;
  /** For how long after a press on another screen the same press is dropped. */
  readonly guardMs?: number;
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

  /** Sets who receives the keys. They stay queued while there is no consumer. */
  feed(consumer: KeyConsumer | undefined): void {
    this.#consumer = consumer;
    this.#schedule();
  }

  /** Delivers one key per turn of the event loop, so that a prompt can close between keys. */
  #schedule(): void {
    if (this.#scheduled || this.#keys.length === 0) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      const key = this.#consumer && this.#keys.shift();
      if (!key) return;
      this.#schedule();
      const { press, view, guardMs = DELIBERATE_PAUSE_MS } = this.#consumer!;
      if (key.name === 'hover' || this.#isMeantFor(view(), key, guardMs)) press(key);
    });
  }

  #isMeantFor(view: object, { repeatsAfter = Infinity }: Key, guardMs: number): boolean {
    const limit = this.#droppedLastKey ? HELD_KEY_MS : guardMs;
    this.#droppedLastKey = view !== this.#lastView && repeatsAfter < limit;
    if (!this.#droppedLastKey) this.#lastView = view;
    return !this.#droppedLastKey;
  }
}
