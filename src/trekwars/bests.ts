import { join } from 'node:path';
import * as v from 'valibot';
import { printable } from '../core/text.js';
import { FileError, readJsonFile, writeJsonFile } from '../files/json-file.js';

const LARGEST_BYTES = 64 * 1024;
const FILE = v.object({ bests: v.record(v.string(), v.unknown()) });
const ROUNDS = v.pipe(v.number(), v.integer(), v.minValue(1));

/** The fewest rounds in which each mission has been won. No fault of its file stops play. */
export class Bests {
  readonly #file: string;
  /** Wins that the file would not take, kept until the program ends. */
  readonly #unsaved = new Map<string, number>();

  constructor(folder: string) {
    this.#file = join(folder, 'trek-wars.json');
  }

  of(id: string): number | undefined {
    return this.#all().get(id);
  }

  /** Returns what there is to say, if this is a new best. */
  record(id: string, rounds: number): string | undefined {
    const all = this.#all();
    const before = all.get(id);
    if (before !== undefined && before <= rounds) return undefined;
    try {
      writeJsonFile(this.#file, { bests: Object.fromEntries(all.set(id, rounds)) });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#unsaved.set(id, rounds);
      return printable(`Your best could not be saved: ${error.message}`);
    }
    return before === undefined ? undefined : `A new best: it was ${before}.`;
  }

  /** Read afresh, since another window may have added to it. */
  #all(): Map<string, number> {
    const entries = Object.entries(this.#read()).filter((entry): entry is [string, number] =>
      v.is(ROUNDS, entry[1]),
    );
    return new Map([...entries, ...this.#unsaved]);
  }

  #read(): Record<string, unknown> {
    try {
      const data = readJsonFile(this.#file, LARGEST_BYTES);
      return v.is(FILE, data) ? data.bests : {};
    } catch {
      // There is none yet, or it is damaged. The next win writes it anew.
      return {};
    }
  }
}
