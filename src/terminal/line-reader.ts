import { createInterface, type Interface } from 'node:readline';
import { InputEndedError } from './errors.js';
import type { Lifetime } from './lifetime.js';
import { DELIBERATE_PAUSE_MS } from './system.js';

const MOST_LINES_AHEAD = 1000;

export interface Line {
  /** Trimmed. */
  readonly text: string;
  /** It came too soon after the last line to be an answer to what that line printed. */
  readonly isHasty: boolean;
}

/** Queues every line as it arrives, so that none is lost between one question and the next. */
export class LineReader {
  readonly #lifetime: Lifetime;
  readonly #reader: Interface;
  readonly #lines: Line[] = [];
  #hasEnded = false;
  #lastArrival = -Infinity;
  #wake: (() => void) | undefined;

  constructor(input: NodeJS.ReadableStream, lifetime: Lifetime) {
    this.#lifetime = lifetime;
    this.#reader = createInterface({ input, terminal: false, crlfDelay: Infinity });
    this.#reader.on('line', (text) => {
      const now = lifetime.clock.now();
      this.#lines.push({
        text: text.trim(),
        isHasty: now - this.#lastArrival < DELIBERATE_PAUSE_MS,
      });
      this.#lastArrival = now;
      if (this.#lines.length >= MOST_LINES_AHEAD) this.#reader.pause();
      this.#wake?.();
    });
    this.#reader.on('close', () => {
      this.#hasEnded = true;
      this.#wake?.();
    });
    this.#reader.on('error', (error) => lifetime.end(error));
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
      this.#reader.resume();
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
    return new Promise((resolve) => (this.#wake = resolve));
  }

  close(): void {
    this.#reader.close();
  }
}
