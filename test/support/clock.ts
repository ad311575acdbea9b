import { afterEach } from '@jest/globals';
import { TIMING } from '../../src/battleslugs/network/protocol.js';

const BRISK = { ...TIMING, redial: 20 };

/** The network waits that every program started by a test is given. */
export const timing = { ...BRISK };

let frozenAt;
let skipped = 0;
let date;

afterEach(() => {
  frozenAt = undefined;
  skipped = 0;
  date = undefined;
  Object.assign(timing, BRISK);
});

/** The clock that every program started by a test is given. */
export const clock = {
  now: () => (frozenAt ?? performance.now()) + skipped,
  date: () => new Date(date ?? Date.now()),
};

/** Stops the clock that times keys, so that a slow machine cannot turn haste into a pause. */
export function freezeTime() {
  frozenAt = Math.ceil(performance.now());
}

export function skipTime(ms) {
  skipped += ms;
}

export function setDate(text) {
  date = text;
}
