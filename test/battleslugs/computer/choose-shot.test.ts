import { expect, jest, test } from '@jest/globals';
import { stepsBetween } from '../../../src/battleslugs/computer/distances.js';
import { chooseShot, slugChances } from '../../../src/battleslugs/computer/library.js';
import { aimAt, LEVELS } from '../../../src/battleslugs/computer/shooters.js';
import {
  ImpossibleHistoryError,
  OutOfOrderError,
  RepeatedShotError,
  SquareError,
} from '../../../src/core/battleslugs/errors.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { ArgumentError } from '../../../src/core/errors.js';
import { historyOf, pictured, written } from './histories.js';

const SEEDS = [1, 2, 3, 4, 5, 6];
const DEAD_ROW = ['xxxxK', ''];
const FOUR_DEAD = [...DEAD_ROW, ...DEAD_ROW, ...DEAD_ROW, ...DEAD_ROW];

const isBeside = (a: string, b: string) =>
  stepsBetween(Square.parse(a, 12), Square.parse(b, 12)) === 1;

test('a seed always gives the same shot', () => {
  const shots = written('F6 C3:hit D4');
  expect(LEVELS.map((level) => chooseShot(level, shots, 42))).toEqual(['B2', 'B2', 'C2']);
});

test('without a seed the shots vary', () => {
  const shots = Array.from({ length: 8 }, () => chooseShot('easy', []));
  expect(new Set(shots).size).toBeGreaterThan(1);
});

test('hard does not open every game on the same square', () => {
  expect(new Set(SEEDS.map((seed) => chooseShot('hard', [], seed))).size).toBeGreaterThan(2);
});

test('every level follows up a fresh hit', () => {
  for (const level of LEVELS) {
    expect(isBeside(chooseShot(level, written('A1 H8:hit'), 1), 'H8')).toBe(true);
  }
});

test('easy forgets an old hit that medium remembers', () => {
  const shots = written('H8:hit A1 A2 A3 A4 A5 A6 A7 A8');
  const followsUp = (level) =>
    SEEDS.every((seed) => isBeside(chooseShot(level, shots, seed), 'H8'));
  expect(followsUp('easy')).toBe(false);
  expect(followsUp('medium')).toBe(true);
});

test('medium leaves a dead slug for a wounded one', () => {
  const shots = written('J9:hit A1:hit B1:hit C1:hit D1:hit E1:kill');
  for (const seed of SEEDS) expect(isBeside(chooseShot('medium', shots, seed), 'J9')).toBe(true);
});

test('hard fires at the one square that must hold a slug', () => {
  expect(chooseShot('hard', pictured(...FOUR_DEAD, '.xx.x.#.....'), 1)).toBe('D9');
});

test('every level fires at the last square left', () => {
  for (const level of LEVELS) {
    expect(chooseShot(level, pictured(...FOUR_DEAD, 'xx.xx'), 1)).toBe('C9');
  }
});

test('there is no shot to choose once all five slugs are dead', () => {
  for (const level of LEVELS) {
    expect(() => chooseShot(level, pictured(...FOUR_DEAD, 'xxxxK.'))).toThrow(OutOfOrderError);
  }
});

test('every level refuses a history that no board could give', () => {
  const scattered = written('A1:hit C1:hit E1:hit G1:hit I1:kill');
  for (const level of LEVELS) {
    expect(() => chooseShot(level, scattered)).toThrow(ImpossibleHistoryError);
    expect(() => chooseShot(level, written('A1:kill'))).toThrow(ImpossibleHistoryError);
  }
});

test('squares in a history may be written as people type them', () => {
  const typed = [{ cell: ' 3c ', result: 'hit' } as const];
  expect(chooseShot('hard', typed, 1)).toBe(chooseShot('hard', written('C3:hit'), 1));
});

test('a bad level, seed, list or entry is refused by name', () => {
  const calls = [
    [['expert', []], 'level must be one of easy, medium, hard.'],
    [['toString', []], 'level must be one of easy, medium, hard.'],
    [['easy', [], 1.5], 'seed must be an integer.'],
    [['easy', [], '1'], 'seed must be an integer.'],
    [['easy', [], null], 'seed must be an integer.'],
    [['easy'], 'shots must be an array.'],
    [['easy', 'A1'], 'shots must be an array.'],
    [['easy', [null]], 'shots[0].cell must be a string such as "B7".'],
    [['easy', new Array(1e9)], 'shots[0].cell must be a string such as "B7".'],
    [['easy', [{ cell: 7, result: 'hit' }]], 'shots[0].cell must be a string such as "B7".'],
    [['easy', written('A1 A2:sunk')], 'shots[1].result must be one of miss, hit, kill.'],
  ];
  for (const [call, message] of calls) {
    expect(() => chooseShot(...call)).toThrow(ArgumentError);
    expect(() => chooseShot(...call)).toThrow(message);
  }
});

test('a history with a square off the board or fired at twice is refused', () => {
  expect(() => chooseShot('easy', written('M1'))).toThrow(SquareError);
  expect(() => chooseShot('easy', written('A1 a1'))).toThrow(RepeatedShotError);
});

