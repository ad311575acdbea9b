/**
 * A shape is written as its four compass steps from the head, and a slug as its squares, head
 * first. The board is 12×12 unless a size is given.
 */
import { describe } from '@jest/globals';
import { SlugError, SquareError } from '../../../src/core/battleslugs/errors.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Random } from '../../../src/core/random.js';
import { sq } from '../../support/boards.js';
import { black, white } from '../../support/cases.js';
import { allShapes } from '../../support/shapes.js';

const setOf = (points) => points.map(String).sort().join();

/** The shape with these steps from its head. */
const shape = (steps) => Shape.parse(steps);

/** The slug on these squares of the 12×12 board, head first. */
const slug = (squares) => Slug.parse(squares, 12);

/** One shape for each different outline. */
function outlines() {
  const outlineOf = ({ offsets, bounds }) => setOf(offsets.map((at) => at.minus(bounds.min)));
  return [...new Map(allShapes().map((one) => [outlineOf(one), one])).values()];
}

/** A stand-in for `Random`, which picks these steps in order. */
function rigged(text) {
  const steps = text.split(' ');
  return { pick: () => steps.shift() };
}

/** Draws random shapes, and says how many differ, and whether chi-squared is within three standard deviations of an even spread. */
function census(draws) {
  const random = new Random(1);
  const counts = new Map();
  for (let draw = 0; draw < draws; draw++) {
    const key = String(Shape.random(random));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const [mean, freedom] = [draws / counts.size, counts.size - 1];
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - mean) ** 2 / mean, 0);
  return {
    shapes: counts.size,
    isEven: Math.abs(chiSquared - freedom) < 3 * Math.sqrt(2 * freedom),
  };
}

describe('Shape.from', () => {
  /** All 4,096 walks of four steps are tried. How many make a shape? */
  black.valid(
    'SL-1 every shape, as counted in OEIS A272763',
    () => allShapes().length,
    2336,
    'B12',
  );
  /** How many different outlines do all the shapes have? */
  black.valid('SL-4 their outlines', () => outlines().length, 541, 'B12');
  /** A shape is made from the steps E, SE, S and W. Where are its segments, from the head? */
  black.valid(
    'SL-5 four steps make five segments',
    () => Shape.from(['E', 'SE', 'S', 'W']),
    {
      offsets: ['(0, 0)', '(1, 0)', '(2, 1)', '(2, 2)', '(1, 2)'],
      bounds: { width: 3, height: 3 },
    },
    'B3',
  );
  /** What shape do three steps north make? */
  black.invalid('SL-6 boundary: three steps', () => Shape.from(['N', 'N', 'N']), undefined, 'B3');
  /** What shape do five steps north make? */
  black.invalid(
    'SL-7 boundary: five steps',
    () => Shape.from(['N', 'N', 'N', 'N', 'N']),
    undefined,
    'B3',
  );
  /** What shape do the steps N, E, S and W make? */
  black.invalid(
    'SL-8 a walk that comes back to its head',
    () => Shape.from(['N', 'E', 'S', 'W']),
    undefined,
    'B12',
  );
  /** What shape does an empty list of steps make? */
  white.invalid('SL-43 no step, so only the test of length fails', () => Shape.from([]), undefined);
});

describe('Shape.parse, Shape.toString', () => {
  black.valid('SL-9 text is read and written back', () => Shape.parse('E SE S W'), {
    steps: ['E', 'SE', 'S', 'W'],
    toString: 'E SE S W',
  });
  black.invalid(
    'SL-10 an unknown step',
    () => Shape.parse('N N N UP'),
    new SlugError('"N N N UP" is not the shape of a slug.'),
  );
  white.invalid(
    'SL-11 a step that every object inherits',
    () => Shape.parse('N N N valueOf'),
    new SlugError('"N N N valueOf" is not the shape of a slug.'),
  );
  white.invalid(
    'SL-12 known steps that make no shape',
    () => Shape.parse('N S N S'),
    new SlugError('"N S N S" is not the shape of a slug.'),
  );
});

