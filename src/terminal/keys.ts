import { emitKeypressEvents, type Interface, type Key as ReadlineKey } from 'node:readline';
import { PassThrough } from 'node:stream';
import { Point } from '../core/point.js';
import { printable } from '../core/text.js';
import type { Clock } from './lifetime.js';
import { DELIBERATE_PAUSE_MS } from './system.js';

const LONE_ESCAPE_MS = 40;
const CTRL_C = 3;
const MOUSE_SLIP = 4;
const MOUSE_PREFIX = '\u001b[<';
const MOUSE_REPORT = /^(\d+);(\d+);(\d+)M$/;
const MOUSE_EVENTS: Readonly<Record<string, string>> = { 0: 'click', 32: 'hover', 35: 'hover' };

export interface Key extends ReadlineKey {
  /** A lower-case character, a name such as `return` or `up`, or `click`, `hover` or `redraw`. */
  readonly name: string;
  /** The character typed, if it was one. */
  readonly text?: string;
  /** Where the mouse is. */
  readonly at?: Point;
  /** It came too soon after the last key to be an answer to what that key put on screen. */
  readonly isHasty?: boolean;
  /** Enter, Space or a click, hard on the heels of another. */
  readonly isRepeat?: boolean;
}

export function confirms({ name }: Key): boolean {
  return name === 'return' || name === 'space' || name === 'click';
}

/** A hand can slip between the two halves of a double click. Keys have no place, so all match. */
function isNear(one: Point | undefined, other: Point | undefined): boolean {
  return one && other ? one.squaredDistanceTo(other) <= MOUSE_SLIP ** 2 : one === other;
}

/** Turns a terminal's bytes into keys and mouse events, and notes their timing. */
export class KeyReader {
  readonly #deliver: (key: Key) => void;
  readonly #clock: Clock;
  #mouseReport: string | undefined;
  #previous: Key = { name: '' };
  #previousTime = -Infinity;

  constructor(
    input: NodeJS.ReadableStream,
    clock: Clock,
    deliver: (key: Key) => void,
    isFlooded: () => boolean,
  ) {
    this.#deliver = deliver;
    this.#clock = clock;
    const decoder = new PassThrough();
    emitKeypressEvents(decoder, { escapeCodeTimeout: LONE_ESCAPE_MS } as unknown as Interface);
    decoder.on('keypress', (_text: unknown, key: Required<ReadlineKey>) => this.#read(key));
    input.on('data', (chunk: Buffer) => {
      // Decoding a megabyte only to drop it would take seconds. Ctrl-C still gets through.
      if (isFlooded() && this.#isHasty && !chunk.includes(CTRL_C))
        this.#previousTime = this.#clock.now();
      else decoder.write(chunk);
    });
  }

  get #isHasty(): boolean {
    return this.#clock.now() - this.#previousTime < DELIBERATE_PAUSE_MS;
  }

  #read(key: Required<ReadlineKey>): void {
    const { sequence } = key;
    if (sequence === MOUSE_PREFIX) this.#mouseReport = '';
    else if (this.#mouseReport !== undefined) this.#readMouse(this.#mouseReport, sequence);
    else if (sequence === '\n') this.#readLineFeed(key);
    else if (printable(sequence) !== sequence) this.#emit(key);
    else {
      const text = sequence.normalize('NFKC');
      this.#emit({ ...key, text, name: text === ' ' ? 'space' : text.toLowerCase() });
    }
  }

  /** A pasted CRLF is one Enter. */
  #readLineFeed(key: ReadlineKey): void {
    if (this.#previous.sequence !== '\r') this.#emit({ ...key, name: 'return' });
    else this.#previous = { ...key, name: 'return' };
  }

  /** Readline splits a mouse report into characters, so they are put together again here. */
  #readMouse(soFar: string, character: string): void {
    this.#mouseReport = /^[\d;]$/.test(character) ? soFar + character : undefined;
    const [, button = '', x, y] = MOUSE_REPORT.exec(soFar + character) ?? [];
    const name = MOUSE_EVENTS[button];
    const at = new Point(Number(x) - 1, Number(y) - 1);
    if (name === 'hover') this.#deliver({ name, at });
    else if (name) this.#emit({ name, at });
  }

  #emit(key: Key): void {
    const isHasty = this.#isHasty;
    const samePlace = isNear(key.at, this.#previous.at);
    const isRepeat = isHasty && samePlace && confirms(key) && confirms(this.#previous);
    this.#previous = key;
    this.#previousTime = this.#clock.now();
    this.#deliver({ ...key, isHasty, isRepeat });
  }
}
