import { setTimeout } from 'node:timers/promises';

/** Polls until `check` is true. `describe` says what was there instead, for the failure. */
export async function until(check, describe, limitMs = 25_000) {
  const deadline = Date.now() + limitMs;
  while (!(await check())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting.\n${describe()}`);
    await setTimeout(2);
  }
}
