import { expect, test } from '@jest/globals';
import { parOf } from '../../../src/battleslugs/computer/par.js';
import { simulatedBoard, Simulation } from '../../../src/battleslugs/computer/simulation.js';
import {
  histogram,
  mean,
  quantile,
  standardError,
} from '../../../src/battleslugs/computer/statistics.js';
import { OutOfOrderError } from '../../../src/core/battleslugs/errors.js';
import { QUICK, STANDARD, Variant } from '../../../src/core/battleslugs/variant.js';

function play(level, habit, games, now = () => 0, variant = STANDARD) {
  const simulation = new Simulation({ level, habit, seed: 1, variant }, now);
  while (simulation.played < games) simulation.playOne();
  return simulation.summary();
}

test('a simulation sums up its games, and times shots by the clock it is given', () => {
  let clock = 0;
  const summary = play('medium', 'uniform', 2, () => (clock += 3));
  const { min, max } = summary;
  expect(summary).toEqual({
    level: 'medium',
    habit: 'uniform',
    size: 12,
    shapes: 'hidden',
    seed: 1,
    games: 2,
    mean: (min + max) / 2,
    standardError: (max - min) / 2,
    median: (min + max) / 2,
    min,
    max,
    histogram: histogram([min, max]),
    msPerShot: { mean: 3, p99: 3 },
  });
  expect(clock).toBe((min + max) * 6);
});

test('on a small board each level beats the one below, and open shapes help hard', () => {
  const shots = (level, shapes) =>
    play(level, 'uniform', 4, () => 0, new Variant({ size: 8, shapes })).mean;
  const means = [
    ...['easy', 'medium', 'hard'].map((level) => shots(level, 'hidden')),
    shots('hard', 'open'),
  ];
  expect(means).toEqual(means.toSorted((a, b) => b - a));
  expect(means[3]).toBeLessThan(28);
});

test('a simulated nemesis has seen earlier boards of the habit, and beats hard on it', () => {
  const shots = (level) => play(level, 'edge', 3, () => 0, new Variant({ size: 8 })).mean;
  expect(shots('nemesis')).toBeLessThan(shots('hard') - 2);
});

test('a simulated board depends only on the habit, the seed and the number of the game', () => {
  const board = (...key) => simulatedBoard(...key, STANDARD).slugs.join();
  expect(board('edge', 1, 3)).toBe(board('edge', 1, 3));
  const others = [
    board('edge', 1, 3),
    board('side', 1, 3),
    board('edge', 2, 3),
    board('edge', 1, 4),
  ];
  expect(new Set(others).size).toBe(4);
});

test('a par is the same on every machine, since people compare their cards', () => {
  expect([0, 1].map((game) => parOf(simulatedBoard('uniform', 1, game, QUICK), QUICK))).toEqual([
    27, 27,
  ]);
});

test('there is no summary before the first game', () => {
  expect(() => play('easy', 'uniform', 0)).toThrow(OutOfOrderError);
});

test('the statistics match figures worked by hand', () => {
  const values = [100, 9, 20, 31];
  expect(mean(values)).toBe(40);
  expect(standardError(values)).toBeCloseTo(Math.sqrt(5042 / 3) / 2);
  expect([0, 0.5, 1].map((fraction) => quantile(values, fraction))).toEqual([9, 25.5, 100]);
  expect([standardError([7]), quantile([7], 0.99)]).toEqual([0, 7]);
});

test('the histogram has bars five shots wide, and keeps the empty ones between', () => {
  expect(histogram([64, 60, 70])).toEqual([
    { from: 60, to: 64, games: 2 },
    { from: 65, to: 69, games: 0 },
    { from: 70, to: 74, games: 1 },
  ]);
});
