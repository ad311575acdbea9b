// Checks on arguments that may come from plain JavaScript, where no compiler has seen them.
import { ArgumentError } from './errors.js';
import { printable } from './text.js';

/** A class, even one whose constructor is private. */
type Class = {
  readonly name: string;
};

export function requireText(argument: string, value: unknown): void {
  if (typeof value !== 'string') throw new ArgumentError(argument, 'a string');
}

export function requireInteger(argument: string, value: number, least = -Infinity): number {
  if (!Number.isInteger(value)) throw new ArgumentError(argument, 'an integer');
  if (value < least) throw new ArgumentError(argument, `at least ${least}`);
  return value;
}

export function requireOneOf<T extends string | number>(
  argument: string,
  value: unknown,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  throw new ArgumentError(argument, `one of ${choices.join(', ')}`);
}

export function requireInstance(argument: string, value: unknown, type: Class): void {
  if (value instanceof (type as NewableFunction)) return;
  throw new ArgumentError(argument, `a ${type.name}`);
}

export function requireArray(argument: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new ArgumentError(argument, 'an array');
  return value;
}

/** Checks each item, a gap included, under a name such as `slugs[2]`. */
export function requireEach(
  argument: string,
  value: unknown,
  check: (argument: string, item: unknown) => void,
): void {
  for (const [at, item] of requireArray(argument, value).entries()) {
    check(`${argument}[${at}]`, item);
  }
}

/** Refuses a key that is not known, since a mistyped option would otherwise be ignored. */
export function requireOptions(argument: string, value: unknown, known: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new ArgumentError(argument, 'an object');
  }
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const requirement = `left out: the options are ${known.join(', ')}`;
  throw new ArgumentError(`${argument}.${printable(unknown)}`, requirement);
}
