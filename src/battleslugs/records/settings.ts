import { join } from 'node:path';
import * as v from 'valibot';
import { NameError } from '../../core/battleslugs/errors.js';
import { defaultName, parseName } from '../../core/battleslugs/player-names.js';
import {
  BOARD_SIZES,
  QUICK,
  RULE_NAMES,
  SHAPE_MODES,
  STANDARD,
} from '../../core/battleslugs/variant.js';
import { FieldFile } from '../../files/field-file.js';
import type { FileError } from '../../files/json-file.js';
import { OPPONENTS } from '../computer/shooters.js';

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

/** Accepts one of these values in any letter case, with quotes or without. */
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
  formerNames: v.optional(v.array(name), []),
  otherPlayers: v.optional(v.array(v.array(name)), []),
  /** Who takes the first seat at a shared keyboard, if it is not the player called `name`. */
  firstPlayer: v.optional(name),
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

export type Choices = Readonly<v.InferOutput<v.ObjectSchema<typeof FIELDS, undefined>>>;

/** The choices that the menu remembers, in settings.json. A bad file gives only a warning. */
export class Settings {
  readonly #file: FieldFile<typeof FIELDS>;
  readonly #warn: (error: FileError) => void;
  #unsaved: Partial<Choices> = {};

  constructor(folder: string, warn: (error: FileError) => void) {
    this.#file = new FieldFile(join(folder, 'settings.json'), FIELDS, warn);
    this.#warn = warn;
  }

  /** The file is read afresh each time, since another window may have changed who is playing. */
  get choices(): Choices {
    return { ...this.#file.read(), ...this.#unsaved };
  }

  /** A change that cannot be saved gives a warning, and still holds until the program ends. */
  change(changes: Partial<Choices>): void {
    const all = { ...this.#unsaved, ...changes };
    const fault = this.#file.write(all);
    this.#unsaved = fault ? all : {};
    if (fault) this.#warn(fault);
  }
}
