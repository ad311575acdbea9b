import { readdirSync, readFileSync } from 'node:fs';

/** Every promise that a file of this folder checks, so that one which is never reached is noticed. */
export const PROMISES = new Set(
  readdirSync('test/life').flatMap((file) =>
    Array.from(
      readFileSync(`test/life/${file}`, 'utf8').matchAll(
        /\bcheck(?:Equal|Seconds)?\(\s*(['"])(.*?)\1,/g,
      ),
      (match) => match[2],
    ),
  ),
);

/** A promise to the player that was broken. `promise` names it, so that a run can tell faults apart. */
export class BrokenPromise extends Error {
  constructor(promise, detail) {
    super(`Broken: ${promise}.\n${detail}`);
    this.promise = promise;
  }
}

/** How often each kind of step was taken, and each promise checked. */
export const reached = new Map();

export const count = (name) => reached.set(name, (reached.get(name) ?? 0) + 1);

export function check(promise, isKept, describe) {
  count(promise);
  if (!isKept) throw new BrokenPromise(promise, describe());
}

export function checkEqual(promise, shown, truth, where = '') {
  const [one, other] = [JSON.stringify(shown), JSON.stringify(truth)];
  check(promise, one === other, () => `Shown: ${one}\nTruth: ${other}\n${where}`);
}