const DEAL = ['E E E E', 'S S E E', 'SE SE SE SE'];
const EARLIER = ['A1 B1 C1 D1 E1', 'A3 A4 A5 B5 C5', 'D4 E5 F6 G7 H8'];

test('the size option sets the board, and how many slugs it holds', () => {
  for (const [size, segments] of [
    [8, 15],
    [10, 20],
  ]) {
    const chances = slugChances([], 1, { size });
    expect(chances.map((row) => row.length)).toEqual(Array(size).fill(size));
    expect(chances.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(segments);
  }
  expect(() => chooseShot('easy', written('I1'), 1, { size: 8 })).toThrow(SquareError);
});

test('hard works out a certain hit from open shapes, in any turn, order and spelling', () => {
  const shots = written('A1:hit B1:hit C1:hit D1:hit');
  expect(slugChances(shots, 1, { size: 8 })[0][4]).toBeLessThan(0.5);
  const shapes = ['SE SE SE SE', 'NE NE NE NE', ' n  n n n '];
  const blocked = [...shots, ...written('B2 C2 D2')];
  expect(slugChances(blocked, 1, { size: 8, shapes })[0][4]).toBe(1);
  expect(chooseShot('hard', blocked, 1, { size: 8, shapes })).toBe('E1');
});

test('a seed gives the same chances however an open deal is turned and ordered', () => {
  const [given, turned] = [
    ['E E E S', 'SE SE SE SE', 'N N E E'],
    ['E E S S', 'S S S W', 'NE NE NE NE'],
  ].map((shapes) => slugChances(written('D4'), 1, { size: 8, shapes }));
  expect(turned).toEqual(given);
});

test('every level refuses answers that the open shapes could not give', () => {
  const block = written('A1:hit B1:hit A2:hit B2:hit C1:kill');
  for (const level of LEVELS) {
    expect(chooseShot(level, block, 1, { size: 8 })).toMatch(/^[A-H][1-8]$/);
    expect(() => chooseShot(level, block, 1, { size: 8, shapes: DEAL })).toThrow(
      ImpossibleHistoryError,
    );
  }
});

test('hard with earlier boards is nemesis, and the other levels take no notice of them', () => {
  const options = { size: 8, earlier: Array(6).fill(EARLIER) };
  expect(EARLIER.join(' ').split(' ')).toContain(chooseShot('hard', [], 1, options));
  // The two corners are alike to a stranger, and this player always uses A1 and never H1.
  const [learnt, stranger] = [options, { size: 8 }].map((each) => slugChances([], 1, each)[0]);
  expect(learnt[0]).toBeGreaterThan(4 * stranger[0]);
  expect(learnt[7]).toBeLessThan(stranger[7]);
  expect(chooseShot('medium', [], 1, options)).toBe(chooseShot('medium', [], 1, { size: 8 }));
});

test('nemesis with no memory fires as hard does, and hard ignores a memory', () => {
  const history = historyOf(written('F6 C3'));
  const memory = [{ slugs: [Slug.parse('H12 I12 J12 K12 L12', 12)], shots: [] }];
  expect(aimAt('nemesis', history, 3)).toBe(aimAt('hard', history, 3, memory));
});

test('only the newest of very many earlier boards are read', () => {
  const earlier = Object.assign(
    new Array(1e9),
    Object.fromEntries(Array.from({ length: 12 }, (_, at) => [1e9 - 1 - at, EARLIER])),
  );
  expect(slugChances([], 1, { size: 8, earlier })).toEqual(
    slugChances([], 1, { size: 8, earlier: Array(12).fill(EARLIER) }),
  );
});

test('a bad option is refused by name', () => {
  const refusals = [
    [null, 'options must be an object.'],
    [8, 'options must be an object.'],
    [[], 'options must be an object.'],
    [{ size: '8' }, 'options.size must be one of 8, 10, 12.'],
    [{ shapes: 'open' }, 'options.shapes must be an array.'],
    [{ shapes: DEAL }, 'options.shapes must be 5 strings, one for each slug.'],
    [{ size: 8, shapes: [1, 2, 3] }, 'options.shapes must be 3 strings, one for each slug.'],
    [
      { size: 8, shapes: DEAL.with(1, 'E W E W') },
      'options.shapes must be valid: "E W E W" is not',
    ],
    [{ earlier: {} }, 'options.earlier must be an array.'],
    [{ size: 8, earlier: EARLIER }, 'options.earlier[0] must be an array.'],
    [
      { size: 8, earlier: [EARLIER, EARLIER.with(1, EARLIER[0])] },
      'options.earlier[1] must be valid: That would overlap',
    ],
    [{ size: 8, earlier: [EARLIER.with(0, 'E1 F1 G1 H1 I1')] }, 'There is no column "I"'],
  ];
  for (const [options, message] of refusals) {
    for (const call of [
      () => chooseShot('easy', [], 1, options),
      () => slugChances([], 1, options),
    ]) {
      expect(call).toThrow(ArgumentError);
      expect(call).toThrow(message);
    }
  }
});

test('a fault while reading an option is not blamed on the caller', () => {
  jest.spyOn(Shape, 'parse').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  expect(() => slugChances([], 1, { size: 8, shapes: DEAL })).toThrow(TypeError);
});
