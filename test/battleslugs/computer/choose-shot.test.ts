import { expect, test } from '@jest/globals';
import { chooseShot } from '../../../src/battleslugs/computer/library.js';
import { LEVELS } from '../../../src/battleslugs/computer/shooters.js';
import { stepsBetween } from '../../../src/battleslugs/computer/spacing.js';
import {
  ImpossibleHistoryError,
  OutOfOrderError,
  RepeatedShotError,
  SquareError,
} from '../../../src/core/battleslugs/errors.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { ArgumentError } from '../../../src/core/errors.js';
import { pictured, written } from './histories.js';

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
