import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { NameError } from '../../core/battleslugs/errors.js';
import { parseName } from '../../core/battleslugs/player-names.js';
import {
  BOARD_SIZES,
  QUICK,
  RULE_NAMES,
  SHAPE_MODES,
  STANDARD,
} from '../../core/battleslugs/variant.js';
import { FileError, readJsonFile, writeJsonFile } from '../../files/json-file.js';
import { OPPONENTS } from '../computer/shooters.js';
import { defaultName } from '../play/new-game.js';

const LARGEST_BYTES = 16 * 1024;

const name = v.pipe(
  v.string(),
  v.rawTransform<string, string>(({ dataset, addIssue, NEVER }) => {
    try {
      return parseName(dataset.value);
    } catch (error) {
      if (!(error instanceof NameError)) throw error;
      addIssue();
      return NEVER;
    }
  }),
);

/** However it was typed: in any letter case, and with quotes or without. */
function oneOf<T>(values: readonly T[]): v.GenericSchema<unknown, T> {
  const spell = (value: unknown): string => String(value).normalize('NFKC').trim().toLowerCase();
  return v.pipe(
    v.union([v.string(), v.number(), v.boolean()]),
    v.transform((typed) => values.find((value) => spell(value) === spell(typed))),
    v.custom<T>((value) => value !== undefined),
  );
}

const FIELDS = {
  name: v.optional(name, defaultName(0)),
  friend: v.optional(name, defaultName(1)),
  level: v.optional(oneOf(OPPONENTS), 'medium'),
  rules: v.optional(oneOf(RULE_NAMES), STANDARD.rules),
  size: v.optional(oneOf(BOARD_SIZES), STANDARD.size),
  shapes: v.optional(oneOf(SHAPE_MODES), STANDARD.shapes),
  huntSize: v.optional(oneOf(BOARD_SIZES), QUICK.size),
  huntShapes: v.optional(oneOf(SHAPE_MODES), QUICK.shapes),
  ascii: v.optional(oneOf([false, true]), false),
  mouse: v.optional(oneOf([false, true]), true),
};
const SCHEMA = v.object(FIELDS);

export type Choices = Readonly<v.InferOutput<typeof SCHEMA>>;

/** What the menu remembers. No fault of its file stops play, and one bad field costs no other. */
export class Settings {
  readonly #file: string;
  readonly #warn: (error: FileError) => void;
  #choices: Choices;

  constructor(folder: string, warn: (error: FileError) => void) {
    this.#file = join(folder, 'settings.json');
    this.#warn = warn;
    const stored = this.#survive(() => this.#read()) ?? {};
    for (const [field, schema] of Object.entries(FIELDS)) {
      if (v.is(schema, stored[field])) continue;
      warn(new FileError(this.#file, `its "${field}" is not allowed, so the default is used.`));
      stored[field] = undefined;
    }
    this.#choices = v.parse(SCHEMA, stored);
  }

  get choices(): Choices {
    return this.#choices;
  }

  /**
   * Writes only what changed over what is there, which another window may have added to. A file
   * that cannot be read is left alone, for its owner to mend.
   */
  change(changes: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...changes };
    this.#survive(() => writeJsonFile(this.#file, { ...this.#read(), ...changes }));
  }

  #read(): Record<string, unknown> {
    const json = existsSync(this.#file) ? readJsonFile(this.#file, LARGEST_BYTES) : {};
    if (v.is(v.looseObject({}), json) && !Array.isArray(json)) return json;
    throw new FileError(this.#file, 'it does not hold settings.');
  }

  #survive<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#warn(error);
      return undefined;
    }
  }
}
