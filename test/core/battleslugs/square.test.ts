/** The board is 12×12 unless a size is given. A point is (x, y), counted from 0. */
import { describe } from '@jest/globals';
import { SquareError } from '../../../src/core/battleslugs/errors.js';
import {
  columnNames,
  parseColumn,
  parseRow,
  rowNames,
  Square,
} from '../../../src/core/battleslugs/square.js';
import {
  BOARD_SIZES,
  HOUSE_RULES,
  isStandard,
  QUICK,
  RULE_NAMES,
  SHAPE_MODES,
  STANDARD,
  Variant,
} from '../../../src/core/battleslugs/variant.js';
import { Point } from '../../../src/core/point.js';
import { sq } from '../../support/boards.js';
import { black, white } from '../../support/cases.js';

/** A `Point`. */
const at = (x, y) => new Point(x, y);

describe('new Variant', () => {
  /** The default game is set up. */
  black.valid(
    "SQ-1 no choices: the brief's game",
    () => STANDARD,
    {
      size: 12,
      slugCount: 5,
      segmentCount: 25,
      squares: { length: 144 },
      shapes: 'hidden',
      rules: 'classic',
    },
    'B1 B2 B19',
  );
  /** A game of size 10 is set up. */
  black.valid(
    'SQ-2 size 10',
    () => new Variant({ size: 10 }),
    { slugCount: 4, segmentCount: 20 },
    'B19',
  );
  /** The quick game is set up. */
  black.valid(
    'SQ-3 the quick game',
    () => QUICK,
    { size: 8, slugCount: 3, segmentCount: 15, shapes: 'open' },
    'B19',
  );
  /** What are the sizes, the choices for shapes, and the house rules? */
  black.valid(
    'SQ-4 the choices on offer',
    () => [BOARD_SIZES, SHAPE_MODES, RULE_NAMES],
    [
      [8, 10, 12],
      ['hidden', 'open'],
      ['classic', 'salvo', 'streak'],
    ],
    'B18 B19',
  );
  /** How do classic, salvo and streak describe themselves? */
  black.valid(
    'SQ-5 each house rule says what it is',
    () => RULE_NAMES.map((it) => HOUSE_RULES[it].summary),
    ['one shot a turn', 'a shot for each of your living slugs', 'a hit earns another shot'],
  );
  white.valid('SQ-6 each default applies by itself', () => new Variant({ rules: 'salvo' }), {
    size: 12,
    shapes: 'hidden',
    rules: 'salvo',
  });
});

describe('HouseRules.shotsPerTurn, HouseRules.earnsAnother', () => {
  /**
   * Under classic rules, how many shots has a player with four slugs, and does a hit earn another?
   */
  black.valid(
    'SQ-7 classic',
    () => [HOUSE_RULES.classic.shotsPerTurn(4), HOUSE_RULES.classic.earnsAnother(true)],
    [1, false],
    'B18',
  );
  /**
   * Under salvo rules, how many shots has a player with four slugs, and does a hit earn another?
   */
  black.valid(
    'SQ-8 salvo',
    () => [HOUSE_RULES.salvo.shotsPerTurn(4), HOUSE_RULES.salvo.earnsAnother(true)],
    [4, false],
    'B18',
  );
  /**
   * Under streak rules, how many shots has a player with four slugs, and does a hit earn another?
   */
  black.valid(
    'SQ-9 streak',
    () => [HOUSE_RULES.streak.shotsPerTurn(4), HOUSE_RULES.streak.earnsAnother(true)],
    [1, true],
    'B18',
  );
});

describe('columnNames, rowNames', () => {
  /** What are the columns of the 12×12 board? */
  black.valid('SQ-10 columns', () => columnNames(12).join(''), 'ABCDEFGHIJKL', 'B1');
  /** What are the rows of the 12×12 board? */
  black.valid('SQ-11 rows', () => rowNames(12).join(), '1,2,3,4,5,6,7,8,9,10,11,12', 'B1');
});

