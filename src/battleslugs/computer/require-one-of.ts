import { ArgumentError } from '../../core/errors.js';

export function requireOneOf<T extends string>(
  argument: string,
  value: unknown,
  choices: readonly T[],
): T {
  const choice = choices.find((candidate) => candidate === value);
  if (!choice) throw new ArgumentError(argument, `one of ${choices.join(', ')}`);
  return choice;
}
