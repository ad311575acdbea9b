/** The grid is 3 wide and 2 high, and holds x + 10y at each point. */
import { getEventListeners } from 'node:events';
import { describe } from '@jest/globals';
import { Bounds } from '../../src/core/bounds.js';
import { ArgumentError, BattleslugsError, RuleError } from '../../src/core/errors.js';
import { Grid } from '../../src/core/grid.js';
import { Point } from '../../src/core/point.js';
import { Random, systemSeed } from '../../src/core/random.js';
import { inWords, plural, printable, quote } from '../../src/core/text.js';
import { unlessAborted } from '../../src/core/waiting.js';
import { after, black, white } from '../support/cases.js';

/** A `Point`. */
const at = (x, y) => new Point(x, y);

/** A grid 3 wide and 2 high, which holds x + 10y at each point. */
const grid = () => new Grid(3, 2, ({ x, y }) => x + 10 * y);

/** The different values among 60 draws from one stream, in order. */
function drawn(draw) {
  const random = new Random(2);
  return [...new Set(Array.from({ length: 60 }, () => draw(random)))].sort();
}

/** Work that never ends. */
const never = () => new Promise(() => undefined);

/** A signal that has not fired. */
const quiet = () => new AbortController().signal;

/** A signal that fires with this reason once the wait has begun. */
function later(reason) {
  const controller = new AbortController();
  setImmediate(() => controller.abort(reason));
  return controller.signal;
}

/** How many listeners a signal still has after a wait for this work. */
async function listenersAfter(work) {
  const signal = quiet();
  await Promise.allSettled([unlessAborted(work, signal)]);
  return getEventListeners(signal, 'abort').length;
}

describe('new Point, Point.toString', () => {
  black.valid('CO-1 both coordinates are kept', () => new Point(3, -4), {
    x: 3,
    y: -4,
    toString: '(3, -4)',
  });
});

describe('Point.plus, Point.minus, Point.squaredDistanceTo', () => {
  /** What is (3, −4) plus (1, 2)? */
  black.valid('CO-2 a sum', () => at(3, -4).plus(at(1, 2)), '(4, -2)');
  /** What is (3, −4) minus (1, 2)? */
  black.valid('CO-3 a difference', () => at(3, -4).minus(at(1, 2)), '(2, -6)');
  /** What is the square of the distance from (3, −4) to (1, 1)? */
  black.valid('CO-4 a distance', () => at(3, -4).squaredDistanceTo(at(1, 1)), 29);
});

describe('Point.equals', () => {
  /** Does (3, −4) equal (3, −4)? */
  black.valid('CO-5 the same place', () => at(3, -4).equals(at(3, -4)), true);
  /** Does (3, −4) equal (0, −4)? */
  white.valid('CO-6 only x differs', () => at(3, -4).equals(at(0, -4)), false);
  /** Does (3, −4) equal (3, 4)? */
  white.valid('CO-7 only y differs', () => at(3, -4).equals(at(3, 4)), false);
});

describe('new Bounds', () => {
  /** What are the bounds of (−3, −1) and (2, 5)? */
  black.valid('CO-8 edges are included', () => new Bounds([at(-3, -1), at(2, 5)]), {
    width: 6,
    height: 7,
  });
  /** What are the bounds of (4, 4) alone? */
  black.valid('CO-9 boundary: one point', () => new Bounds([at(4, 4)]), { width: 1, height: 1 });
  /** What are the bounds of (2, 0), (0, 5), (−3, 0) and (0, −1)? */
  white.valid(
    'CO-10 each extreme comes from a different point',
    () => new Bounds([at(2, 0), at(0, 5), at(-3, 0), at(0, -1)]),
    { min: '(-3, -1)', max: '(2, 5)' },
  );
});

describe('new Grid', () => {
  /** The grid is made. */
  black.valid('CO-11 each point is filled', () => grid(), {
    width: 3,
    height: 2,
    rows: [
      [0, 1, 2],
      [10, 11, 12],
    ],
  });
  /** A grid 3 wide and 0 high is made. What are its rows? */
  black.valid('CO-12 boundary: no rows', () => new Grid(3, 0, () => 1).rows, []);
});

