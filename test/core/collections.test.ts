import { describe } from '@jest/globals';
import { groupBy, uniqueBy } from '../../src/core/collections.js';
import { runSteps } from '../../src/core/steps.js';
import { black, white } from '../support/cases.js';

function* countTo(last) {
  for (let at = 0; at < last; at++) yield;
  return last;
}

describe('groupBy', () => {
  /**
   * 3, 2 and 1 are grouped by their remainder on division by 2. What is each key, with its group?
   */
  black.valid(
    'CL-1 groups and their items keep their order',
    () => [...groupBy([3, 2, 1], (n) => n % 2)],
    [
      [1, [3, 1]],
      [0, [2]],
    ],
  );
  white.valid('CL-2 boundary: no items', () => groupBy([], String).size, 0);
});

describe('uniqueBy', () => {
  /** Of 3, 2 and 1, one number is kept for each remainder on division by 2. */
  black.valid(
    'CL-3 the first of each key is kept',
    () => uniqueBy([3, 2, 1], (n) => n % 2),
    [3, 2],
  );
});

describe('runSteps', () => {
  /** A task that takes three steps and returns 3 is run. */
  black.valid('CL-4 the result comes after all the steps', () => runSteps(countTo(3)), 3);
  /** A task that takes no step and returns 0 is run. */
  white.valid('CL-5 boundary: no step', () => runSteps(countTo(0)), 0);
});
