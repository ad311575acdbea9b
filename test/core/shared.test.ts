import { getEventListeners } from 'node:events';
import { describe } from '@jest/globals';
import { Bounds } from '../../src/core/bounds.js';
import { ArgumentError, BattleslugsError, RuleError } from '../../src/core/errors.js';
import { Grid } from '../../src/core/grid.js';
import { Point } from '../../src/core/point.js';
import { Random, systemSeed } from '../../src/core/random.js';
import { inWords, percent, plural, printable, quote } from '../../src/core/text.js';
import { unlessAborted } from '../../src/core/waiting.js';
import { after, cases } from '../support/cases.js';

const { black, white } = cases('CO');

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
  black.valid('both coordinates are kept', () => new Point(3, -4), {
    x: 3,
    y: -4,
    toString: '(3, -4)',
  });
});

describe('Point.plus, Point.minus, Point.squaredDistanceTo', () => {
  black.valid('a sum', () => at(3, -4).plus(at(1, 2)), '(4, -2)');
  black.valid('a difference', () => at(3, -4).minus(at(1, 2)), '(2, -6)');
  black.valid('a distance', () => at(3, -4).squaredDistanceTo(at(1, 1)), 29);
});

describe('Point.equals', () => {
  black.valid('the same place', () => at(3, -4).equals(at(3, -4)), true);
  white.valid('only x differs', () => at(3, -4).equals(at(0, -4)), false);
  white.valid('only y differs', () => at(3, -4).equals(at(3, 4)), false);
});

describe('new Bounds', () => {
  black.valid('edges are included', () => new Bounds([at(-3, -1), at(2, 5)]), {
    width: 6,
    height: 7,
  });
  black.valid('boundary: one point', () => new Bounds([at(4, 4)]), { width: 1, height: 1 });
  white.valid(
    'each extreme comes from a different point',
    () => new Bounds([at(2, 0), at(0, 5), at(-3, 0), at(0, -1)]),
    { min: '(-3, -1)', max: '(2, 5)' },
  );
});

describe('new Grid', () => {
  black.valid('each point is filled', () => grid(), {
    width: 3,
    height: 2,
    rows: [
      [0, 1, 2],
      [10, 11, 12],
    ],
  });
  black.valid('boundary: no rows', () => new Grid(3, 0, () => 1).rows, []);
});

describe('Grid.contains', () => {
  black.valid('boundary: the first point', () => grid().contains(at(0, 0)), true);
  black.valid('boundary: the last point', () => grid().contains(at(2, 1)), true);
  white.invalid('boundary: only x ≥ 0 fails', () => grid().contains(at(-1, 0)), false);
  white.invalid('boundary: only y ≥ 0 fails', () => grid().contains(at(0, -1)), false);
  white.invalid('boundary: only x < width fails', () => grid().contains(at(3, 0)), false);
  white.invalid('boundary: only y < height fails', () => grid().contains(at(0, 2)), false);
});

describe('Grid.get', () => {
  black.valid('a point inside', () => grid().get(at(2, 1)), 12);
  white.invalid(
    'the row exists, but not the column',
    () => grid().get(at(3, 0)),
    new ArgumentError('point', 'inside the grid'),
    'G2',
  );
});

describe('Grid.set', () => {
  black.valid('only that point changes', () => after(grid(), (it) => it.set(at(2, 1), 99)).rows, [
    [0, 1, 2],
    [10, 11, 99],
  ]);
  white.invalid(
    'the guard keeps a row from growing',
    () => grid().set(at(3, 0), 99),
    new ArgumentError('point', 'inside the grid'),
  );
});

describe('new BattleslugsError, new ArgumentError', () => {
  black.valid(
    'the argument is named',
    () => new ArgumentError('x', 'an integer'),
    { argument: 'x', message: 'x must be an integer.' },
    'G2',
  );
  black.valid(
    'one root for every error',
    () => [ArgumentError, RuleError].map((it) => it.prototype instanceof BattleslugsError),
    [true, true],
    'G2',
  );
  white.valid(
    "the name is the subclass's, through new.target",
    () => new ArgumentError('x', 'odd').name,
    'ArgumentError',
  );
});

