import { expect, test } from '@jest/globals';
import { readCases } from '../../scripts/check-test-plan/cases.js';
import { faultsIn } from '../../scripts/check-test-plan/faults.js';
import { gapsIn } from '../../scripts/check-test-plan/gaps.js';
import { Report } from '../../scripts/check-test-plan/report.js';
import { runCase } from '../support/cases.js';
import { inWords } from '../support/wording.js';
import { modelOf } from './model.js';

const file = readCases(
  'a.test.ts',
  `/** Every door starts shut. */
  import { Door } from '../src/door.js';
  const door = (colour) => new Door(colour);
  describe('Door.open', () => {
    /**
     * A red door is given one key.
     * Is it open?
     */
    black.valid('AA-1 boundary: one key', () => door('red').open(1), { isOpen: true }, 'B1');
    black.invalid('AA-2 no key', () => new Door({ door: 1 }).open(
      0,
    ), new KeyError('No key.'));
  });`,
);

const PLAN = `**Result:**

| B1  | It opens. |

| AA-1 |
`;
const logOf = (...results) =>
  results
    .map((actual, at) => ({
      id: `AA-${at + 1}`,
      expected: 'yes',
      actual,
      passed: actual === 'yes',
    }))
    .map((result) => `${JSON.stringify(result)}\n`)
    .join('');
const PASSED = logOf('yes', 'yes');

test("the plan's rows are filled in from the tests and their run", () => {
  const report = new Report(PLAN, [file], PASSED);
  expect(faultsIn(report)).toEqual([]);
  expect(report.planPage.split(/\n+/)).toEqual([
    '**Result:** On this page, 1 of 1 cases pass (1 black box, 0 white box). In all, 2 of 2 cases pass (2 black box, 0 white box).',
    '| <a id="b1"></a>[B1](test-cases.md#b1) | It opens. | black: [AA-1](#aa-1) | 1 of 1 |',
    '| <a id="aa-1"></a>[AA-1](test-cases.md#aa-1) | [B1](#b1) | black | valid boundary: one key | A red door is given one key. Is it open? | yes | yes | pass |',
    '',
  ]);
});

test('a plan that is filled in stays as it is, until a result or a cell changes', () => {
  const { planPage } = new Report(PLAN, [file], PASSED);
  const rewritten = (plan, log) => new Report(plan, [file], log).planPage;
  expect(rewritten(planPage, PASSED)).toBe(planPage);
  expect(rewritten(planPage.replace('yes | pass', 'no | pass'), PASSED)).toBe(planPage);
  expect(rewritten(planPage, logOf('no'))).toContain('| yes | no | FAIL |');
});

test('a row whose case names no requirement gives its function', () => {
  const { planPage } = new Report('| AA-2 |', [file], PASSED);
  expect(planPage).toContain('#aa-2) | `Door.open` | black |');
});

test('the page of cases has every case, and tells one that failed from one that was not run', () => {
  expect(new Report(PLAN, [file], logOf('no')).casesPage.split('\n')).toEqual(
    expect.arrayContaining([
      '| <a id="b1"></a>[B1](test-plan.md#b1) | [AA-1](#aa-1) | 0 of 1 |',
      'Every door starts shut.',
      '| <a id="aa-1"></a>AA-1 | `Door.open` | [B1](test-plan.md#b1) | black | valid boundary: one key | A red door is given one key. Is it open? | yes | no | FAIL |',
      '| <a id="aa-2"></a>AA-2 | `Door.open` |  | black | invalid: no key | `new Door({ door: 1 }).open(0)` |  |  | not run |',
    ]),
  );
});

test.each([
  ['a failed case', PLAN, logOf('yes', 'no'), 'AA-2 did not pass.'],
  ['a case that was not run', PLAN, logOf('yes'), 'AA-2 did not pass.'],
  [
    'an unknown case',
    `${PLAN}See AA-12.`,
    PASSED,
    'The plan names AA-12, but there is no such case.',
  ],
  [
    'a row for an unknown case',
    `${PLAN}| AA-3 |`,
    PASSED,
    'The plan names AA-3, but there is no such case.',
  ],
  [
    'a requirement whose case has no row',
    '| B1 | It opens. |',
    PASSED,
    'Requirement B1 has no case in the plan.',
  ],
  ['an unknown requirement', '', PASSED, 'AA-1 names requirement B1, which the plan lacks.'],
])('the test plan check reports %s', (_name, plan, log, fault) => {
  expect(faultsIn(new Report(plan, [file], log))).toEqual([fault]);
});

const WORDS = 'AA-3 needs a doc comment above it that gives its input in words.';
test.each([
  [`white.valid('AA-2 a second use', () => 1, 1);`, 'Two cases have the id AA-2.'],
  [`white.valid('AA-3 a rule', () => 1, 1, 'B1');`, 'AA-3 tests rule B1, so it is black box.'],
  [`const one = 1; black.valid('AA-3 a helper', () => one, 1);`, WORDS],
  [`import { one } from './one.js'; black.valid('AA-3 a helper', () => one(), 1);`, WORDS],
  [`black.valid('AA-3 a function', () => { return 1; }, 1);`, WORDS],
])('the test plan check refuses %s', (code, fault) => {
  const files = [file, readCases('b.test.ts', code)];
  expect(faultsIn(new Report(PLAN, files, logOf('yes', 'yes', 'yes')))).toEqual([fault]);
});

const refuse = () => Promise.reject(new RangeError('No.'));
test.each([
  [() => ({ getX: () => 2, y: 5 }), { getX: 2 }, ['x: 2', 'x: 2', true]],
  [() => ({ getX: () => 3 }), { getX: 2 }, ['x: 2', 'x: 3', false]],
  [() => '2', 2, ['2', '2', false]],
  [refuse, 2, ['2', 'throws `RangeError`: No.', false]],
  [() => 2, new Error('No.'), ['throws `Error`: No.', '2', false]],
  [refuse, new TypeError('No.'), ['throws `TypeError`: No.', 'throws `RangeError`: No.', false]],
])(
  'a case records what really came of it: %#',
  async (input, wanted, [expected, actual, passed]) => {
    const records = [];
    const [{ status }] = await Promise.allSettled([
      runCase(input, wanted, (one) => records.push(one)),
    ]);
    expect([records, status]).toEqual([
      [{ expected, actual, passed }],
      passed ? 'fulfilled' : 'rejected',
    ]);
  },
);

test.each([
  [[1, true, undefined, [], 'B7', ''], '1<br>yes<br>none<br>none<br>B7<br>“”'],
  [['A1', '(1, -2)'], 'A1, (1, -2)'],
  [{ getMaxHealth: 1, shots: { toShots: [1, 2] } }, 'max health: 1<br>shots: (shots: (1, 2))'],
  ['a|*b*\n\x1b\u200d', '“a\\|\\*b\\*<br>⟨U+1B⟩⟨U+200D⟩”'],
  [{ moves: { length: 2 } }, 'moves: 2'],
  [{ squares: ['B1'] }, 'squares: B1'],
  [null, 'null'],
])('%j is put into words', (value, words) => {
  expect(inWords(value)).toBe(words);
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
