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

const ids = new Set();

/**
 * Declares one case, which `npm run test-plan` copies into docs/test-cases.md. `name` starts with
 * the case's id, as in 'SQ-4 boundary: the last row'. A new case takes the next free number,
 * wherever it stands. `expected` is the value of `input()`, or the error that it throws.
 */
function addCase(name, input, expected, requirements?) {
  const id = /^[A-Z]+-\d+(?= )/.exec(name)?.[0];
  if (!id) throw new Error(`The case "${name}" does not start with an id such as SQ-4.`);
  if (ids.has(id)) throw new Error(`Two cases have the id ${id}.`);
  ids.add(id);
  test(requirements ? `${name} (${requirements})` : name, async () => {
    const outcome = (async () => input())();
    if (expected instanceof Error) {
      await expect(outcome).rejects.toThrow(expected.constructor);
      await expect(outcome).rejects.toThrow(expected);
    } else expect(view(await outcome, expected)).toStrictEqual(expected);
  });
}

// All four run alike. Which one a test calls tells the table of cases how the case was designed.
export const black = { valid: addCase, invalid: addCase };
export const white = { valid: addCase, invalid: addCase };

export function after(thing, ...actions) {
  for (const action of actions) action(thing);
  return thing;
}

export function afterRefusal(thing, action) {
  expect(() => action(thing)).toThrow(RuleError);
  return thing;
}