describe('Grid.contains', () => {
  /** Is (0, 0) in the grid? */
  black.valid('CO-13 boundary: the first point', () => grid().contains(at(0, 0)), true);
  /** Is (2, 1) in the grid? */
  black.valid('CO-14 boundary: the last point', () => grid().contains(at(2, 1)), true);
  /** Is (−1, 0) in the grid? */
  white.invalid('CO-15 boundary: only x ≥ 0 fails', () => grid().contains(at(-1, 0)), false);
  /** Is (0, −1) in the grid? */
  white.invalid('CO-16 boundary: only y ≥ 0 fails', () => grid().contains(at(0, -1)), false);
  /** Is (3, 0) in the grid? */
  white.invalid('CO-17 boundary: only x < width fails', () => grid().contains(at(3, 0)), false);
  /** Is (0, 2) in the grid? */
  white.invalid('CO-18 boundary: only y < height fails', () => grid().contains(at(0, 2)), false);
});

describe('Grid.get', () => {
  /** The grid is read at (2, 1). */
  black.valid('CO-19 a point inside', () => grid().get(at(2, 1)), 12);
  /** The grid is read at (3, 0). */
  white.invalid(
    'CO-20 the row exists, but not the column',
    () => grid().get(at(3, 0)),
    new ArgumentError('point', 'inside the grid'),
    'G2',
  );
});

describe('Grid.set', () => {
  /** 99 is written at (2, 1). What are the rows? */
  black.valid(
    'CO-21 only that point changes',
    () => after(grid(), (it) => it.set(at(2, 1), 99)).rows,
    [
      [0, 1, 2],
      [10, 11, 99],
    ],
  );
  /** 99 is written at (3, 0). */
  white.invalid(
    'CO-22 the guard keeps a row from growing',
    () => grid().set(at(3, 0), 99),
    new ArgumentError('point', 'inside the grid'),
  );
});

describe('new BattleslugsError, new ArgumentError', () => {
  black.valid(
    'CO-23 the argument is named',
    () => new ArgumentError('x', 'an integer'),
    { argument: 'x', message: 'x must be an integer.' },
    'G2',
  );
  /** Does `ArgumentError` extend `BattleslugsError`, and does `RuleError`? */
  black.valid(
    'CO-24 one base class for every error',
    () => [ArgumentError, RuleError].map((it) => it.prototype instanceof BattleslugsError),
    [true, true],
    'G2',
  );
  white.valid(
    "CO-25 the name is the subclass's, through new.target",
    () => new ArgumentError('x', 'odd').name,
    'ArgumentError',
  );
});

describe('new Random', () => {
  black.valid(
    'CO-26 one seed, one stream',
    () => new Random(7).nextSeed() === new Random(7).nextSeed(),
    true,
  );
  black.valid(
    'CO-27 another purpose, another stream',
    () => new Random(7, 'deal').nextSeed() === new Random(7, 'aim').nextSeed(),
    false,
  );
  black.invalid('CO-28 a fraction', () => new Random(1.5), new ArgumentError('seed', 'an integer'));
  white.invalid(
    'CO-29 boundary: the first unsafe integer',
    () => new Random(2 ** 53),
    new ArgumentError('seed', 'an integer'),
  );
  white.valid(
    'CO-30 purposes are kept apart when joined',
    () => new Random(1, 1, 23).nextSeed() === new Random(1, 12, 3).nextSeed(),
    false,
  );
});

