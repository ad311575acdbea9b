import { afterEach, jest } from '@jest/globals';

const realNow = performance.now.bind(performance);
let skipped = 0;

afterEach(() => {
  jest.restoreAllMocks();
  skipped = 0;
});

/** Stops the clock that times keys, so that a slow machine cannot turn haste into a pause. */
export function freezeTime() {
  const start = Math.ceil(realNow());
  jest.spyOn(performance, 'now').mockImplementation(() => start + skipped);
}

export function skipTime(ms) {
  skipped += ms;
}
