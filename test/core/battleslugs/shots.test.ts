/**
 * The board has a straight slug from A to E in each of rows 1 to 5. A log of shots runs row by row
 * from A1, with the answers given.
 */
import { describe } from '@jest/globals';
import { ImpossibleHistoryError, RepeatedShotError } from '../../../src/core/battleslugs/errors.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { hitPercentage, SHOT_RESULTS, ShotLog } from '../../../src/core/battleslugs/shots.js';
import { QUICK, STANDARD } from '../../../src/core/battleslugs/variant.js';
import { sq, straightBoard } from '../../support/boards.js';
import { after, black, white } from '../../support/cases.js';

/** The answers to these shots, from a board with a straight slug from A to E in each of rows 1 to 5. */
function answers(squares) {
  const log = new ShotLog(STANDARD);
  for (const square of squares.split(' ').map(sq))
    log.add(square, straightBoard().answer(square, log));
  return log.toShots().map(({ result }) => result);
}

/** A log of shots at A1, B1 and so on, with a letter for each answer: miss, hit or kill. */
function logOf(letters, variant = STANDARD) {
  const log = new ShotLog(variant);
  for (const [at, letter] of [...letters].entries()) {
    log.add(
      variant.squares[at],
      SHOT_RESULTS.find((result) => result[0] === letter),
    );
  }
  return log;
}

describe('Board.answer', () => {
  /** Salt is fired at F1. */
  black.valid('SH-1 an empty square', () => answers('F1'), ['miss'], 'B15');
  /** Salt is fired at C1. */
  black.valid('SH-2 a segment', () => answers('C1'), ['hit'], 'B7 B15');
  /** Salt is fired at E1, A1, B1, D1 and C1. */
  black.valid(
    'SH-3 boundary: the fifth segment, in any order',
    () => answers('E1 A1 B1 D1 C1'),
    ['hit', 'hit', 'hit', 'hit', 'kill'],
    'B7 B15',
  );
  /** Salt is fired at A2, and then at A1, B1, C1 and D1. What is the last answer? */
  black.valid(
    'SH-4 a hit on a touching slug does not count',
    () => answers('A2 A1 B1 C1 D1').at(-1),
    'hit',
    'B7',
  );
  /** Salt is fired at E5. */
  white.valid('SH-25 the search reaches the last segment of the last slug', () => answers('E5'), [
    'hit',
  ]);
});

describe('hitPercentage', () => {
  /** What percentage is 25 hits in 71 shots? */
  black.valid('SH-5 rounded down', () => hitPercentage(25, 71), 35.2, 'B17');
  /** What percentage is 2 hits in 3 shots? */
  black.valid('SH-6 rounded up', () => hitPercentage(2, 3), 66.7, 'B17');
  /** What percentage is 1 hit in 16 shots? */
  black.valid('SH-7 boundary: exactly half way', () => hitPercentage(1, 16), 6.3, 'B17');
  /** What percentage is 0 hits in 0 shots? */
  black.valid('SH-8 boundary: no shot', () => hitPercentage(0, 0), 0, 'B17');
  /** What percentage is 23 hits in 80 shots? */
  white.valid(
    'SH-26 multiplying first keeps a half exact, where 23 / 80 × 100 gives 28.7499…',
    () => hitPercentage(23, 80),
    28.8,
  );
});

describe('new ShotLog', () => {
  black.valid(
    'SH-9 boundary: no shot',
    () => new ShotLog(STANDARD),
    { count: 0, hits: 0, kills: 0, hitPercentage: 0, shapes: undefined },
    'B17',
  );
});

describe('ShotLog.add', () => {
  /** A miss, four hits and a kill are logged. What are the totals? */
  black.valid(
    'SH-10 a kill counts as a hit',
    () => logOf('mhhhhk'),
    { count: 6, hits: 5, kills: 1, hitPercentage: 83.3 },
    'B11 B15',
  );
  /** A hit at A1 is logged twice. */
  black.invalid(
    'SH-11 a repeated square',
    () => logOf('h').add(sq('A1'), 'hit'),
    new RepeatedShotError('Already fired at A1: it was a hit.'),
    'B16',
  );
  /** Three hits and a kill are logged. */
  white.invalid(
    'SH-12 boundary: a kill with too few hits',
    () => logOf('hhhk'),
    new ImpossibleHistoryError('No board could answer "kill" at D1.'),
  );
  /** 20 hits are logged, with no kill. How many hits are counted? */
  white.valid('SH-13 boundary: the most hits with no kill', () => logOf('h'.repeat(20)).hits, 20);
  /** 21 hits are logged, with no kill. */
  white.invalid(
    'SH-14 boundary: one hit more',
    () => logOf('h'.repeat(21)),
    new ImpossibleHistoryError('No board could answer "hit" at I2.'),
  );
  /** Four slugs are killed, and five more plain hits are logged. */
  white.invalid(
    'SH-15 boundary: the last segment is answered as a plain hit',
    () => logOf('hhhhk'.repeat(4) + 'hhhhh'),
    new ImpossibleHistoryError('No board could answer "hit" at A3.'),
  );
  /** 119 misses are logged. How many shots are counted? */
  white.valid('SH-16 boundary: the most misses', () => logOf('m'.repeat(119)).count, 119);
  /** 120 misses are logged. */
  white.invalid(
    'SH-17 boundary: one miss more',
    () => logOf('m'.repeat(120)),
    new ImpossibleHistoryError('No board could answer "miss" at L10.'),
  );
  /** 50 misses are logged on the 8×8 board. */
  white.invalid(
    'SH-18 boundary: the limit follows the size',
    () => logOf('m'.repeat(50), QUICK),
    new ImpossibleHistoryError('No board could answer "miss" at B7.'),
  );
});

describe('ShotLog.resultAt, ShotLog.toShots', () => {
  /** A1 was a miss and B1 a hit. What does the log show at B1? */
  black.valid('SH-19 a square fired at', () => logOf('mh').resultAt(sq('B1')), 'hit', 'B9');
  /** A1 was a miss and B1 a hit. What does the log show at C1? */
  black.valid('SH-20 a square not fired at', () => logOf('mh').resultAt(sq('C1')), undefined, 'B9');
  /** A1 was a miss and B1 a hit. What does the log list? */
  black.valid(
    'SH-21 every shot, oldest first',
    () => logOf('mh'),
    {
      squares: ['A1', 'B1'],
      toShots: [
        { cell: 'A1', result: 'miss' },
        { cell: 'B1', result: 'hit' },
      ],
    },
    'B9',
  );
});

describe('ShotLog.requireUnfired', () => {
  /** A1 was a miss. What objection is there to firing at B1? */
  black.valid('SH-22 a new square', () => logOf('m').requireUnfired(sq('B1')), undefined);
  /** A1 was a miss, and is chosen again. */
  black.invalid(
    'SH-23 a square already fired at',
    () => logOf('m').requireUnfired(sq('A1')),
    new RepeatedShotError('Already fired at A1: it was a miss.'),
    'B16',
  );
  /** E1 was a kill, and is chosen again. */
  white.invalid(
    'SH-27 the guard puts the earlier answer in its message',
    () => logOf('hhhhk').requireUnfired(sq('E1')),
    new RepeatedShotError('Already fired at E1: it was a kill.'),
  );
});

describe('ShotLog.showShapes', () => {
  /** The opponent's shape S S S S is shown. How does it appear? */
  black.valid(
    'SH-24 the rotation is not revealed',
    () => after(logOf(''), (it) => it.showShapes([Shape.parse('S S S S')])).shapes,
    ['E E E E'],
    'B20',
  );
});
