import { expect, test } from '@jest/globals';
import { appendFileSync } from 'node:fs';
import { RuleError } from '../../src/core/errors.js';
import { inWords, thrownInWords } from './wording.js';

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

/** Runs one case, and tells `record` what came of it, whether or not it passes. */
export async function runCase(input, expected, record) {
  const isError = expected instanceof Error;
  const outcome = (async () => (isError ? input() : view(await input(), expected)))();
  const actual = await outcome.then(inWords, thrownInWords);
  let passed = false;
  try {
    if (isError) {
      await expect(outcome).rejects.toThrow(expected.constructor);
      await expect(outcome).rejects.toThrow(expected);
    } else expect(await outcome).toStrictEqual(expected);
    passed = true;
  } finally {
    record({ expected: (isError ? thrownInWords : inWords)(expected), actual, passed });
  }
}

/** The test plan takes its results from the file that CASE_LOG names, which gets a line for each case. */
function log(result) {
  if (process.env.CASE_LOG) appendFileSync(process.env.CASE_LOG, `${JSON.stringify(result)}\n`);
}

const ids = new Set();

/**
 * Declares one case, which `npm run test-plan` copies into docs/test-cases.md. `name` starts with
 * the case's id, as in 'SQ-4 boundary: the last row'. A new case takes the next free number,
 * wherever it stands. `expected` is the value of `input()`, or the error that it throws.
 *
 * A doc comment above the case gives its input in words, and asks the question that `expected`
 * answers. Only an input that calls nothing but the product can go without one. A doc comment at
 * the top of a file gives the setting that its cases share.
 */
function addCase(name, input, expected, requirements?) {
  const id = /^[A-Z]+-\d+(?= )/.exec(name)?.[0];
  if (!id) throw new Error(`The case "${name}" does not start with an id such as SQ-4.`);
  if (ids.has(id)) throw new Error(`Two cases have the id ${id}.`);
  ids.add(id);
  test(requirements ? `${name} (${requirements})` : name, () =>
    runCase(input, expected, (result) => log({ id, ...result })),
  );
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
