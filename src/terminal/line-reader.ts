import { StringDecoder } from 'node:string_decoder';
import { EndlessLineError, InputEndedError } from './errors.js';
import type { Lifetime } from './lifetime.js';
import { DELIBERATE_PAUSE_MS } from './press-guard.js';
import { PASTE_END, PASTE_START } from './sequence-splitter.js';

export const MOST_LINES_AHEAD = 1000;
const BYTES_AT_ONCE = 2048;
/** Only this much of a line is stored, which is enough to tell that it is too long for a command. */
const LONGEST_KEPT = 1000;
/** A line this long is not a mistake in a script, but the wrong input altogether. */
export const ENDLESS_LINE = 50_000_000;
const LINE_END = /\r\n?|\n/;

export interface Line {
  /** Without spaces at either end. */
  readonly text: string;
  /** It came so soon after the last line that the player cannot have read that line's output. */
  readonly isHasty: boolean;
  /** Its line break was pasted. This is known only while bracketed paste is on. */
  readonly isPasted: boolean;
}

/** Cuts a long line short. One character from beyond the cut stays, so it still reads as too long. */
function shorten(text: string): string {
  const line = text.trimStart();
  return line.slice(0, LONGEST_KEPT) + line.slice(LONGEST_KEPT).trim().slice(0, 1);
}

/** Queues lines as they arrive, so that none is lost between questions, in bounded memory. */
export class LineReader {
  readonly #input: NodeJS.ReadableStream;
  readonly #lifetime: Lifetime;
  readonly #decoder = new StringDecoder();
  readonly #lines: Line[] = [];
  #unfinished = '';
  #unfinishedLength = 0;
  #endedOnReturn = false;
  #isInPaste = false;
  #hasEnded = false;
  #lastArrival = -Infinity;
  #wake: (() => void) | undefined;

  constructor(input: NodeJS.ReadableStream, lifetime: Lifetime) {
    this.#input = input;
    this.#lifetime = lifetime;
    input.on('data', this.#read).on('end', () => {
      this.#extendLine(this.#decoder.end());
      if (this.#unfinishedLength > 0) this.#endLine();
      this.#hasEnded = true;
      this.#wake?.();
    });
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** The lines that have arrived and are not yet taken. */
  get waiting(): readonly Line[] {
    return this.#lines;
  }

  /** Waits for a line, and leaves it in the queue. */
  async peek(): Promise<Line> {
    while (this.#lines.length === 0) {
      if (this.#hasEnded) throw new InputEndedError();
      // Node can read megabytes of input in one turn of the event loop, which would delay signals.
      if (this.#input.isPaused()) await this.#lifetime.yieldToEvents();
      await this.#lifetime.guard(this.arrival());
    }
    return this.#lines[0]!;
  }

  take(line: Line): string {
    this.#lines.splice(this.#lines.indexOf(line), 1);
    return line.text;
  }

  /** Settles when another line arrives or the input ends. */
  arrival(): Promise<void> {
    if (!this.#isFull) this.#input.resume();
    return new Promise((resolve) => (this.#wake = resolve));
  }

  close(): void {
    this.#input.off('data', this.#read).pause();
  }

  /** One chunk can hold far more lines than the queue should, so the rest of it is put back. */
  readonly #read = (chunk: Buffer): void => {
    let at = 0;
    for (; at < chunk.length && !this.#isFull; at += BYTES_AT_ONCE)
      this.#split(this.#decoder.write(chunk.subarray(at, at + BYTES_AT_ONCE)));
    if (this.#isFull) this.#input.pause().unshift(chunk.subarray(at));
    if (this.#unfinishedLength > ENDLESS_LINE) this.#lifetime.end(new EndlessLineError());
  };

  get #isFull(): boolean {
    return this.#lines.length >= MOST_LINES_AHEAD;
  }

  #split(text: string): void {
    const skip = Number(this.#endedOnReturn && text.startsWith('\n'));
    this.#endedOnReturn = text.endsWith('\r');
    for (const [at, piece] of text.slice(skip).split(LINE_END).entries()) {
      if (at > 0) this.#endLine();
      this.#extendLine(piece);
    }
  }

  #extendLine(piece: string): void {
    this.#unfinished = shorten(this.#unfinished + piece);
    this.#unfinishedLength += piece.length;
  }

  #endLine(): void {
    const text = this.#unfinished;
    const now = this.#lifetime.clock.now();
    const isHasty = now - this.#lastArrival < DELIBERATE_PAUSE_MS;
    const [start, end] = [text.lastIndexOf(PASTE_START), text.lastIndexOf(PASTE_END)];
    // The sequence that ends a paste can be lost, so a pause also counts as its end.
    this.#isInPaste = start === end ? this.#isInPaste && isHasty : start > end;
    this.#lines.push({
      text: text.replaceAll(PASTE_START, '').replaceAll(PASTE_END, '').trim(),
      isHasty,
      isPasted: this.#isInPaste,
    });
    this.#unfinished = '';
    this.#unfinishedLength = 0;
    this.#lastArrival = now;
    this.#wake?.();
  }
}
