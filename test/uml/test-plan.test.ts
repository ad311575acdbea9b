import { expect, test } from '@jest/globals';
import { readCases } from '../../scripts/check-test-plan/cases.js';
import { gapsIn } from '../../scripts/check-test-plan/gaps.js';
import { Report } from '../../scripts/check-test-plan/report.js';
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

const PLAN = `| B1  | It opens. |

| One key | open | AA-1 |
`;
const runOf = (...statuses) => ({
  testResults: [
    { assertionResults: statuses.map((status, at) => ({ title: `AA-${at + 1} a case`, status })) },
  ],
});
const PASSED = runOf('passed', 'passed');

test('the table of cases is written from the tests and their run', () => {
  const { page, faults } = new Report(PLAN, [file], PASSED);
  expect(faults).toEqual([]);
  expect(page.split('\n')).toEqual(
    expect.arrayContaining([
      'Passed: 2 of 2. Black box: 2. White box: 0.',
      '| B1 | AA-1 | 1 of 1 |',
      '- `door(colour)`: A shut door.',
      "| AA-1 | `Door.open` | black | valid boundary: one key | `door('red').open(1)` | `{ isOpen: true }` | B1 | pass |",
      "| AA-2 | `Door.open` | black | invalid: no key | `door('red').open(0)` | throws `KeyError('No key.')` |  | pass |",
    ]),
  );
});

test('the table tells a case that failed from one that was not run', () => {
  const { page } = new Report(PLAN, [file], runOf('failed'));
  expect(page).toContain('| B1 | AA-1 | 0 of 1 |');
  expect(page).toMatch(/AA-1 .* FAIL \|\n\| AA-2 .* not run \|/);
});

test.each([
  ['a failed case', PLAN, runOf('passed', 'failed'), 'AA-2 did not pass.'],
  ['a skipped case', PLAN, runOf('passed', 'pending'), 'AA-2 did not pass.'],
  ['a case that was not run', PLAN, runOf('passed'), 'AA-2 did not pass.'],
  [
    'an unknown case',
    `${PLAN}See AA-12.`,
    PASSED,
    'The plan names AA-12, but there is no such case.',
  ],
  [
    'a requirement with no case',
    `| B2 | It shuts. |\n${PLAN}`,
    PASSED,
    'Requirement B2 has no case.',
  ],
  ['an unknown requirement', '', PASSED, 'AA-1 names requirement B1, which the plan lacks.'],
])('the test plan check reports %s', (_name, plan, run, fault) => {
  expect(new Report(plan, [file], run).faults).toEqual([fault]);
});

test('the test plan check reports an id that two files use', () => {
  const other = readCases('b.test.ts', `white.valid('AA-2 outside any describe', knock, 1);`);
  expect(new Report(PLAN, [file, other], PASSED).faults).toEqual(['Two cases have the id AA-2.']);
});

test('the test plan check wants both kinds of case for a function that branches', () => {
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
    'Door.open has no white-box case.',
    'Door.knock has no black-box case.',
  ]);
});
