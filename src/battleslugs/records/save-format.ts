import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { BattleslugsError } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import { FileError, parseJson } from '../../files/json-file.js';
import type { SavableGame } from './savable-game.js';

const FORMAT = 'battleslugs';
const VERSION = 5;

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

/** The fields that start every save. One schema reads all versions, as new fields are optional. */
export const HEADER_FIELDS = {
  format: v.literal(FORMAT),
  version: v.picklist([1, 2, 3, 4, VERSION]),
  savedAt: v.pipe(v.string(), v.isoTimestamp()),
};

/** How one mode's games are written to saves and read back. */
export interface SaveFormat<G extends SavableGame = SavableGame, Data = { savedAt: string }> {
  readonly gameClass: abstract new (...args: never[]) => G;
  /** Every field but the checksum. The checksum depends on their order, which must never change. */
  readonly schema: v.GenericSchema<unknown, Data>;
  /** Whether a save, not yet checked, is of this mode. No two formats recognise the same good save. */
  recognises(fields: object): boolean;
  /** The fields that follow the header. */
  fieldsOf(game: G): object;
  /** Those of the fields that only a move can change. By default that is all of them. */
  movesOf?(game: G): object;
  /** Plays the game again by its rules, and throws if any step breaks them. */
  restore(data: Data): G;
}

/** `data` comes from the schema, which fixes the key order, so reformatting a file is harmless. */
function checksumOf(data: object): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex');
}

/** Turns games of any mode into the text of a save, and back. */
export class SaveCodec {
  readonly #formats: readonly SaveFormat[];

  constructor(formats: readonly SaveFormat[]) {
    this.#formats = formats;
  }

  encode(game: SavableGame, savedAt: Date): string {
    const format = this.#formatOf(game);
    const header = { format: FORMAT, version: VERSION, savedAt: savedAt.toISOString() };
    const data = v.parse(format.schema, { ...header, ...format.fieldsOf(game) });
    return `${JSON.stringify({ ...data, checksum: checksumOf(data) }, undefined, 2)}\n`;
  }

  /** Reads a save, or throws a `FileError` that names `file`. */
  decode(file: string, text: string): { game: SavableGame; savedAt: string } {
    const json = parseJson(file, text);
    if (!v.is(headerSchema, json)) throw new FileError(file, 'it is not a saved game.');
    if (json.version > VERSION)
      throw new FileError(file, `it is a version ${json.version} save, from a newer Battleslugs.`);
    const { checksum, ...fields } = json as Record<string, unknown>;
    const format = this.#formats.find((each) => each.recognises(fields));
    if (!format) throw new FileError(file, 'it lacks the fields of any kind of game.');
    const parsed = v.safeParse(format.schema, fields, { abortEarly: true });
    if (!parsed.success) {
      const field = quote(String(v.getDotPath(parsed.issues[0])));
      throw new FileError(file, `its field ${field} is missing, unknown or wrong.`);
    }
    let game: SavableGame;
    try {
      game = format.restore(parsed.output);
    } catch (error) {
      if (!(error instanceof BattleslugsError)) throw error;
      throw new FileError(file, `it holds an impossible game. ${error.message}`);
    }
    if (checksum !== checksumOf(parsed.output))
      throw new FileError(file, 'it was edited after it was saved: the checksum does not match.');
    return { game, savedAt: parsed.output.savedAt };
  }

  /** The game in the text of a save, or undefined if the text is damaged. */
  gameIn(text: string): SavableGame | undefined {
    try {
      return this.decode('', text).game;
    } catch (error) {
      if (error instanceof FileError) return undefined;
      throw error;
    }
  }

  /** A key that is the same for two copies of a game unless one has a move that the other lacks. */
  positionOf(game: SavableGame): string {
    const format = this.#formatOf(game);
    return JSON.stringify(format.movesOf?.(game) ?? format.fieldsOf(game));
  }

  #formatOf(game: SavableGame): SaveFormat {
    return this.#formats.find(({ gameClass }) => game.constructor === gameClass)!;
  }
}