describe('Square.all, Square.toString', () => {
  /** All the squares are listed. Which are the 1st, 12th, 13th and 144th? */
  black.valid(
    'SQ-12 row by row',
    () => [0, 11, 12, 143].map((it) => Square.all(12)[it]),
    ['A1', 'L1', 'A2', 'L12'],
    'B1',
  );
  /** What is the last square of the 8×8 board? */
  black.valid(
    'SQ-13 a smaller board',
    () => Square.all(8).at(-1),
    { name: 'H8', index: 63, size: 8 },
    'B19',
  );
  white.valid(
    'SQ-14 each square exists once, so === compares squares',
    () => Square.all(10)[0] === Square.parse('a1', 10),
    true,
  );
});

describe('Square.parse', () => {
  /** `A1` is read as a square. Where is it, counting from 0? */
  black.valid(
    'SQ-15 boundary: the first square',
    () => Square.parse('A1', 12),
    { x: 0, y: 0 },
    'B1',
  );
  /** `L12` is read as a square. Where is it, counting from 0? */
  black.valid(
    'SQ-16 boundary: the last square',
    () => Square.parse('L12', 12),
    { x: 11, y: 11 },
    'B1',
  );
  /** `b7` is read as a square. */
  black.valid('SQ-17 lower case', () => Square.parse('b7', 12), 'B7', 'B1');
  black.valid('SQ-18 spaces, and a carriage return', () => Square.parse(' B 7\r', 12), 'B7');
  black.valid('SQ-19 punctuation between', () => Square.parse('B, - 7', 12), 'B7');
  /** `10b` is read as a square. */
  black.valid('SQ-20 the number first', () => Square.parse('10b', 12), 'B10', 'B1');
  black.valid('SQ-21 leading zeros', () => Square.parse('B007', 12), 'B7');
  black.valid('SQ-22 full-width characters', () => Square.parse('Ｂ７', 12), 'B7');
  /** `M1` is read as a square. */
  black.invalid(
    'SQ-23 boundary: past the last column',
    () => Square.parse('M1', 12),
    new SquareError('There is no column "M": columns run from A to L.'),
    'B1 G2',
  );
  /** `A0` is read as a square. */
  black.invalid(
    'SQ-24 boundary: before the first row',
    () => Square.parse('A0', 12),
    new SquareError('There is no row "0": rows run from 1 to 12.'),
    'B1',
  );
  /** `A13` is read as a square. */
  black.invalid(
    'SQ-25 boundary: past the last row',
    () => Square.parse('A13', 12),
    new SquareError('There is no row "13": rows run from 1 to 12.'),
    'B1',
  );
  black.invalid(
    'SQ-26 a square of a larger board',
    () => Square.parse('I1', 8),
    new SquareError('There is no column "I": columns run from A to H.'),
    'B19',
  );
  /** Empty text is read as a square. */
  black.invalid(
    'SQ-27 nothing',
    () => Square.parse('', 12),
    new SquareError('"" is not a square such as B7.'),
    'B1',
  );
  /** `B` is read as a square. */
  black.invalid(
    'SQ-28 half a square',
    () => Square.parse('B', 12),
    new SquareError('"B" is not a square such as B7.'),
    'B1',
  );
  black.invalid(
    'SQ-29 a megabyte',
    () => Square.parse('A'.repeat(2 ** 20), 12),
    new SquareError('"AAAAAAAAAAAAAAAAAAAAAAAA..." is not a square such as B7.'),
  );
  /**
   * Each of the 144 names is read as it is, and with a space after it. Do both always give the same
   * square?
   */
  white.valid(
    'SQ-30 the table of names and the patterns agree',
    () =>
      Square.all(12).every((it) => Square.parse(it.name, 12) === Square.parse(`${it.name} `, 12)),
    true,
  );
  white.valid('SQ-31 the number first, with punctuation', () => Square.parse('7, b', 12), 'B7');
  /** `BB7` is read as a square. */
  white.invalid(
    "SQ-32 the pattern's first anchor: text before the letter",
    () => Square.parse('BB7', 12),
    new SquareError('"BB7" is not a square such as B7.'),
  );
  /** `B1.5` is read as a square. */
  white.invalid(
    "SQ-33 the pattern's last anchor: text after the number",
    () => Square.parse('B1.5', 12),
    new SquareError('"B1.5" is not a square such as B7.'),
  );
  white.invalid(
    "SQ-34 the second pattern's last anchor: text after the letter",
    () => Square.parse('1B1', 12),
    new SquareError('"1B1" is not a square such as B7.'),
  );
});