describe('Shape.random', () => {
  /**
   * 46,720 shapes are drawn at random. How many differ, and is chi-squared within three standard
   * deviations of an even spread?
   */
  black.valid(
    'SL-13 every shape, and none favoured',
    () => census(46_720),
    { shapes: 2336, isEven: true },
    'B12',
  );
  /** The random steps come up N, E, S, W, and then E four times. Which shape is dealt? */
  white.valid(
    'SL-14 a walk that uses a square twice is drawn again from the start',
    () => Shape.random(rigged('N E S W E E E E')),
    'E E E E',
  );
});

describe('Shape.deal', () => {
  /** Five shapes are dealt with seed 1. */
  black.valid(
    'SL-15 a seed',
    () => Shape.deal(5, new Random(1)),
    ['S SE N NE', 'NE N N N', 'N SE NE W', 'SW S S SE', 'NW NW W SW'],
    'B2',
  );
  /** Five shapes are dealt with seed 1, and five with seed 2. Are they the same? */
  black.valid(
    'SL-16 another seed',
    () => Shape.deal(5, new Random(2)).join() === Shape.deal(5, new Random(1)).join(),
    false,
    'B2',
  );
});

describe('Shape.rotated, Shape.rotations', () => {
  /** The shape N N NE W is given no, one, two and three quarter turns. */
  black.valid(
    'SL-17 four turns, clockwise',
    () => shape('N N NE W').rotations(),
    ['N N NE W', 'E E SE N', 'S S SW E', 'W W NW S'],
    'B13',
  );
  /** The shape NW NW W W is given a quarter turn. */
  white.valid(
    'SL-18 the list of directions wraps round',
    () => shape('NW NW W W').rotated(),
    'NE NE N N',
  );
});

describe('Shape.isRotationOf', () => {
  /** Is the shape S S SW E a rotation of N N NE W? */
  black.valid(
    'SL-19 a half turn',
    () => shape('S S SW E').isRotationOf(shape('N N NE W')),
    true,
    'B13',
  );
  /** Is the shape N N NW E a rotation of N N NE W? */
  black.invalid(
    'SL-20 a mirror image',
    () => shape('N N NW E').isRotationOf(shape('N N NE W')),
    false,
    'B13',
  );
});

describe('Shape.upright', () => {
  /** Every shape is set upright, before and after a quarter turn. Are the two always the same? */
  black.valid(
    'SL-21 every rotation of a shape gives the same result',
    () => allShapes().every((it) => `${it.upright()}` === `${it.rotated().upright()}`),
    true,
    'B20',
  );
  /** The shape E S S S is set upright. */
  white.valid(
    'SL-22 the rotation of least height is chosen',
    () => shape('E S S S').upright(),
    'N E E E',
  );
  /** The shape SW SW SW SW is set upright. */
  white.valid(
    'SL-23 equal heights are decided alphabetically',
    () => shape('SW SW SW SW').upright(),
    'NE NE NE NE',
  );
});

describe('new Slug, Slug.fits', () => {
  /** A straight slug that runs east has its head put on H12. */
  black.valid(
    'SL-24 boundary: up to the edge',
    () => new Slug(shape('E E E E'), sq('H12')),
    { head: 'H12', squares: ['H12', 'I12', 'J12', 'K12', 'L12'] },
    'B3 B14',
  );
  /** A straight slug that runs east has its head put on I12. */
  black.invalid(
    'SL-25 boundary: one past the edge',
    () => new Slug(shape('E E E E'), sq('I12')),
    new SlugError('With its head on I12 the slug would hang off the board.'),
    'B14',
  );
  /** The shape N E E S has its head put on A1. */
  white.invalid(
    'SL-26 the loop finds a segment off the board between head and tail',
    () => new Slug(shape('N E E S'), sq('A1')),
    new SlugError('With its head on A1 the slug would hang off the board.'),
  );
});

describe('Slug.near', () => {
  /** The shape NE NE NE NE is put as near as it fits to F6. Where is its head? */
  black.valid(
    'SL-27 it fits where it is wanted',
    () => Slug.near(shape('NE NE NE NE'), sq('F6')).head,
    'F6',
  );
  /** The shape NW NW NW NW is put as near as it fits to A1. Where is its head? */
  white.valid(
    'SL-28 it is shifted in from the top left',
    () => Slug.near(shape('NW NW NW NW'), sq('A1')).head,
    'E5',
  );
  /** The shape SE SE SE SE is put as near as it fits to L12. Where is its head? */
  white.valid(
    'SL-29 it is shifted in from the bottom right',
    () => Slug.near(shape('SE SE SE SE'), sq('L12')).head,
    'H8',
  );
  /** The shape NE NE NE NE is put as near as it fits to L1. Where is its head? */
  white.valid(
    'SL-30 it is shifted in along both axes',
    () => Slug.near(shape('NE NE NE NE'), sq('L1')).head,
    'H5',
  );
});

