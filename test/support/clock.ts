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
/** The waits that have not yet ended. */
const waits = new Set();

afterEach(() => {
  frozenAt = undefined;
  skipped = 0;
  waits.clear();
  date = undefined;
  Object.assign(timing, BRISK);
});

/** The clock that every program started by a test is given. */
export const clock = {
  now: () => (frozenAt ?? performance.now()) + skipped,
  date: () => new Date(date ?? Date.now()),
  after(ms, callback) {
    const end = () => {
      cancel();
      callback();
    };
    const stopTimer = SYSTEM_CLOCK.after(ms === LONE_ESCAPE_MS ? 0 : ms, end);
    const wait = { due: clock.now() + ms, end };
    const cancel = () => {
      stopTimer();
      waits.delete(wait);
    };
    waits.add(wait);
    return cancel;
  },
};

/** Stops the clock that times keys, so that a slow machine cannot turn haste into a pause. */
export function freezeTime() {
  frozenAt = Math.ceil(performance.now());
}

export const isTimeFrozen = () => frozenAt !== undefined;

/** Time goes by as if the program were stopped: no wait ends any sooner. */
export function skipTime(ms) {
  skipped += ms;
}

/** Time goes by with the program running: each second, the waits that have fallen due end. */
export function passTime(ms) {
  for (let left = ms; left > 0; left -= 1000) {
    skipped += Math.min(left, 1000);
    for (const wait of [...waits]) if (waits.has(wait) && wait.due <= clock.now()) wait.end();
  }
}

export function setDate(text) {
  date = text;
}
