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
