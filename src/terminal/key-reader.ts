import { stripVTControlCharacters } from 'node:util';
import type { Point } from '../core/point.js';
import { printable } from '../core/text.js';
import { keyFor, type Key } from './keys.js';
import type { Clock } from './lifetime.js';
import { SequenceSplitter } from './sequence-splitter.js';

const FOCUS_IN = '\x1b[I';
const FOCUS_OUT = '\x1b[O';
/** A button that goes down this soon after the window gains the focus is what gave it the focus. */
export const FOCUSING_CLICK_MS = 200;

function asOneLine(text: string): string {
  return printable(stripVTControlCharacters(text).trim().replace(/\s+/g, ' '));
}

/** Turns a terminal's bytes into keys, mouse events and pastes. */
export class KeyReader {
  readonly #clock: Clock;
  readonly #deliver: (key: Key) => void;
  readonly #splitter: SequenceSplitter;
  /**
   * The last bytes read. It starts as a CR for the Enter that ran the program, so that a second
   * press of that Enter, which arrives as an LF, is dropped like the end of a CR LF.
   */
  #previousBytes = '\r';
  /** The click whose button is down. It is delivered when the button comes up. */
  #pendingClick: { name: string; since: number; path: readonly Point[] } | undefined;
  /** When the window last gained the focus. It is `Infinity` while another window has it. */
  #focusedAt = -Infinity;

  constructor(clock: Clock, deliver: (key: Key) => void, onOversizedPaste: () => void) {
    this.#clock = clock;
    this.#deliver = deliver;
    this.#splitter = new SequenceSplitter(clock, {
      sequence: (bytes): void => this.#read(bytes),
      paste: (text): void => deliver({ name: 'paste', pasted: asOneLine(text) }),
      oversizedPaste: onOversizedPaste,
    });
  }

  write(chunk: Buffer): void {
    this.#splitter.write(chunk);
  }

  close(): void {
    this.#splitter.close();
  }

  #read(bytes: string): void {
    const endsCrLf = this.#previousBytes === '\r' && bytes === '\n';
    this.#previousBytes = bytes;
    if (bytes === FOCUS_IN) this.#focusedAt = this.#clock.now();
    if (bytes === FOCUS_OUT) this.#focusedAt = Infinity;
    const key = keyFor(bytes);
    if (!key || endsCrLf) return;
    const { name, at } = key;
    // Only a window with the focus is sent keys, whether or not the terminal has reported that.
    if (!at) this.#focusedAt = -Infinity;
    if (!at || name === 'hover') this.#deliver(key);
    else if (name === 'drag') this.#deliver({ name: 'hover', at, drag: this.#dragTo(at) });
    else if (name === 'release') this.#release(at);
    else this.#pendingClick = { name, since: this.#clock.now(), path: [at] };
  }

  #dragTo(at: Point): Key['drag'] {
    const click = this.#pendingClick;
    if (!click) return undefined;
    click.path = [...click.path, at];
    return { button: click.name === 'click' ? 'left' : 'right', path: click.path };
  }

  #release(at: Point): void {
    if (!this.#pendingClick) return;
    const { name, since, path } = this.#pendingClick;
    const drag = this.#dragTo(at);
    this.#pendingClick = undefined;
    const now = this.#clock.now();
    // Terminals report the focus before the click, during it or after it.
    const bringsFocus = since - this.#focusedAt < FOCUSING_CLICK_MS;
    this.#focusedAt = -Infinity;
    this.#deliver({ name, at, pressedAt: path[0], heldMs: now - since, bringsFocus, drag });
  }
}
