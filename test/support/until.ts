import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = globalThis.patienceMs ?? 4000;
/** Another thread or process may be slow through no fault of its own, so it gets longer. */
const SLOW_FACTOR = 6;

/** The real processes that the tests have started and that are still running. */
export const runningProcesses = new Set();

/**
 * Polls until `check` is true. `describe` says what was there instead, for the failure. Only its own
 * sleeps count towards the limit, so neither a busy program nor a loaded machine uses it up.
 */
export async function until(check, describe = () => `Wanted ${check}`) {
  for (let slept = 0; !(await check());) {
    if (slept > PATIENCE_MS) throw new Error(`Gave up waiting.\n${describe()}`);
    const pause = slept < 20 ? 1 : 10;
    await setTimeout(pause);
    const isElsewhere = runningProcesses.size + globalThis.runningThreads.size > 0;
    slept += isElsewhere ? pause / SLOW_FACTOR : pause;
  }
}
