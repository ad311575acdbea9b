import { expect, test } from '@jest/globals';
import { readCases } from '../../scripts/check-test-plan/cases.js';
import { errorTable } from '../../scripts/check-test-plan/errors.js';
import { gapsIn } from '../../scripts/check-test-plan/gaps.js';
import { fillIn } from '../../scripts/check-test-plan/plan.js';
import { modelOf } from './model.js';

const file = readCases(
  'a.test.ts',
  `
  /** A shut door. */
  const door = (colour) => new Door(colour);
  describe('Door.open', () => {
    black.valid('AA-1 boundary: one key', () => door('red').open(
      1,
    ), { isOpen: true }, 'B1');
    black.invalid('AA-2 no key', () => door('red').open(0), new KeyError('No key.'));
  });`,
);

const PLAN = `| B1 | It opens. | | |
<!-- contents -->
<!-- end -->
### Doors
<!-- a.test.ts -->
<!-- end -->
`;
const TITLES = ['AA-1 boundary: one key (B1)', 'AA-2 no key'];
const runOf = (titles, status = 'passed') => ({
  testResults: [{ assertionResults: titles.map((title) => ({ title, status })) }],
});

test('the test plan is filled in from the tests and their run', () => {
  const { text, count, faults } = fillIn(PLAN, [file], runOf(TITLES));
  expect([count, faults]).toEqual([2, []]);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      '| B1 | It opens. | [AA-1](#doors) | 1 of 1 |',
      '| [Doors](#doors) | 2 | 0 | 2 of 2 |',
      '- `door(colour)`: A shut door.',
      "| AA-1 | `Door.open` | black | valid boundary: one key | `door('red').open(1)` | `{ isOpen: true }` | B1 | pass |",
      "| AA-2 | `Door.open` | black | invalid: no key | `door('red').open(0)` | throws `KeyError('No key.')` |  | pass |",
    ]),
  );
  expect(fillIn(text, [file], runOf(TITLES)).text).toBe(text);
});

test.each([
  ['a failed test', PLAN, runOf(TITLES, 'failed'), 'cites "AA-2 no key", which did not pass.'],
  ['a missing test', PLAN, runOf([]), 'cites "AA-2 no key", which names 0 tests.'],
  [
    'an ambiguous title',
    PLAN,
    runOf([...TITLES, 'AA-2 no key']),
    'cites "AA-2 no key", which names 2 tests.',
  ],
  [
    'an unproved requirement',
    `| B2 | It shuts. | | |\n${PLAN}`,
    runOf(TITLES),
    'has no case for requirement B2.',
  ],
  [
    'an unknown requirement',
    PLAN.replace('B1', 'B2'),
    runOf(TITLES),
    'gives AA-1 an unknown requirement.',
  ],
  [
    'a file left out',
    PLAN.replace('a.test', 'b.test'),
    runOf(TITLES),
    'has no section for a.test.ts.',
  ],
  [
    'a section left over',
    PLAN.replace('a.test', 'b.test'),
    runOf(TITLES),
    'has no cases from b.test.ts.',
  ],
  ['an id used twice', PLAN + PLAN, runOf(TITLES), 'has two cases called AA-1.'],
])('the test plan check reports %s', (_name, plan, run, fault) => {
  expect(fillIn(plan, [file], run).faults).toContain(fault);
});

test('the test plan check wants both kinds of case for a function that forks', () => {
  const model = modelOf({
    '/src/core/door.ts': `
      export class KeyError extends Error {}
      export class Door {
        get isOpen(): boolean { return true; }
        open(keys: number): void { this.#unlock(keys); }
        knock(): void {}
        #unlock(keys: number): void { if (keys === 0) throw new KeyError(); }
      }`,
  });
  expect(gapsIn(file.cases, model)).toEqual([
    'has no white-box case for Door.open.',
    'has no black-box case for Door.knock.',
  ]);
});

test('the test plan says where each error is thrown and caught', () => {
  const model = modelOf({
    '/src/key.ts': `
      export class KeyError extends Error {}
      export class KeyErrorLog {}
      export const lose = () => { throw new KeyError(); };`,
    '/src/door.ts': `
      import { KeyError, KeyErrorLog } from './key.js';
      export const note = (error) => error instanceof KeyError && new KeyErrorLog();`,
  });
  expect(errorTable(model).split('\n').slice(2)).toEqual([
    '| `KeyError` | `Error` | [key](../src/key.ts) | [door](../src/door.ts) |',
  ]);
});
