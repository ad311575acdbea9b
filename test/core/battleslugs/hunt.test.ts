/**
 * Unless a case says otherwise, the board is 12×12, with a straight slug from A to E in each of
 * rows 1 to 5.
 */
import { describe } from '@jest/globals';
import { sq, STRAIGHT, straightBoard } from '../../support/boards.js';
import { after, afterRefusal, black, white } from '../../support/cases.js';
import { OutOfOrderError } from '../../../src/core/battleslugs/errors.js';
import { Hunt } from '../../../src/core/battleslugs/hunt.js';
import { QUICK, STANDARD, Variant } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';

const SEGMENTS = STRAIGHT.flatMap((slug) => slug.split(' '));
const OVER = new OutOfOrderError('The game is over.');

/** A hunt after these shots, on a board with a straight slug from A to E in each of rows 1 to 5. */
function hunted(...squares) {
  const hunt = new Hunt(straightBoard(), STANDARD);
  for (const square of squares) hunt.fire(sq(square));
  return hunt;
}

const giveUp = (hunt) => hunt.giveUp();
const laid = (seed, variant = QUICK) => Hunt.laidByChance(variant, new Random(seed, 'hunt'));

describe('new Hunt', () => {
  /** A hunt starts. */
  black.valid(
    'HU-1 it starts in play, with no shot',
    () => hunted(),
    { shots: { count: 0 }, isOver: false, isCleared: false, isGivenUp: false },
    'B21',
  );
  /** A hunt starts with hidden shapes. Which shapes are shown? */
  black.valid('HU-2 hidden shapes are not shown', () => hunted().shots.shapes, undefined, 'B20');
  /** A hunt for five straight slugs starts with open shapes. Which shapes are shown? */
  black.valid(
    'HU-3 open shapes are shown',
    () => new Hunt(straightBoard(), new Variant({ shapes: 'open' })).shots.shapes.map(String),
    Array(5).fill('E E E E'),
    'B20',
  );
  /**
   * An 8×8 hunt with open shapes is laid with seed 7. Are the shapes shown those of its slugs,
   * upright and in order?
   */
  white.valid(
    'HU-16 the branch for open shapes hands over each slug in order',
    () =>
      laid(7).shots.shapes.join() ===
      laid(7)
        .board.slugs.map(({ shape }) => shape.upright())
        .join(),
    true,
  );
});

describe('Hunt.laidByChance', () => {
  /** An 8×8 hunt is laid with seed 7. Where are its slugs? */
  black.valid(
    'HU-4 a seed always gives the same board',
    () => laid(7).board.slugs.join(', '),
    'E7 D6 E5 E4 F4, B2 B1 C1 D1 E2, C7 C6 C5 B4 C4',
    'B21',
  );
  /** A 12×12 hunt is laid with seed 7. How many slugs has it? */
  black.valid('HU-5 the standard board', () => laid(7, STANDARD).board.slugs.length, 5, 'B19');
});

describe('Hunt.fire, Hunt.isOver', () => {
  /** The player fires at L1. */
  black.valid('HU-6 an empty square', () => hunted().fire(sq('L1')), 'miss', 'B21');
  /** The player misses, kills a slug and misses again. What are the totals? */
  black.valid(
    'HU-7 the player fires again after any answer',
    () => hunted('L1', ...SEGMENTS.slice(0, 5), 'L2').shots,
    { count: 7, hits: 5, kills: 1 },
    'B21',
  );
  /** The player hits 24 of the 25 segments. */
  black.valid(
    'HU-8 boundary: one segment is left',
    () => hunted(...SEGMENTS.slice(1)),
    { isCleared: false, isOver: false },
    'B21',
  );
  /** In a 12×12 hunt, the player misses once and then hits all 25 segments. */
  black.valid(
    'HU-9 boundary: the last segment ends it',
    () => hunted('L1', ...SEGMENTS),
    { isCleared: true, isOver: true, isGivenUp: false, shots: { count: 26 } },
    'B21',
  );
  /** The player fires at A1, and a second shot there is refused. How many shots are counted? */
  black.invalid(
    'HU-10 a square already fired at is not counted',
    () => afterRefusal(hunted('A1'), (hunt) => hunt.fire(sq('A1'))).shots.count,
    1,
    'B21',
  );
  /** The player hits all 25 segments, and fires again. */
  black.invalid('HU-11 after the board is cleared', () => hunted(...SEGMENTS, 'L1'), OVER, 'B21');
  /** The player gives up, and then fires. */
  white.invalid(
    "HU-12 the guard's second term: after giving up",
    () => after(hunted(), giveUp).fire(sq('A1')),
    OVER,
  );
});

describe('Hunt.giveUp', () => {
  /** The player gives up at once. */
  black.valid(
    'HU-13 boundary: before any shot',
    () => after(hunted(), giveUp),
    { isGivenUp: true, isOver: true, isCleared: false },
    'B21',
  );
  /** The player hits all 25 segments, and then gives up. */
  black.invalid('HU-14 after the board is cleared', () => giveUp(hunted(...SEGMENTS)), OVER, 'B21');
  /** The player gives up twice. */
  white.invalid(
    "HU-15 the guard's second term: a second time",
    () => after(hunted(), giveUp, giveUp),
    OVER,
  );
});
