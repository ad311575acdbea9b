/* eslint-disable no-control-regex -- this file is the grammar of control sequences */
/*
 * A tokeniser for terminal input. Chunks of bytes go in, cut anywhere. Whole UTF-8 characters,
 * ECMA-48 control sequences and bracketed pastes come out. One regular expression matches a whole
 * token, and another an unfinished one, which is kept until more bytes come or a timeout passes.
 */
import type { Clock } from './lifetime.js';

export const ESCAPE = '\x1b';
export const PASTE_START = '\x1b[200~';
export const PASTE_END = '\x1b[201~';
export const LONGEST_PASTE = 4096;
/** How long an Esc waits to see whether it starts a sequence. */
export const LONE_ESCAPE_MS = 150;
/** Alt sends an Esc and its key together. A finger cannot follow Esc this closely. */
const ALT_KEY_MS = 25;
/** After this much silence the rest of a sequence, or of a paste, is not coming. */
export const STALE_SEQUENCE_MS = 1000;
export const STALE_PASTE_MS = 5000;
/** An unfinished sequence is stored up to this length, which is more than any key needs. */
const LONGEST_KEPT = 64;
const CTRL_C = '\x03';

function anyOf(...patterns: RegExp[]): string {
  return `(?:${patterns.map(({ source }) => source).join('|')})`;
}

// The patterns match bytes, since the old form of mouse report is not UTF-8.
const CHARACTER = anyOf(
  /[\xc2-\xdf][\x80-\xbf]/,
  /[\xe0-\xef][\x80-\xbf]{2}/,
  /[\xf0-\xf4][\x80-\xbf]{3}/,
);
const PART_CHARACTER = anyOf(
  /[\xc2-\xdf]/,
  /[\xe0-\xef][\x80-\xbf]?/,
  /[\xf0-\xf4][\x80-\xbf]{0,2}/,
);
/** What can follow Esc. A sequence that is interrupted by a control character ends there. */
const SEQUENCE = anyOf(
  /\[M[^\x01-\x1f]{0,3}/, // An old mouse report.
  /\[\[[A-E]/, // The Linux console's function keys.
  /\[\d+\$/, // Shifted keys in rxvt.
  /\[[ -?]*[@-~]?/, // ECMA-48's control sequence.
  /O[\d;]*[ -~]?/, // The keypad.
  /[\]PX^_][^\0-\x1f]*(?:\x07|\x1b\\)?/, // A control string, such as the answer to a query.
  /[\r -\x7f]/, // Alt and a key.
);
const PART_SEQUENCE = anyOf(
  /\[M[^\x01-\x1f]{0,2}/,
  /\[\[/,
  /\[(?!\d+\$)[ -?]*/,
  /O[\d;]*/,
  /[\]PX^_][^\0-\x1f]*\x1b?/,
);
const WHOLE = new RegExp(`\x1b${SEQUENCE}|\x1b?${CHARACTER}|[^]`, 'y');
const UNFINISHED = new RegExp(`(?:\x1b${PART_SEQUENCE}?|\x1b?${PART_CHARACTER})$`, 'y');

export interface SequenceListener {
  /** One character or control sequence, with a character for each byte. */
  sequence(bytes: string): void;
  paste(text: string): void;
  oversizedPaste(): void;
}

/** Cuts a terminal's bytes into characters, control sequences and pastes, however they arrive. */
export class SequenceSplitter {
  readonly #clock: Clock;
  readonly #listener: SequenceListener;
  #unfinished = '';
  #pasted: string | undefined;
  #lastArrival = -Infinity;
  #hasReportedEscape = false;
  #cancelEscape: (() => void) | undefined;

  constructor(clock: Clock, listener: SequenceListener) {
    this.#clock = clock;
    this.#listener = listener;
  }

  write(chunk: Buffer): void {
    const fresh = chunk.toString('latin1');
    this.close();
    this.#dropUnfinishedIfStale(fresh, this.#clock.now() - this.#lastArrival);
    const bytes = this.#unfinished + fresh;
    this.#unfinished = '';
    for (let at = 0; at < bytes.length;) {
      at = this.#pasted === undefined ? this.#readKey(bytes, at) : this.#readPaste(bytes, at);
    }
    this.#lastArrival = this.#clock.now();
    if (this.#holdsEscape)
      this.#cancelEscape = this.#clock.after(LONE_ESCAPE_MS, () => this.#reportEscape());
  }

  /** Stops the timer, if one is running. */
  close(): void {
    this.#cancelEscape?.();
  }

  get #holdsEscape(): boolean {
    return this.#unfinished === ESCAPE && this.#pasted === undefined;
  }

  /** Reports Esc as a key, but keeps its byte, so that a sequence's late end is not read as typing. */
  #reportEscape(): void {
    if (!this.#hasReportedEscape) this.#listener.sequence(ESCAPE);
    this.#hasReportedEscape = true;
  }

  /** Gives up on whatever is unfinished, if the fresh bytes cannot be the rest of it. */
  #dropUnfinishedIfStale(fresh: string, silence: number): void {
    const timeout = this.#pasted === undefined ? STALE_SEQUENCE_MS : STALE_PASTE_MS;
    let isOver = silence >= timeout || fresh === CTRL_C;
    if (this.#holdsEscape) {
      if (this.#hasReportedEscape) isOver ||= !fresh.startsWith('[');
      else isOver ||= silence >= ALT_KEY_MS && !/^[[O]/.test(fresh);
      if (isOver) this.#reportEscape();
    }
    this.#hasReportedEscape = false;
    if (!isOver) return;
    this.#unfinished = '';
    this.#pasted = undefined;
  }

  #readKey(bytes: string, at: number): number {
    UNFINISHED.lastIndex = WHOLE.lastIndex = at;
    if (UNFINISHED.test(bytes)) {
      const rest = bytes.slice(at);
      this.#unfinished = rest.slice(0, -1).slice(0, LONGEST_KEPT) + rest.slice(-1);
      return bytes.length;
    }
    const [sequence] = WHOLE.exec(bytes)!;
    if (sequence === PASTE_START) this.#pasted = '';
    else this.#listener.sequence(sequence);
    return at + sequence.length;
  }

  #readPaste(bytes: string, at: number): number {
    const end = bytes.indexOf(PASTE_END, at);
    // The last few bytes are kept back, as they may begin the sequence that ends the paste.
    const sure = end < 0 ? Math.max(at, bytes.length - PASTE_END.length) : end;
    const pasted = (this.#pasted! + bytes.slice(at, sure)).slice(0, LONGEST_PASTE + 1);
    if (end < 0) {
      this.#pasted = pasted;
      this.#unfinished = bytes.slice(sure);
      return bytes.length;
    }
    this.#pasted = undefined;
    if (pasted.length > LONGEST_PASTE) this.#listener.oversizedPaste();
    else this.#listener.paste(Buffer.from(pasted, 'latin1').toString());
    return end + PASTE_END.length;
  }
}
