import { expect, test } from '@jest/globals';
import { Bounds } from '../../src/core/bounds.js';
import { ArgumentError, BattleslugsError } from '../../src/core/errors.js';
import { Grid } from '../../src/core/grid.js';
import { Point } from '../../src/core/point.js';
import { Random, systemSeed } from '../../src/core/random.js';
import { percent, plural, printable, quote } from '../../src/core/text.js';

test('points add, subtract, compare and measure', () => {
  const point = new Point(3, -4);
  expect(String(point.plus(new Point(1, 2)))).toBe('(4, -2)');
  expect(String(point.minus(new Point(1, 2)))).toBe('(2, -6)');
  expect(point.squaredDistanceTo(new Point(1, 1))).toBe(29);
  const others = [new Point(3, -4), new Point(3, 4), new Point(0, -4)];
  expect(others.map((other) => point.equals(other))).toEqual([true, false, false]);
});

test('bounds include their edges', () => {
  const { min, max, width, height } = new Bounds([new Point(2, -1), new Point(-3, 5)]);
  expect([String(min), String(max), width, height]).toEqual(['(-3, -1)', '(2, 5)', 6, 7]);
});

test('a grid holds a value at each point, and refuses points outside it', () => {
  const grid = new Grid(3, 2, ({ x, y }) => x + 10 * y);
  grid.set(new Point(2, 1), 99);
  expect(grid.rows).toEqual([
    [0, 1, 2],
    [10, 11, 99],
  ]);
  expect(grid.get(new Point(0, 0))).toBe(0);
  for (const [x, y] of [
    [-1, 0],
    [0, -1],
    [3, 0],
    [0, 2],
  ]) {
    expect(() => grid.get(new Point(x, y))).toThrow('point must be inside the grid.');
  }
});

test('an argument error is typed, named and names the argument', () => {
  const error = new ArgumentError('x', 'an integer');
  expect(error).toBeInstanceOf(BattleslugsError);
  expect(error).toMatchObject({
    name: 'ArgumentError',
    argument: 'x',
    message: 'x must be an integer.',
  });
});

test('a seed gives the same stream in every release', () => {
  const random = new Random(1);
  expect([random.below(100), random.below(100), random.fraction(), random.nextSeed()]).toEqual([
    80, 56, 0.954038679599762, 174229108437812,
  ]);
});

test('each purpose has its own stream', () => {
  const streams = [[], ['deal', 0], ['deal', 1], [1, 23], [12, 3]].map((purpose) =>
    new Random(1, ...purpose).nextSeed(),
  );
  expect(new Set(streams).size).toBe(5);
  expect(systemSeed()).not.toBe(systemSeed());
});

test('random choices cover their range and no more', () => {
  const random = new Random(2);
  expect(new Set(Array.from({ length: 60 }, () => random.pick([...'abc'])))).toEqual(
    new Set('abc'),
  );
  expect(() => random.pick([])).toThrow('items must be a list of at least one.');
  expect(() => new Random(1.5)).toThrow('seed must be an integer.');
});

test('text for a terminal loses its control characters and keeps the rest', () => {
  expect(printable('a\x1b[2Jb\x9b\u202e\u2028\u2029\ud800\n')).toBe('a?[2Jb??????');
  expect(printable('Zoë 漢字🐌')).toBe('Zoë 漢字🐌');
  expect(quote('x'.repeat(24))).toBe(`"${'x'.repeat(24)}"`);
  expect(quote('\x07'.repeat(25))).toBe(`"${'?'.repeat(24)}..."`);
});

test('counts and fractions read naturally', () => {
  expect([0, 1, 2].map((count) => plural(count, 'shot'))).toEqual(['0 shots', '1 shot', '2 shots']);
  expect(percent(0.3521)).toBe('35.2%');
});