describe('parseColumn', () => {
  black.valid('SQ-35 boundary: the last column', () => parseColumn('L', 12), 11);
  black.valid('SQ-36 spaces and case are ignored', () => parseColumn(' a', 12), 0);
  white.invalid(
    'SQ-37 the branch for no such letter',
    () => parseColumn('AB', 10),
    new SquareError('There is no column "AB": columns run from A to J.'),
  );
});

describe('parseRow', () => {
  black.valid('SQ-38 boundary: the first row', () => parseRow('1', 12), 0);
  black.invalid(
    'SQ-39 boundary: past the last row',
    () => parseRow('9', 8),
    new SquareError('There is no row "9": rows run from 1 to 8.'),
  );
  white.valid('SQ-40 only leading zeros are dropped', () => parseRow('10', 12), 9);
});

describe('Square.exists', () => {
  /** Is (0, 0) on the board? */
  black.valid('SQ-41 boundary: the first square', () => Square.exists(at(0, 0), 12), true);
  /** Is (11, 11) on the board? */
  black.valid('SQ-42 boundary: the last square', () => Square.exists(at(11, 11), 12), true);
  /** Is the point (−1, 0) on the board? */
  white.invalid('SQ-43 boundary: only x ≥ 0 fails', () => Square.exists(at(-1, 0), 12), false);
  /** Is the point (0, −1) on the board? */
  white.invalid('SQ-44 boundary: only y ≥ 0 fails', () => Square.exists(at(0, -1), 12), false);
  /** Is the point (12, 0) on the board? */
  white.invalid('SQ-45 boundary: only x < size fails', () => Square.exists(at(12, 0), 12), false);
  /** Is the point (0, 12) on the board? */
  white.invalid('SQ-46 boundary: only y < size fails', () => Square.exists(at(0, 12), 12), false);
});

describe('Square.at', () => {
  /** Which square is at (1, 6)? */
  black.valid('SQ-47 on the board', () => Square.at(at(1, 6), 12), 'B7');
  /** Which square is at (12, 0)? */
  white.invalid(
    'SQ-48 the guard, where the index would wrap to A2',
    () => Square.at(at(12, 0), 12),
    new SquareError('(12, 0) is off the board.'),
  );
});

describe('Square.nearest', () => {
  /** Which square is nearest to (4, 5)? */
  black.valid('SQ-49 on the board', () => Square.nearest(at(4, 5), 12), 'E6');
  /** Which square is nearest to (−1, −1)? */
  white.valid('SQ-50 boundary: the lower clamp', () => Square.nearest(at(-1, -1), 12), 'A1');
  /** Which square is nearest to (12, 12)? */
  white.valid('SQ-51 boundary: the upper clamp', () => Square.nearest(at(12, 12), 12), 'L12');
});

describe('Square.neighbours', () => {
  /** What are the neighbours of B2? */
  black.valid(
    'SQ-52 in the open',
    () => sq('B2').neighbours,
    ['A1', 'B1', 'C1', 'A2', 'C2', 'A3', 'B3', 'C3'],
    'B3',
  );
  /** What are the neighbours of L1? */
  black.valid('SQ-53 boundary: a corner', () => sq('L1').neighbours, ['K1', 'K2', 'L2']);
  /** How many neighbours has H8 on the 12×12 board, and on the 8×8? */
  white.valid(
    'SQ-54 one name on two sizes of board has different neighbours',
    () => [12, 8].map((size) => Square.parse('H8', size).neighbours.length),
    [8, 3],
  );
});

describe('isStandard', () => {
  black.valid(
    'SQ-55 house rules make no difference',
    () => isStandard(new Variant({ rules: 'salvo' })),
    true,
  );
  white.valid('SQ-56 another size', () => isStandard(new Variant({ size: 10 })), false);
  white.valid('SQ-57 open shapes', () => isStandard(new Variant({ shapes: 'open' })), false);
});
