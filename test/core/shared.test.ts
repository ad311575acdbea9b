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
  black.valid('CO-2 a sum', () => at(3, -4).plus(at(1, 2)), '(4, -2)');
  black.valid('CO-3 a difference', () => at(3, -4).minus(at(1, 2)), '(2, -6)');
  black.valid('CO-4 a distance', () => at(3, -4).squaredDistanceTo(at(1, 1)), 29);
});

describe('Point.equals', () => {
  black.valid('CO-5 the same place', () => at(3, -4).equals(at(3, -4)), true);
  white.valid('CO-6 only x differs', () => at(3, -4).equals(at(0, -4)), false);
  white.valid('CO-7 only y differs', () => at(3, -4).equals(at(3, 4)), false);
});

describe('new Bounds', () => {
  black.valid('CO-8 edges are included', () => new Bounds([at(-3, -1), at(2, 5)]), {
    width: 6,
    height: 7,
  });
  black.valid('CO-9 boundary: one point', () => new Bounds([at(4, 4)]), { width: 1, height: 1 });
  white.valid(
    'CO-10 each extreme comes from a different point',
    () => new Bounds([at(2, 0), at(0, 5), at(-3, 0), at(0, -1)]),
    { min: '(-3, -1)', max: '(2, 5)' },
  );
});

describe('new Grid', () => {
  black.valid('CO-11 each point is filled', () => grid(), {
    width: 3,
    height: 2,
    rows: [
      [0, 1, 2],
      [10, 11, 12],
    ],
  });
  black.valid('CO-12 boundary: no rows', () => new Grid(3, 0, () => 1).rows, []);
});

describe('Grid.contains', () => {
  black.valid('CO-13 boundary: the first point', () => grid().contains(at(0, 0)), true);
  black.valid('CO-14 boundary: the last point', () => grid().contains(at(2, 1)), true);
  white.invalid('CO-15 boundary: only x ≥ 0 fails', () => grid().contains(at(-1, 0)), false);
  white.invalid('CO-16 boundary: only y ≥ 0 fails', () => grid().contains(at(0, -1)), false);
  white.invalid('CO-17 boundary: only x < width fails', () => grid().contains(at(3, 0)), false);
  white.invalid('CO-18 boundary: only y < height fails', () => grid().contains(at(0, 2)), false);
});

describe('Grid.get', () => {
  black.valid('CO-19 a point inside', () => grid().get(at(2, 1)), 12);
  white.invalid(
    'CO-20 the row exists, but not the column',
    () => grid().get(at(3, 0)),
    new ArgumentError('point', 'inside the grid'),
    'G2',
  );
});

describe('Grid.set', () => {
  black.valid(
    'CO-21 only that point changes',
    () => after(grid(), (it) => it.set(at(2, 1), 99)).rows,
    [
      [0, 1, 2],
      [10, 11, 99],
    ],
  );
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
  black.valid('CO-31 the whole range and no more', () => drawn((it) => it.below(3)), [0, 1, 2]);
  black.valid('CO-32 boundary: a limit of 1', () => drawn((it) => it.below(1)), [0]);
  black.valid(
    'CO-33 fractions fill 0 to 1',
    () => drawn((it) => Math.floor(4 * it.fraction())),
    [0, 1, 2, 3],
  );
  white.valid(
    'CO-34 the stream that saved games rely on',
    () =>
      [new Random(1)].flatMap((it) => [it.below(100), it.below(100), it.fraction(), it.nextSeed()]),
    [80, 56, 0.954038679599762, 174229108437812],
  );
});

describe('Random.pick', () => {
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
  black.valid('CO-51 the work ends first', () => unlessAborted(Promise.resolve(7), quiet()), 7);
  black.invalid(
    'CO-52 the work fails',
    () => unlessAborted(Promise.reject(new RangeError('Failed.')), quiet()),
    new RangeError('Failed.'),
  );
  black.invalid(
    'CO-53 the signal fires first',
    () => unlessAborted(never(), later(new Error('Stop.'))),
    new Error('Stop.'),
  );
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
  white.valid(
    'CO-56 finally removes the listener',
    () => listenersAfter(Promise.reject(new Error('Failed.'))),
    0,
  );
});
