import type { Press } from './press-guard.js';

/** Enough to type several games ahead. Any more is assumed to be a paste, and is dropped. */
const MOST_KEYS_AHEAD = 4096;

/** Holds keys typed ahead, and hands them to whichever prompt is open. */
export class KeyQueue {
  readonly #onOverflow: () => void;
  #presses: Press[] = [];
  #consumer: ((press: Press) => void) | undefined;
  #scheduled = false;
  #isWaiting = false;
  /** True from a flood of keys until the next pause in typing. */
  #overflowed = false;

  constructor(onOverflow: () => void) {
    this.#onOverflow = onOverflow;
  }

  push(press: Press): void {
    this.#overflowed &&= press.isHasty;
    if (this.#overflowed) return;
    if (press.key.name === 'hover' && this.#presses.at(-1)?.key.name === 'hover')
      this.#presses.pop();
    this.#presses.push(press);
    if (this.#presses.length > MOST_KEYS_AHEAD) {
      this.#presses = [];
      this.#overflowed = true;
      this.#onOverflow();
    }
    this.#schedule();
  }

  /** Sets who receives the keys. They stay queued while there is no consumer. */
  feed(consumer: ((press: Press) => void) | undefined): void {
    this.#consumer = consumer;
    this.#schedule();
  }

  /** Takes back the press just delivered. It is delivered again, still first, once `wait` is over. */
  postpone(press: Press, wait: (onOver: () => void) => void): void {
    this.#presses.unshift(press);
    this.#isWaiting = true;
    wait(() => {
      this.#isWaiting = false;
      this.#schedule();
    });
  }

  /** Delivers one key per turn of the event loop, so that a prompt can close between keys. */
  #schedule(): void {
    if (this.#scheduled || this.#presses.length === 0) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      const press = this.#consumer && !this.#isWaiting && this.#presses.shift();
      if (!press) return;
      this.#schedule();
      this.#consumer!(press);
    });
  }
}
