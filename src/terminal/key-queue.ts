import type { Key } from './keys.js';

/** Several whole games' worth. */
export const MOST_KEYS_AHEAD = 4096;

/** Holds keys typed ahead, and hands them to whichever prompt is open. */
export class KeyQueue {
  readonly #onOverflow: () => void;
  #keys: Key[] = [];
  #consumer: ((key: Key) => void) | undefined;
  #scheduled = false;
  /** True from a flood of keys until the next pause in typing. */
  #overflowed = false;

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
  feed(consumer: ((key: Key) => void) | undefined): void {
    this.#consumer = consumer;
    this.#schedule();
  }

  /** One key a turn of the event loop, so that a prompt can close before the next key arrives. */
  #schedule(): void {
    if (this.#scheduled || this.#keys.length === 0) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      const key = this.#consumer && this.#keys.shift();
      if (!key) return;
      this.#schedule();
      this.#consumer!(key);
    });
  }
}
