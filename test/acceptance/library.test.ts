/** These call the package's exported functions. The board is 12×12 unless a size is given. */
import { describe } from '@jest/globals';
import {
  ArgumentError,
  chooseShot,
  ImpossibleHistoryError,
  OutOfOrderError,
  RepeatedShotError,
  slugChances,
  SquareError,
} from '../../src/index.js';
import { STRAIGHT } from '../support/boards.js';
import { black, white } from '../support/cases.js';

/** A list of shots, each written like `A1=miss`. */
const shots = (text) =>
  text.split(' ').map((one) => ({ cell: one.split('=')[0], result: one.split('=')[1] }));

/** The 25 shots that kill a straight slug from A to E in each of rows 1 to 5. */
const won = () => shots(STRAIGHT.map((row) => `${row.replaceAll(' ', '=hit ')}=kill`).join(' '));

/** The sum of a map of chances, to the nearest whole number. */
const total = (rows) => Math.round(rows.flat().reduce((sum, chance) => sum + chance));

describe('chooseShot', () => {
  black.valid(
    'LI-1 one seed, one shot',
    () => chooseShot('hard', [], 1) === chooseShot('hard', [], 1),
    true,
  );
  /** B1 and A2 were misses, and A1 a hit. Where do `medium` and `hard` fire next? */
  black.valid(
    'LI-2 a hit with one way out is followed up',
    () => ['medium', 'hard'].map((it) => chooseShot(it, shots('B1=miss A2=miss A1=hit'), 1)),
    ['B2', 'B2'],
  );
  black.invalid(
    'LI-3 an unknown level',
    () => chooseShot('expert', []),
    new ArgumentError('level', 'one of easy, medium, hard'),
  );
  black.invalid(
    'LI-4 shots that are no list',
    () => chooseShot('easy', 'A1'),
    new ArgumentError('shots', 'an array'),
  );
  /** `easy` is asked for a shot, after the answer `sunk` at A1. */
  black.invalid(
    'LI-5 an unknown answer',
    () => chooseShot('easy', shots('A1=sunk')),
    new ArgumentError('shots[0].result', 'one of miss, hit, kill'),
  );
  /** `easy` is asked for a shot on the 8×8 board, after a miss at A9. */
  black.invalid(
    'LI-6 boundary: a square just off the board',
    () => chooseShot('easy', shots('A9=miss'), 1, { size: 8 }),
    new SquareError('There is no row "9": rows run from 1 to 8.'),
  );
  /** `easy` is asked for a shot, after two misses at A1. */
  black.invalid(
    'LI-7 a repeated square',
    () => chooseShot('easy', shots('A1=miss A1=miss')),
    new RepeatedShotError('Already fired at A1: it was a miss.'),
  );
  /** `easy` is asked for a shot, after five slugs have been killed. */
  black.invalid(
    'LI-8 boundary: every slug is dead',
    () => chooseShot('easy', won()),
    new OutOfOrderError('All five slugs are already dead.'),
  );
  /** `easy` is asked for a shot, after misses at B1, A2 and B2, and a hit at A1. */
  white.invalid(
    'LI-9 the totals are possible, but a hit is walled in',
    () => chooseShot('easy', shots('B1=miss A2=miss B2=miss A1=hit')),
    new ImpossibleHistoryError('No board could give these answers.'),
  );
});

describe('slugChances', () => {
  /** B1 was a miss. What is the chance of a slug there? */
  black.valid('LI-10 a miss', () => slugChances(shots('B1=miss'), 1)[0][1], 0);
  /** B1 was a hit. What is the chance of a slug there? */
  black.valid('LI-11 a hit', () => slugChances(shots('B1=hit'), 1)[0][1], 1);
  /** No shot has been fired. What do the chances of all the squares add up to, rounded? */
  black.valid('LI-12 boundary: no shot', () => total(slugChances([], 1)), 25);
  /** No shot has been fired at the 8×8 board. What do the chances add up to, rounded? */
  black.valid('LI-13 the smallest board', () => total(slugChances([], 1, { size: 8 })), 15);
  /** Five slugs have been killed, from A to E of rows 1 to 5. What are the chances along row 5? */
  black.valid(
    'LI-14 boundary: a won game',
    () => slugChances(won(), 1)[4],
    [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0],
  );
  black.invalid(
    'LI-15 a size that is not offered',
    () => slugChances([], 1, { size: 9 }),
    new ArgumentError('options.size', 'one of 8, 10, 12'),
  );
});
