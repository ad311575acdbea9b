import * as v from 'valibot';
import { quote } from '../core/text.js';
import { isSystemError, readIfPresent, updateFile } from './disk.js';
import { causeOf, FileError, parseJson } from './json-file.js';
import { retryRead } from './locks.js';

const LARGEST_BYTES = 64 * 1024;
/** `JSON.stringify` is recursive, and overflows the stack on a few thousand levels. */
const MOST_LEVELS = 20;

type JsonObject = Record<string, unknown>;
type ValuesOf<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;

/** The object's key for a field, ignoring letter case. An exact match is preferred. */
function keyFor(field: string, object: JsonObject): string {
  if (Object.hasOwn(object, field)) return field;
  const isField = (key: string): boolean => key.trim().toLowerCase() === field.toLowerCase();
  return Object.keys(object).find(isField) ?? field;
}

function isNestedTooDeeply(json: unknown, levelsLeft = MOST_LEVELS): boolean {
  if (typeof json !== 'object' || !json) return false;
  return (
    levelsLeft === 0 || Object.values(json).some((each) => isNestedTooDeeply(each, levelsLeft - 1))
  );
}

/**
 * A small JSON file of optional fields, such as the settings, which people may edit by hand. A
 * mistake in it gives one warning and never stops play. A bad field does not affect the others, and
 * anything that is not understood stays in the file.
 */
export class FieldFile<Fields extends v.ObjectEntries> {
  readonly #path: string;
  readonly #fields: Fields;
  readonly #warn: (error: FileError) => void;
  readonly #section: string | undefined;
  readonly #warned = new Set<string>();

  /** @param section names the inner object that holds the fields, if they are not at the top. */
  constructor(path: string, fields: Fields, warn: (error: FileError) => void, section?: string) {
    this.#path = path;
    this.#fields = fields;
    this.#warn = warn;
    this.#section = section;
  }

  /** Reads the file afresh. A field that is missing or wrong gets its default. */
  read(): ValuesOf<Fields> {
    try {
      const text = retryRead(() => readIfPresent(this.#path, LARGEST_BYTES));
      return this.#valuesIn(this.#parse(text).holder);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#warnOnce(error);
      return this.#valuesIn({});
    }
  }

  /**
   * Writes only these fields, over what the file holds now, as another window may have changed it.
   * @returns the fault, if the file cannot be written or is damaged. It is then left as it was.
   */
  write(changes: Partial<ValuesOf<Fields>>): FileError | undefined {
    try {
      updateFile(this.#path, LARGEST_BYTES, (text) => {
        const { root, holder } = this.#parse(text);
        for (const [field, value] of Object.entries(changes)) holder[keyFor(field, holder)] = value;
        return `${JSON.stringify(root, undefined, 2)}\n`;
      });
      return undefined;
    } catch (error) {
      if (error instanceof FileError) return error;
      if (!isSystemError(error)) throw error;
      return new FileError(this.#path, `it cannot be saved (${causeOf(error)}).`);
    }
  }

  /** Returns the whole file, and the object in it that holds the fields. */
  #parse(text = ''): { root: JsonObject; holder: JsonObject } {
    const root = this.#asObject(text.trim() ? parseJson(this.#path, text) : {}, 'it');
    if (isNestedTooDeeply(root))
      throw new FileError(this.#path, `it is nested more than ${MOST_LEVELS} levels deep.`);
    if (this.#section === undefined) return { root, holder: root };
    this.#warnOfUnknown(root, [this.#section]);
    const key = keyFor(this.#section, root);
    return { root, holder: this.#asObject((root[key] ??= {}), `its ${quote(key)}`) };
  }

  #asObject(json: unknown, subject: string): JsonObject {
    if (typeof json === 'object' && json && !Array.isArray(json)) return json as JsonObject;
    throw new FileError(this.#path, `${subject} must be a JSON object, in { and }.`);
  }

  #valuesIn(holder: JsonObject): ValuesOf<Fields> {
    this.#warnOfUnknown(holder, Object.keys(this.#fields));
    const valid: JsonObject = {};
    for (const [field, schema] of Object.entries(this.#fields)) {
      const key = keyFor(field, holder);
      if (v.is(schema, holder[key])) valid[field] = holder[key];
      else this.#warnOfField(key, 'has a value that is not allowed');
    }
    return v.parse(v.object(this.#fields), valid);
  }

  #warnOfUnknown(object: JsonObject, fields: readonly string[]): void {
    const used = fields.map((field) => keyFor(field, object));
    for (const key of Object.keys(object))
      if (!used.includes(key)) this.#warnOfField(key, 'is an unknown or repeated field');
  }

  #warnOfField(key: string, fault: string): void {
    this.#warnOnce(new FileError(this.#path, `${quote(key)} ${fault}, so it is ignored.`));
  }

  #warnOnce(error: FileError): void {
    if (!this.#warned.has(error.message)) this.#warn(error);
    this.#warned.add(error.message);
  }
}
