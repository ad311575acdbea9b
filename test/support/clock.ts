import { afterEach } from '@jest/globals';
import { TIMING } from '../../src/battleslugs/play/timing.js';
import { SYSTEM_CLOCK } from '../../src/terminal/lifetime.js';
import { LONE_ESCAPE_MS } from '../../src/terminal/sequence-splitter.js';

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
  after: (ms, callback) => SYSTEM_CLOCK.after(ms === LONE_ESCAPE_MS ? 0 : ms, callback),
};

/** Stops the clock that times keys, so that a slow machine cannot turn haste into a pause. */
export function freezeTime() {
  frozenAt = Math.ceil(performance.now());
}

export const isTimeFrozen = () => frozenAt !== undefined;

export function skipTime(ms) {
  skipped += ms;
}

export function setDate(text) {
  date = text;
}