describe('Random.below, Random.fraction, Random.nextSeed', () => {
  /** 60 whole numbers below 3 are drawn. Which come up? */
  black.valid('CO-31 the whole range and no more', () => drawn((it) => it.below(3)), [0, 1, 2]);
  /** 60 whole numbers below 1 are drawn. Which come up? */
  black.valid('CO-32 boundary: a limit of 1', () => drawn((it) => it.below(1)), [0]);
  /** 60 fractions are drawn. Which quarters of 0 to 1 do they fall in, counting from 0? */
  black.valid(
    'CO-33 fractions fill 0 to 1',
    () => drawn((it) => Math.floor(4 * it.fraction())),
    [0, 1, 2, 3],
  );
  /** Seed 1 gives two numbers below 100, a fraction and a new seed. */
  white.valid(
    'CO-34 the stream that saved games rely on',
    () =>
      [new Random(1)].flatMap((it) => [it.below(100), it.below(100), it.fraction(), it.nextSeed()]),
    [80, 56, 0.954038679599762, 174229108437812],
  );
});

describe('Random.pick', () => {
  /** One of a, b and c is picked 60 times. Which come up? */
  black.valid('CO-35 every item comes up', () => drawn((it) => it.pick(['a', 'b', 'c'])), [
    'a',
    'b',
    'c',
  ]);
  white.invalid(
    'CO-36 the guard, at no items',
    () => new Random(1).pick([]),
    new ArgumentError('items', 'a list of at least one'),
  );
});

describe('systemSeed', () => {
  black.valid('CO-37 each is new', () => systemSeed() === systemSeed(), false, 'B2');
});

describe('printable', () => {
  black.valid('CO-38 any script', () => printable('Zoë 漢字🐌'), 'Zoë 漢字🐌');
  black.invalid('CO-39 an escape sequence', () => printable('a\x1b[2Jb'), 'a?[2Jb');
  white.invalid(
    'CO-40 each category of the pattern',
    () => printable('\x9b\ud800\u2028\u2029\u202e'),
    '?????',
  );
});

describe('quote', () => {
  black.valid(
    'CO-41 boundary: 24 characters',
    () => quote('abcdefghijklmnopqrstuvwx'),
    '"abcdefghijklmnopqrstuvwx"',
  );
  black.invalid('CO-42 a control character', () => quote('a\x07'), '"a?"');
  white.valid(
    'CO-43 boundary: 25 characters are cut',
    () => quote('abcdefghijklmnopqrstuvwxy'),
    '"abcdefghijklmnopqrstuvwx..."',
  );
});

describe('plural', () => {
  black.valid('CO-44 one', () => plural(1, 'shot'), '1 shot');
  black.valid('CO-45 several', () => plural(2, 'shot'), '2 shots');
  white.valid('CO-46 0 takes the plural branch', () => plural(0, 'shot'), '0 shots');
});

describe('inWords', () => {
  black.valid('CO-48 boundary: 0', () => inWords(0), 'no');
  black.valid('CO-49 boundary: 9', () => inWords(9), 'nine');
  white.valid('CO-50 boundary: past the list of words', () => inWords(10), '10');
});

describe('unlessAborted', () => {
  /** Work that gives 7 is awaited, with a signal that never fires. */
  black.valid('CO-51 the work ends first', () => unlessAborted(Promise.resolve(7), quiet()), 7);
  /** Work that fails is awaited, with a signal that never fires. */
  black.invalid(
    'CO-52 the work fails',
    () => unlessAborted(Promise.reject(new RangeError('Failed.')), quiet()),
    new RangeError('Failed.'),
  );
  /** Work that never ends is awaited, and then the signal fires. */
  black.invalid(
    'CO-53 the signal fires first',
    () => unlessAborted(never(), later(new Error('Stop.'))),
    new Error('Stop.'),
  );
  /** Work that never ends is awaited, with a signal that has already fired. */
  white.invalid(
    'CO-54 the signal was aborted before the wait',
    () => unlessAborted(never(), AbortSignal.abort(new Error('Stop.'))),
    new Error('Stop.'),
  );
  white.invalid(
    'CO-55 both are ready: the signal wins',
    () => unlessAborted(Promise.resolve(7), AbortSignal.abort(new Error('Stop.'))),
    new Error('Stop.'),
  );
  /** Work that fails is awaited. How many listeners has the signal afterwards? */
  white.valid(
    'CO-56 finally removes the listener',
    () => listenersAfter(Promise.reject(new Error('Failed.'))),
    0,
  );
});