describe('Slug.freeSpots', () => {
  /** Every outline is put in every place on an empty board. How many sets of squares is that? */
  black.valid(
    'SL-31 every set of squares on an empty board',
    () => outlines().flatMap((it) => Slug.freeSpots(it, [], 12)).length,
    48_452,
    'B12',
  );
  /** Slugs lie on A1 to E1 and on A9 to E9. How many places are left for the shape E E E E? */
  black.valid(
    'SL-32 two slugs each take 5 of 96',
    () =>
      Slug.freeSpots(shape('E E E E'), [slug('A1 B1 C1 D1 E1'), slug('A9 B9 C9 D9 E9')], 12).length,
    86,
    'B5',
  );
});

describe('Slug.parse, Slug.toString', () => {
  /** A slug is made on A1, B2, B1, A2 and A3. */
  black.valid(
    'SL-33 diagonals that cross',
    () => Slug.parse('A1 B2 B1 A2 A3', 12),
    { shape: 'SE N SW S', toString: 'A1 B2 B1 A2 A3' },
    'B12',
  );
  /** A slug is made on A1, A2, A3, A4 and A6. */
  black.invalid(
    'SL-34 a gap',
    () => Slug.parse('A1 A2 A3 A4 A6', 12),
    new SlugError('"A1 A2 A3 A4 A6" is not a chain of 5 different squares.'),
    'B3',
  );
  /** A slug is made on A1 to A4. */
  black.invalid(
    'SL-35 boundary: four squares',
    () => Slug.parse('A1 A2 A3 A4', 12),
    new SlugError('"A1 A2 A3 A4" is not a chain of 5 different squares.'),
    'B3',
  );
  /** A slug is made on A1 to A6. */
  black.invalid(
    'SL-36 boundary: six squares',
    () => Slug.parse('A1 A2 A3 A4 A5 A6', 12),
    new SlugError('"A1 A2 A3 A4 A5 A6" is not a chain of 5 different squares.'),
    'B3',
  );
  /** A slug is made on A5 to A9 of the 8×8 board. */
  black.invalid(
    'SL-37 a square off the board',
    () => Slug.parse('A5 A6 A7 A8 A9', 8),
    new SquareError('There is no row "9": rows run from 1 to 8.'),
    'B14',
  );
  /** A slug is made on A1, A2, A1, B1 and C1. */
  black.invalid(
    'SL-38 a square used twice',
    () => Slug.parse('A1 A2 A1 B1 C1', 12),
    new SlugError('"A1 A2 A1 B1 C1" is not a chain of 5 different squares.'),
    'B12',
  );
  /** A slug is made on A1 alone. */
  white.invalid(
    'SL-44 one square, so the loop over steps never runs',
    () => Slug.parse('A1', 12),
    new SlugError('"A1" is not a chain of 5 different squares.'),
  );
});

describe('Slug.covers, Slug.sharedWith', () => {
  /** Does the slug on A1 to E1 cover E1? */
  black.valid('SL-39 its tail', () => slug('A1 B1 C1 D1 E1').covers(sq('E1')), true);
  /** Does the slug on A1 to E1 cover F1? */
  black.valid('SL-40 past its tail', () => slug('A1 B1 C1 D1 E1').covers(sq('F1')), false);
  /** Which is the first square that the slug on A1 to E1 shares with D1 C1 C2 C3 C4? */
  black.valid(
    'SL-41 slugs that overlap',
    () => slug('A1 B1 C1 D1 E1').sharedWith(slug('D1 C1 C2 C3 C4')),
    'C1',
  );
  /** Which square does the slug A1 B2 C3 D4 E5 share with B1 A2 A3 A4 A5? */
  black.valid(
    'SL-42 slugs that cross between squares',
    () => slug('A1 B2 C3 D4 E5').sharedWith(slug('B1 A2 A3 A4 A5')),
    undefined,
    'B14',
  );
});
