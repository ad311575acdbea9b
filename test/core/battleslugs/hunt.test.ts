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
  black.valid(
    'HU-1 it starts in play, with no shot',
    () => hunted(),
    { shots: { count: 0 }, isOver: false, isCleared: false, isGivenUp: false },
    'B21',
  );
  white.valid('HU-2 hidden shapes are not shown', () => hunted().shots.shapes, undefined, 'B20');
  white.valid(
    'HU-3 open shapes are shown',
    () => new Hunt(straightBoard(), new Variant({ shapes: 'open' })).shots.shapes.map(String),
    Array(5).fill('E E E E'),
    'B20',
  );
});

describe('Hunt.laidByChance', () => {
  black.valid(
    'HU-4 a seed always gives the same board',
    () => laid(7).board.slugs.join(', '),
    'E7 D6 E5 E4 F4, B2 B1 C1 D1 E2, C7 C6 C5 B4 C4',
    'B21',
  );
  black.valid('HU-5 the standard board', () => laid(7, STANDARD).board.slugs.length, 5, 'B19');
});

describe('Hunt.fire, Hunt.isOver', () => {
  black.valid('HU-6 an empty square', () => hunted().fire(sq('L1')), 'miss', 'B21');
  black.valid(
    'HU-7 the player fires again after any answer',
    () => hunted('L1', ...SEGMENTS.slice(0, 5), 'L2').shots,
    { count: 7, hits: 5, kills: 1 },
    'B21',
  );
  black.valid(
    'HU-8 boundary: one segment is left',
    () => hunted(...SEGMENTS.slice(1)),
    { isCleared: false, isOver: false },
    'B21',
  );
  black.valid(
    'HU-9 boundary: the last segment ends it',
    () => hunted('L1', ...SEGMENTS),
    { isCleared: true, isOver: true, isGivenUp: false, shots: { count: 26 } },
    'B21',
  );
  black.invalid(
    'HU-10 a square already fired at is not counted',
    () => afterRefusal(hunted('A1'), (hunt) => hunt.fire(sq('A1'))).shots.count,
    1,
    'B21',
  );
  white.invalid('HU-11 after the board is cleared', () => hunted(...SEGMENTS, 'L1'), OVER, 'B21');
  white.invalid('HU-12 after giving up', () => after(hunted(), giveUp).fire(sq('A1')), OVER, 'B21');
});

describe('Hunt.giveUp', () => {
  black.valid(
    'HU-13 boundary: before any shot',
    () => after(hunted(), giveUp),
    { isGivenUp: true, isOver: true, isCleared: false },
    'B21',
  );
  white.invalid('HU-14 after the board is cleared', () => giveUp(hunted(...SEGMENTS)), OVER, 'B21');
  white.invalid('HU-15 a second time', () => after(hunted(), giveUp, giveUp), OVER, 'B21');
});
