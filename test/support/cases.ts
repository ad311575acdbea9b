import { expect, test } from '@jest/globals';
import { RuleError } from '../../src/core/errors.js';

/** As much of a value as `expected` speaks of: an object's text, or the members that it names. */
function view(actual, expected) {
  if (typeof actual !== 'object' || actual === null) return actual;
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((item, at) => view(item, expected[at]));
  if (typeof expected === 'string' && !Array.isArray(actual)) return String(actual);
  if (typeof expected !== 'object' || Array.isArray(expected)) return actual;
  const read = (name) => (typeof actual[name] === 'function' ? actual[name]() : actual[name]);
  return Object.fromEntries(
    Object.keys(expected).map((name) => [name, view(read(name), expected[name])]),
  );
}

/**
 * Numbered cases of one class each, which `npm run test-plan` copies into docs/test-plan.md.
 * `expected` is the value of `input()`, or the error that it throws.
 */
export function cases(prefix) {
  let count = 0;
  const add = (name, input, expected, requirements?) =>
    test(`${prefix}-${++count} ${name}${requirements ? ` (${requirements})` : ''}`, async () => {
      const outcome = (async () => input())();
      if (expected instanceof Error) {
        await expect(outcome).rejects.toThrow(expected.constructor);
        await expect(outcome).rejects.toThrow(expected);
      } else expect(view(await outcome, expected)).toStrictEqual(expected);
    });
  const kinds = { valid: add, invalid: add };
  return { black: kinds, white: kinds };
}

export function after(thing, ...actions) {
  for (const action of actions) action(thing);
  return thing;
}

export function afterRefusal(thing, action) {
  expect(() => action(thing)).toThrow(RuleError);
  return thing;
}
