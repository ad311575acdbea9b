import { stripVTControlCharacters } from 'node:util';
import type { Point } from '../core/point.js';
import { printable } from '../core/text.js';
import { confirms, keyFor, type Key } from './keys.js';
import type { Clock } from './lifetime.js';
import { SequenceSplitter } from './sequence-splitter.js';
import { DELIBERATE_PAUSE_MS } from './system.js';

const MOUSE_SLIP = 4;
/** The E is let through, since it may start a square, and alone it does nothing. */
const END_OF_YES = /(?:^| )(?:y e s|y return|y e s return)$/;
const LONGEST_YES = 4;

/** A hand can slip between the two halves of a double click. Keys have no place, so all match. */
function isNear(one: Point | undefined, other: Point | undefined): boolean {
  return one && other ? one.squaredDistanceTo(other) <= MOUSE_SLIP ** 2 : one === other;
}

function asOneLine(text: string): string {
  return printable(stripVTControlCharacters(text).trim().replace(/\s+/g, ' '));
}

/** Turns a terminal's bytes into keys, mouse events and pastes, and notes their timing. */
export class KeyReader {
  readonly #clock: Clock;
  readonly #deliver: (key: Key) => void;
  readonly #splitter: SequenceSplitter;
  #previousBytes = '';
  #previous: Key = { name: '' };
  #previousTime = -Infinity;
  /** The names of the last few keys that came with no pause between them. */
  #burst: string[] = [];

  constructor(clock: Clock, deliver: (key: Key) => void, onOversizedPaste: () => void) {
    this.#clock = clock;
    this.#deliver = deliver;
    this.#splitter = new SequenceSplitter(clock, {
      sequence: (bytes): void => this.#read(bytes),
      paste: (text): void => this.#emit({ name: 'paste', pasted: asOneLine(text) }),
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
    const key = keyFor(bytes);
    if (!key || endsCrLf) return;
    if (key.name === 'hover') this.#deliver(key);
    else this.#emit(key);
  }

  #emit(key: Key): void {
    const now = this.#clock.now();
    const isHasty = now - this.#previousTime < DELIBERATE_PAUSE_MS;
    const samePlace = isNear(key.at, this.#previous.at);
    const isRepeat = isHasty && samePlace && confirms(key) && confirms(this.#previous);
    this.#previous = key;
    this.#previousTime = now;
    this.#burst = [...(isHasty ? this.#burst : []), key.name].slice(-LONGEST_YES);
    this.#deliver({ ...key, isHasty, isRepeat, endsYes: END_OF_YES.test(this.#burst.join(' ')) });
  }
}
