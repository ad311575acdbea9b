import { stripVTControlCharacters } from 'node:util';
import type { Point } from '../core/point.js';
import { printable } from '../core/text.js';
import { confirms, keyFor, type Key } from './keys.js';
import type { Clock } from './lifetime.js';
import { SequenceSplitter } from './sequence-splitter.js';
import { DELIBERATE_PAUSE_MS } from './system.js';

/** How far, in characters, the mouse may move between the two halves of a double click. */
const MOUSE_SLIP = 4;
/** Matches at the S or the Enter of a typed `yes`, but not at the E, which may start a square. */
const END_OF_YES = /(?:^| )(?:y e s|y return|y e s return)$/;
const LONGEST_YES = 4;

/** Whether two clicks are close together. Two keys (with no position) also count as close. */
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
  /**
   * The last bytes read. It starts as a CR for the Enter that ran the program, so that a second
   * press of that Enter, which arrives as an LF, is dropped like the end of a CR LF.
   */
  #previousBytes = '\r';
  #previous: Key = { name: '' };
  #previousTime = -Infinity;
  /** The names of the last few keys that came with no pause between them. */
  #burst: string[] = [];
  /** The click whose button is down. It is delivered when the button comes up. */
  #pendingClick: Key | undefined;

  constructor(clock: Clock, deliver: (key: Key) => void, onOversizedPaste: () => void) {
    this.#clock = clock;
    this.#deliver = deliver;
    this.#splitter = new SequenceSplitter(clock, {
      sequence: (bytes): void => this.#read(bytes),
      paste: (text): void => deliver(this.#timed({ name: 'paste', pasted: asOneLine(text) })),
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
    else if (key.name === 'release') this.#release(key.at);
    else if (key.at) this.#pendingClick = this.#timed(key);
    else this.#deliver(this.#timed(key));
  }

  #release(at: Point | undefined): void {
    const click = this.#pendingClick;
    if (!click) return;
    this.#pendingClick = undefined;
    this.#previousTime = this.#clock.now();
    this.#deliver({ ...click, at, pressedAt: click.at });
  }

  /** Adds the fields that depend on how soon the key came after those before it. */
  #timed(key: Key): Key {
    const [previous, now] = [this.#previous, this.#clock.now()];
    const gap = now - this.#previousTime;
    const isHasty = gap < DELIBERATE_PAUSE_MS;
    const isSame =
      isNear(key.at, previous.at) &&
      (confirms(key) ? confirms(previous) : key.name === previous.name);
    this.#previous = key;
    this.#previousTime = now;
    this.#burst = [...(isHasty ? this.#burst : []), key.name].slice(-LONGEST_YES);
    return {
      ...key,
      isHasty,
      isRepeat: isHasty && isSame && confirms(key),
      repeatsAfter: isSame ? gap : undefined,
      endsYes: END_OF_YES.test(this.#burst.join(' ')),
    };
  }
}
