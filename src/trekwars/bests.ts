import { join, sep } from 'node:path';
import * as v from 'valibot';
import { printable } from '../core/text.js';
import { Adviser } from '../core/trekwars/adviser.js';
import { FieldFile } from '../files/field-file.js';
import type { FileError } from '../files/json-file.js';
import { MISSIONS, type Assignment, type BuiltInMission } from './missions.js';
import { wholeNumber } from './schemas.js';

const HELPED = 'You took a hint, so this win counts as helped.';
const ROUNDS = v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER));

/** The field for a mission's best win with hints. The best win without is under the bare id. */
function helpedField(id: string): string {
  return `${id}-helped`;
}

/** The fewest rounds in which each mission has been won. No fault of its file stops play. */
export class Bests {
  readonly #folder: string;
  readonly #file: FieldFile<Record<string, typeof ROUNDS>>;
  /** Wins that could not be saved, kept until the program ends. */
  readonly #unsaved = new Map<string, number>();
  #warning: string | undefined;

  /** `warn` is told if the file is damaged. Without it, the message is kept in `warning`. */
  constructor(folder: string, warn?: (error: FileError) => void) {
    const names = MISSIONS.flatMap(({ id }) => [id, helpedField(id)]);
    const fields = Object.fromEntries(names.map((name) => [name, ROUNDS]));
    const onFault = (error: FileError): void => {
      this.#warning = this.#withoutFolder(error);
      warn?.(error);
    };
    this.#folder = folder;
    this.#file = new FieldFile(join(folder, 'trek-wars.json'), fields, onFault, 'bests');
  }

  /** The latest fault that reading the file has found. */
  get warning(): string | undefined {
    return this.#warning;
  }

  of(id: string, isHelped = false): number | undefined {
    const field = isHelped ? helpedField(id) : id;
    return this.#unsaved.get(field) ?? this.#file.read()[field];
  }

  /** Such as "4" or "4, 3 helped". A helped win is left out once it has been matched without help. */
  describe(id: string): string | undefined {
    const [best, helped = Infinity] = [this.of(id), this.of(id, true)];
    if (helped >= (best ?? Infinity)) return best?.toString();
    return best ? `${best}, ${helped} helped` : `${helped} helped`;
  }

  /** Returns a line for the player if this win beats an earlier best, or cannot be saved. */
  record(id: string, rounds: number, isHelped = false): string | undefined {
    const before = this.of(id, isHelped);
    if (before !== undefined && before <= rounds) return undefined;
    const field = isHelped ? helpedField(id) : id;
    const fault = this.#file.write({ [field]: rounds });
    if (fault) {
      this.#unsaved.set(field, rounds);
      return `Your best could not be saved: ${this.#withoutFolder(fault)}`;
    }
    this.#unsaved.delete(field);
    return before === undefined || isHelped ? undefined : `A new best: it was ${before}.`;
  }

  /** A built-in mission, ready to play, whose wins are recorded here. */
  assign({ id, scenario, par }: BuiltInMission): Assignment {
    const best = this.describe(id);
    const recordWin = (rounds: number, isHelped: boolean): string[] => {
      const news = this.record(id, rounds, isHelped);
      return [...(isHelped ? [HELPED] : []), ...(news ? [news] : [])];
    };
    const adviser = new Adviser(scenario, par, Infinity);
    return { id, scenario, adviser, best, warning: this.#warning, recordWin };
  }

  /** A long path would push the cause off the screen. */
  #withoutFolder({ message }: FileError): string {
    return printable(message.replace(join(this.#folder, sep), ''));
  }
}
