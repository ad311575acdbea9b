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
  black.valid('SH-1 an empty square', () => answers('F1'), ['miss'], 'B15');
  black.valid('SH-2 a segment', () => answers('C1'), ['hit'], 'B7 B15');
  black.valid(
    'SH-3 boundary: the fifth segment, in any order',
    () => answers('E1 A1 B1 D1 C1'),
    ['hit', 'hit', 'hit', 'hit', 'kill'],
    'B7 B15',
  );
  white.valid(
    'SH-4 a hit on a touching slug does not count',
    () => answers('A2 A1 B1 C1 D1').at(-1),
    'hit',
    'B7',
  );
});

describe('hitPercentage', () => {
  black.valid('SH-5 rounded down', () => hitPercentage(25, 71), 35.2, 'B17');
  black.valid('SH-6 rounded up', () => hitPercentage(2, 3), 66.7, 'B17');
  black.valid('SH-7 boundary: exactly half way', () => hitPercentage(1, 16), 6.3, 'B17');
  white.valid('SH-8 the branch for no shot', () => hitPercentage(0, 0), 0, 'B17');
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
  black.valid(
    'SH-10 a kill counts as a hit',
    () => logOf('mhhhhk'),
    { count: 6, hits: 5, kills: 1, hitPercentage: 83.3 },
    'B11 B15',
  );
  black.invalid(
    'SH-11 a repeated square',
    () => logOf('h').add(sq('A1'), 'hit'),
    new RepeatedShotError('Already fired at A1: it was a hit.'),
    'B16',
  );
  white.invalid(
    'SH-12 boundary: a kill with too few hits',
    () => logOf('hhhk'),
    new ImpossibleHistoryError('No board could answer "kill" at D1.'),
  );
  white.valid('SH-13 boundary: the most hits with no kill', () => logOf('h'.repeat(20)).hits, 20);
  white.invalid(
    'SH-14 boundary: one hit more',
    () => logOf('h'.repeat(21)),
    new ImpossibleHistoryError('No board could answer "hit" at I2.'),
  );
  white.invalid(
    'SH-15 boundary: the last segment is answered as a plain hit',
    () => logOf('hhhhk'.repeat(4) + 'hhhhh'),
    new ImpossibleHistoryError('No board could answer "hit" at A3.'),
  );
  white.valid('SH-16 boundary: the most misses', () => logOf('m'.repeat(119)).count, 119);
  white.invalid(
    'SH-17 boundary: one miss more',
    () => logOf('m'.repeat(120)),
    new ImpossibleHistoryError('No board could answer "miss" at L10.'),
  );
  white.invalid(
    'SH-18 boundary: the limit follows the size',
    () => logOf('m'.repeat(50), QUICK),
    new ImpossibleHistoryError('No board could answer "miss" at B7.'),
  );
});

describe('ShotLog.resultAt, ShotLog.toShots', () => {
  black.valid('SH-19 a square fired at', () => logOf('mh').resultAt(sq('B1')), 'hit', 'B9');
  black.valid('SH-20 a square not fired at', () => logOf('mh').resultAt(sq('C1')), undefined, 'B9');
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
  black.valid('SH-22 a new square', () => logOf('m').requireUnfired(sq('B1')), undefined);
  white.invalid(
    'SH-23 the guard repeats the earlier answer',
    () => logOf('m').requireUnfired(sq('A1')),
    new RepeatedShotError('Already fired at A1: it was a miss.'),
    'B16',
  );
});

describe('ShotLog.showShapes', () => {
  black.valid(
    'SH-24 the rotation is not revealed',
    () => after(logOf(''), (it) => it.showShapes([Shape.parse('S S S S')])).shapes,
    ['E E E E'],
    'B20',
  );
});
