/** Building blocks for checking a scenario file, each with a message that a person can act on. */
import * as v from 'valibot';
import { printable, quote } from '../core/text.js';

/** A brace, or a string with the colon that makes it a field's name. */
const JSON_TOKEN = /[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g;

function fieldNamed(key: string): string {
  return key.trim().toLowerCase();
}

function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return value && typeof value === 'object' ? 'an object' : String(value);
}

export function mustBe(requirement: string): (issue: { input: unknown }) => string {
  return ({ input }) => `must be ${requirement}, not ${describe(input)}`;
}

export function wholeNumber(least: number, most: number): v.GenericSchema<unknown, number> {
  const message = mustBe(`a whole number from ${least} to ${most}`);
  const quoted = v.pipe(v.string(), v.regex(/^\s*[+-]?\d+\s*$/), v.transform(Number));
  return v.pipe(
    v.unknown(),
    v.transform((value) => (v.is(quoted, value) ? Number(value) : value)),
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

/** One line of text that is safe to print. Runs of white space become one space. */
export function line(longest: number): v.GenericSchema<string, string> {
  return v.pipe(
    v.string(mustBe('text')),
    v.transform((text) => text.normalize().replace(/\s+/g, ' ').trim()),
    v.nonEmpty('cannot be empty'),
    v.check((text) => printable(text) === text, 'cannot hold control characters'),
    v.check((text) => Array.from(text).length <= longest, `can have at most ${longest} characters`),
  );
}

/** One of the keys of `meanings`, in any letter case and spacing. `list` names them in an error. */
export function choice<T>(
  meanings: ReadonlyMap<string, T>,
  list: string,
): v.GenericSchema<string, T> {
  const meaningOf = (word: string): T | undefined =>
    meanings.get(
      word
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s_-]/g, ''),
    );
  return v.pipe(
    v.string(mustBe(list)),
    v.check((word) => meaningOf(word) !== undefined, mustBe(list)),
    v.transform((word) => meaningOf(word)!),
  );
}

/** An object with these fields and no other, so that a misspelt one is not passed over. */
export function fields<T extends v.ObjectEntries>(
  entries: T,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<T, undefined>>> {
  const known = Object.keys(entries).join(', ');
  return v.pipe(
    v.custom<object>(
      (value) => describe(value) === 'an object',
      mustBe(`an object with the fields ${known}`),
    ),
    v.transform((object) =>
      Object.fromEntries(
        Object.entries(object).map(([key, value]) => [fieldNamed(key), value as unknown]),
      ),
    ),
    v.strictObject(entries, ({ expected }) =>
      expected === 'never' ? `is not a field (the fields are ${known})` : 'is missing',
    ),
  );
}

/**
 * Finds the first field that is given twice in one object, and that object's index in the text.
 * It scans the text of valid JSON, because `JSON.parse` silently keeps the last of the two.
 */
export function findRepeatedField(json: string): { key: string; object: number } | undefined {
  const open: { object: number; seen: Set<string> }[] = [];
  let count = 0;
  for (const [token, text, colon] of json.matchAll(JSON_TOKEN)) {
    if (token === '{') open.push({ object: count++, seen: new Set() });
    else if (token === '}') open.pop();
    else if (colon) {
      const key = JSON.parse(text!) as string;
      const { object, seen } = open.at(-1)!;
      if (seen.has(fieldNamed(key))) return { key, object };
      seen.add(fieldNamed(key));
    }
  }
  return undefined;
}