describe('new Random', () => {
  black.valid(
    'one seed, one stream',
    () => new Random(7).nextSeed() === new Random(7).nextSeed(),
    true,
  );
  black.valid(
    'another purpose, another stream',
    () => new Random(7, 'deal').nextSeed() === new Random(7, 'aim').nextSeed(),
    false,
  );
  black.invalid('a fraction', () => new Random(1.5), new ArgumentError('seed', 'an integer'));
  white.invalid(
    'boundary: the first unsafe integer',
    () => new Random(2 ** 53),
    new ArgumentError('seed', 'an integer'),
  );
  white.valid(
    'purposes are kept apart when joined',
    () => new Random(1, 1, 23).nextSeed() === new Random(1, 12, 3).nextSeed(),
    false,
  );
});

describe('Random.below, Random.fraction, Random.nextSeed', () => {
  black.valid('the whole range and no more', () => drawn((it) => it.below(3)), [0, 1, 2]);
  black.valid('boundary: a limit of 1', () => drawn((it) => it.below(1)), [0]);
  black.valid(
    'fractions fill 0 to 1',
    () => drawn((it) => Math.floor(4 * it.fraction())),
    [0, 1, 2, 3],
  );
  white.valid(
    'the stream that saved games rely on',
    () =>
      [new Random(1)].flatMap((it) => [it.below(100), it.below(100), it.fraction(), it.nextSeed()]),
    [80, 56, 0.954038679599762, 174229108437812],
  );
});

describe('Random.pick', () => {
  black.valid('every item comes up', () => drawn((it) => it.pick(['a', 'b', 'c'])), [
    'a',
    'b',
    'c',
  ]);
  white.invalid(
    'the guard, at no items',
    () => new Random(1).pick([]),
    new ArgumentError('items', 'a list of at least one'),
  );
});

describe('systemSeed', () => {
  black.valid('each is new', () => systemSeed() === systemSeed(), false, 'B2');
});

describe('printable', () => {
  black.valid('any script', () => printable('Zoë 漢字🐌'), 'Zoë 漢字🐌');
  black.invalid('an escape sequence', () => printable('a\x1b[2Jb'), 'a?[2Jb');
  white.invalid(
    'each category of the pattern',
    () => printable('\x9b\ud800\u2028\u2029\u202e'),
    '?????',
  );
});

describe('quote', () => {
  black.valid(
    'boundary: 24 characters',
    () => quote('abcdefghijklmnopqrstuvwx'),
    '"abcdefghijklmnopqrstuvwx"',
  );
  black.invalid('a control character', () => quote('a\x07'), '"a?"');
  white.valid(
    'boundary: 25 characters are cut',
    () => quote('abcdefghijklmnopqrstuvwxy'),
    '"abcdefghijklmnopqrstuvwx..."',
  );
});

describe('plural', () => {
  black.valid('one', () => plural(1, 'shot'), '1 shot');
  black.valid('several', () => plural(2, 'shot'), '2 shots');
  white.valid('0 takes the plural branch', () => plural(0, 'shot'), '0 shots');
});

describe('percent', () => {
  black.valid('one decimal', () => percent(0.3521), '35.2%');
});

describe('inWords', () => {
  black.valid('boundary: 0', () => inWords(0), 'no');
  black.valid('boundary: 9', () => inWords(9), 'nine');
  white.valid('boundary: past the list of words', () => inWords(10), '10');
});

describe('unlessAborted', () => {
  black.valid('the work ends first', () => unlessAborted(Promise.resolve(7), quiet()), 7);
  black.invalid(
    'the work fails',
    () => unlessAborted(Promise.reject(new RangeError('Failed.')), quiet()),
    new RangeError('Failed.'),
  );
  black.invalid(
    'the signal fires first',
    () => unlessAborted(never(), later(new Error('Stop.'))),
    new Error('Stop.'),
  );
  white.invalid(
    'it had fired, so no event will come',
    () => unlessAborted(never(), AbortSignal.abort(new Error('Stop.'))),
    new Error('Stop.'),
  );
  white.invalid(
    'both are ready: the signal wins',
    () => unlessAborted(Promise.resolve(7), AbortSignal.abort(new Error('Stop.'))),
    new Error('Stop.'),
  );
  white.valid(
    'finally removes the listener',
    () => listenersAfter(Promise.reject(new Error('Failed.'))),
    0,
  );
});
