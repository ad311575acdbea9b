import { expect, test } from '@jest/globals';
import { SlugError } from '../../../src/core/battleslugs/errors.js';
import { selfAvoidingWalks, Shape } from '../../../src/core/battleslugs/shape.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Random } from '../../../src/core/random.js';
import { sq } from '../../support/boards.js';

const setOf = (points) => points.map(String).sort().join();

test('walks of one to four steps number 8, 56, 368 and 2,336', () => {
  expect([1, 2, 3, 4].map((steps) => selfAvoidingWalks(steps).length)).toEqual([8, 56, 368, 2336]);
});

test('the shapes have 541 outlines and 48,452 places on an empty board', () => {
  const outlines = new Map(
    Shape.all().map((shape) => [
      setOf(shape.offsets.map((at) => at.minus(shape.bounds.min))),
      shape,
    ]),
  );
  const spots = [...outlines.values()].flatMap((shape) => Slug.freeSpots(shape, [], 12));
  expect(outlines.size).toBe(541);
  expect(new Set(spots.map((slug) => setOf(slug.squares))).size).toBe(48_452);
});

test('the generator gives every shape, none but those, and favours none', () => {
  const random = new Random(1);
  const expected = 20;
  const counts = new Map(Shape.all().map((shape) => [String(shape), 0]));
  for (let draw = 0; draw < 2336 * expected; draw++) {
    const key = String(Shape.random(random));
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquared = [...counts.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  expect(counts.size).toBe(2336);
  expect(Math.min(...counts.values())).toBeGreaterThan(0);
  // Three standard deviations above the mean, for 2,335 degrees of freedom.
  expect(chiSquared).toBeLessThan(2335 + 3 * Math.sqrt(2 * 2335));
});

test('a deal is five shapes, the same for the same seed', () => {
  expect(Shape.deal(5, new Random(1)).map(String)).toEqual([
    'S SE N NE',
    'NE N N N',
    'N SE NE W',
    'SW S S SE',
    'NW NW W SW',
  ]);
});

test('a shape turns clockwise about its head, and is never mirrored', () => {
  const shape = Shape.parse('N N NE W');
  expect(shape.rotations().map(String)).toEqual(['N N NE W', 'E E SE N', 'S S SW E', 'W W NW S']);
  expect(Shape.parse('S S SW E').isRotationOf(shape)).toBe(true);
  expect(Shape.parse('N N NW E').isRotationOf(shape)).toBe(false);
});

test('a shape of the wrong length, or that doubles back, is refused', () => {
  for (const text of ['N N N', 'N N N N N', 'N E S W', 'N N N UP', 'N N N constructor']) {
    expect(() => Shape.parse(text)).toThrow(`"${text}" is not the shape of a slug.`);
  }
});

test('a slug prints and parses both ways, and its diagonals may cross', () => {
  const slug = Slug.parse('A1 B2 B1 A2 A3', 12);
  expect([String(slug), String(slug.shape), slug.head.name]).toEqual([
    'A1 B2 B1 A2 A3',
    'SE N SW S',
    'A1',
  ]);
});

test('a slug with a gap, a repeat or the wrong length is refused', () => {
  for (const text of ['A1 A2 A3 A4 A6', 'A1 A2 A1 B1 C1', 'A1 A2 A3 A4', 'A1 A2 A3 A4 A5 A6']) {
    expect(() => Slug.parse(text, 12)).toThrow(`"${text}" is not a chain of 5 different squares.`);
  }
});

test('a slug may reach the edge but not hang over it', () => {
  const east = Shape.parse('E E E E');
  expect(String(new Slug(east, sq('H12')))).toBe('H12 I12 J12 K12 L12');
  expect(() => new Slug(east, sq('I12'))).toThrow(SlugError);
  expect(() => new Slug(east, sq('I12'))).toThrow(
    'With its head on I12 the slug would hang off the board.',
  );
});

test('a slug aimed past an edge is pushed back on to the board', () => {
  const near = (shape, cell) => Slug.near(Shape.parse(shape), sq(cell)).head.name;
  expect(near('SE SE SE SE', 'L12')).toBe('H8');
  expect(near('NW NW NW NW', 'A1')).toBe('E5');
  expect(near('NE NE NE NE', 'F6')).toBe('F6');
});

test('free spots avoid every other slug', () => {
  const others = [Slug.parse('A1 B1 C1 D1 E1', 12), Slug.parse('H12 I12 J12 K12 L12', 12)];
  expect(Slug.freeSpots(Shape.parse('E E E E'), others, 12)).toHaveLength(96 - 5 - 5);
});
