import { join } from 'node:path';
import * as v from 'valibot';
import { isSystemError, readIfPresent } from '../files/disk.js';
import { causeOf, FileError, parseJson } from '../files/json-file.js';
import { retryRead } from '../files/locks.js';
import { LARGEST_SAVE_BYTES, SaveFile } from '../files/save-file.js';

const VERSION = 1;
const VERBS = ['order', 'auto', 'hold', 'repeat', 'forward', 'undo', 'restart', 'hint'] as const;

const actionSchema = v.tupleWithRest(
  [v.picklist(VERBS)],
  v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
);
const schema = v.strictObject({ version: v.literal(VERSION), actions: v.array(actionSchema) });

/** One thing that the player did, and the ships that it concerns by their index, or a count to undo. */
export type MissionAction = v.InferOutput<typeof actionSchema>;

/** The file of everything that the player has done in one mission. No fault of it stops play. */
export class MissionSave {
  readonly #path: string;
  readonly #warn: (message: string) => void;
  /** Undefined once the file is known to be damaged, since it is then left as it is. */
  #file: SaveFile | undefined;
  #unwritten: readonly MissionAction[] | undefined;

  constructor(folder: string, id: string, warn: (message: string) => void) {
    this.#path = join(folder, 'missions', `${id}.json`);
    this.#warn = warn;
  }

  read(): MissionAction[] {
    try {
      const text = retryRead(() => readIfPresent(this.#path, LARGEST_SAVE_BYTES));
      this.#file = new SaveFile(this.#path, text);
      if (text === undefined) return [];
      const parsed = v.safeParse(schema, parseJson(this.#path, text));
      if (parsed.success) return parsed.output.actions;
      throw new FileError(this.#path, 'it is not a mission that this Battleslugs saved.');
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#giveUp(error.message);
      return [];
    }
  }

  /** For actions that were read, but that the rules refuse. */
  reject(reason: string): void {
    this.#giveUp(`${this.#path}: it holds an impossible mission. ${reason}`);
  }

  write(actions: readonly MissionAction[]): void {
    const hasWarned = this.#unwritten !== undefined;
    this.#unwritten = undefined;
    try {
      if (this.#file?.replace(`${JSON.stringify({ version: VERSION, actions })}\n`) === false)
        this.#giveUp('This mission has moved on in another window.');
    } catch (error) {
      if (!(error instanceof FileError || isSystemError(error))) throw error;
      this.#unwritten = actions;
      if (!hasWarned)
        this.#warn(`Cannot save (${causeOf(error)}), but play goes on. File: ${this.#path}`);
    }
  }

  /** Tries again to write whatever has not reached the disk. */
  catchUp(): void {
    if (this.#unwritten) this.write(this.#unwritten);
  }

  #giveUp(reason: string): void {
    this.#file = undefined;
    this.#warn(`${reason} Your orders are not saved.`);
  }
}
