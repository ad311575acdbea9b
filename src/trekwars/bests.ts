import { join } from 'node:path';
import * as v from 'valibot';
import { printable } from '../core/text.js';
import { FieldFile } from '../files/field-file.js';
import type { FileError } from '../files/json-file.js';
import { MISSIONS } from './missions.js';
import { wholeNumber } from './schemas.js';

const ROUNDS = v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER));

/** The fewest rounds in which each mission has been won. No fault of its file stops play. */
export class Bests {
  readonly #file: FieldFile<Record<string, typeof ROUNDS>>;
  /** Wins that could not be saved, kept until the program ends. */
  readonly #unsaved = new Map<string, number>();

  constructor(folder: string, warn: (error: FileError) => void = (): void => undefined) {
    const fields = Object.fromEntries(MISSIONS.map(({ id }) => [id, ROUNDS]));
    this.#file = new FieldFile(join(folder, 'trek-wars.json'), fields, warn, 'bests');
  }

  of(id: string): number | undefined {
    return this.#unsaved.get(id) ?? this.#file.read()[id];
  }

  /** Returns a line for the player if this win beats an earlier best, or cannot be saved. */
  record(id: string, rounds: number): string | undefined {
    const before = this.of(id);
    if (before !== undefined && before <= rounds) return undefined;
    const fault = this.#file.write({ [id]: rounds });
    if (fault) {
      this.#unsaved.set(id, rounds);
      return printable(`Your best could not be saved: ${fault.message}`);
    }
    this.#unsaved.delete(id);
    return before === undefined ? undefined : `A new best: it was ${before}.`;
  }
}
