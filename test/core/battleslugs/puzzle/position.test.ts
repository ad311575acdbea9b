/**
 * Shapes are numbered from 0. The open position has no square known, two straight shapes and a
 * diagonal one, and a count of 8 for each line unless another is given. Easy 0 is the easy puzzle
 * of seed 0, which gives A2 as slug and D8 as empty.
 */
import { describe } from '@jest/globals';
import {
  placementsFor,
  placementsOf,
  PuzzlePosition,
} from '../../../../src/core/battleslugs/puzzle/position.js';
import { black, white } from '../../../support/cases.js';
import { CLUES, shapes, squares } from '../../../support/puzzles.js';

const PLACEMENTS = placementsOf(shapes('E E E E', 'E E E E', 'SE SE SE SE'));
const ROW_1 = PLACEMENTS.find(({ slug }) => String(slug) === 'A1 B1 C1 D1 E1');
const [A1] = squares('A1');

/** No square known, with two straight shapes and a diagonal one. Every line has this count. */
const open = (count = 8) =>
  PuzzlePosition.blank({ rows: Array(8).fill(count), columns: Array(8).fill(count) }, PLACEMENTS);
/** The same, with shape 1 placed on A1 to E1. */
const placed = () => open().with(ROW_1.slug.squares, true, ROW_1);
/** No square known, with the counts of the easy puzzle of seed 0. */
const blank = () => PuzzlePosition.blank(CLUES, placementsOf(CLUES.shapes));

describe('placementsOf', () => {
  /** How many placements has one straight shape? */
  black.valid(
    'POS-1 a straight shape lies in 4 × 8 places in each of four turns',
    () => placementsOf(shapes('E E E E')).length,
    128,
    'P4',
  );
});

describe('PuzzlePosition.blank, PuzzlePosition.with', () => {
  /**
   * Easy 0 has nothing known. How many squares are unknown, and what does each row and then each
   * column need?
   */
  black.valid(
    'POS-2 nothing known',
    () => [blank().unknown.length, blank().needs],
    [64, [...CLUES.rows, ...CLUES.columns]],
    'P1',
  );
  /**
   * In the open position with counts of 1, A1 is slug. What does each row and then each column
   * need?
   */
  black.valid(
    'POS-3 a slug square lowers what its row and column need',
    () => open(1).with([A1], true).needs,
    [0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1],
    'P3',
  );
  /** In the open position with counts of 1, A1 is empty. */
  white.valid(
    'POS-4 an empty square lowers no need, and places no shape',
    () => open(1).with([A1], false),
    { needs: Array(16).fill(1), placed: [] },
  );
  /** In the open position, shape 0 is put on A1 to E1. What is placed? */
  white.valid('POS-5 a placed shape', () => placed().placed, [
    { shapeIndex: 0, slug: 'A1 B1 C1 D1 E1' },
  ]);
});

describe('PuzzlePosition.withGiven', () => {
  /** Easy 0 has its given squares filled in. */
  black.valid(
    'POS-6 one slug square and one empty square',
    () => blank().withGiven(CLUES.given),
    { slugSquares: ['A2'], unknown: { length: 62 } },
    'P1',
  );
});

describe('placementsFor', () => {
  /** In the open position, how many placements cover A1? */
  black.valid('POS-23 a corner square', () => placementsFor(A1, PLACEMENTS).length, 4 + 4 + 2);
  /** In the open position, how many placements has the diagonal shape? */
  white.valid('POS-24 a shape', () => placementsFor(2, PLACEMENTS).length, 64);
});

describe('PuzzlePosition.withPlaced, PuzzlePosition.isPlaced', () => {
  /** In the open position, shape 0 is put on A1 to E1. Which squares are slug? */
  black.valid(
    'POS-25 its squares become slug',
    () => open().withPlaced(ROW_1).slugSquares.join(' '),
    'A1 B1 C1 D1 E1',
  );
  /** In the open position, shape 0 is put on A1 to E1. Is shape 0 placed, and is shape 1? */
  black.valid(
    'POS-26 that shape is placed, and no other',
    () => [0, 1].map((index) => open().withPlaced(ROW_1).isPlaced(index)),
    [true, false],
  );
});

describe('PuzzlePosition.without', () => {
  /** In the open position, shape 0 is ruled out of A1 to E1. How many placements are left? */
  black.valid(
    'POS-27 one placement of 320 is ruled out',
    () => open().without([ROW_1]).left.length,
    319,
    'P5',
  );
});

describe('PuzzlePosition.isEmpty', () => {
  /** In easy 0, is each of A2, D8 and B1 known to be empty? */
  black.valid(
    'POS-28 a slug square, an empty one and an unknown one',
    () => squares('A2 D8 B1').map((at) => blank().withGiven(CLUES.given).isEmpty(at)),
    [false, true, false],
  );
});

describe('PuzzlePosition.isComplete', () => {
  /** In the open position, shape 0 is put on A1 to E1. Is the position complete? */
  black.valid('POS-21 one shape of three is placed', () => placed().isComplete, false);
  /** A position has one shape, which is placed. Is it complete? */
  black.valid(
    'POS-22 the only shape is placed',
    () => PuzzlePosition.blank(CLUES, [ROW_1]).with([], true, ROW_1).isComplete,
    true,
  );
});

describe('PuzzlePosition.unknownOf', () => {
  /** In easy 0, which of A2, D8 and B1 are unknown? */
  black.valid(
    'POS-7 a slug square, an empty one and an unknown one',
    () => blank().withGiven(CLUES.given).unknownOf(squares('A2 D8 B1')),
    ['B1'],
  );
});

describe('PuzzlePosition.inMetLines', () => {
  /** In the open position, which unknown squares lie in a met line? */
  black.valid('POS-8 no line is met', () => open().inMetLines, [], 'P3');
  /** In the open position with counts of 1, A1 is slug. Which unknown squares lie in a met line? */
  white.valid(
    'POS-9 a met row and a met column',
    () => open(1).with([A1], true).inMetLines.join(' '),
    'B1 C1 D1 E1 F1 G1 H1 A2 A3 A4 A5 A6 A7 A8',
  );
});

describe('PuzzlePosition.key', () => {
  /**
   * A1 and B1 are found to be slug, in one order and in the other. Have the two positions the same
   * key?
   */
  black.valid(
    'POS-10 the same squares, learnt in another order',
    () => open().with(squares('A1 B1'), true).key === open().with(squares('B1 A1'), true).key,
    true,
  );
  /** A1 to E1 are unknown, empty, slug, or a placed shape. How many different keys is that? */
  white.valid(
    'POS-11 unknown, empty, slug and placed all differ',
    () =>
      new Set(
        [
          open(),
          open().with(ROW_1.slug.squares, false),
          open().with(ROW_1.slug.squares, true),
          placed(),
        ].map(({ key }) => key),
      ).size,
    4,
  );
});

describe('PuzzlePosition.left', () => {
  /** In the open position with counts of 5, how many placements are left? */
  black.valid(
    'POS-12 boundary: counts of five leave all 128 + 128 + 64 placements',
    () => open(5).left.length,
    320,
    'P4',
  );
  /** In the open position with counts of 4, how many placements are left? */
  black.valid(
    'POS-13 boundary: counts of four leave only the diagonal shape',
    () => open(4).left.length,
    64,
    'P4',
  );
  /** In the open position, A1 is empty. How many placements are left? */
  black.valid(
    'POS-14 an empty corner stops 4 + 4 + 2 placements',
    () => open().with([A1], false).left.length,
    310,
    'P4',
  );
  /** In the open position with counts of 1, A1 is slug. How many placements left cover it? */
  white.valid(
    'POS-15 a square that is known as slug overfills no line',
    () =>
      open(1)
        .with([A1], true)
        .left.filter(({ slug }) => slug.covers(A1)).length,
    2,
  );
  /**
   * In the open position, shape 0 is put on A1 to E1. Is any placement left of that shape, or over
   * A1?
   */
  white.valid(
    'POS-16 a placed shape, and its squares, are taken',
    () => placed().left.some(({ shapeIndex, slug }) => shapeIndex === 0 || slug.covers(A1)),
    false,
  );
});

describe('PuzzlePosition.choices', () => {
  /** In the open position, A1 is slug. How many placements are left for it, and for each shape? */
  black.valid(
    'POS-17 a slug square and three shapes',
    () =>
      open()
        .with([A1], true)
        .choices.map(({ about, left }) => `${about}: ${left.length}`),
    ['A1: 10', '0: 128', '1: 128', '2: 64'],
  );
  /**
   * In the open position, shape 0 is put on A1 to E1. Which shapes or squares still leave a choice?
   */
  white.valid('POS-18 a placed shape and its squares leave no choice', () => placed().choices, [
    { about: 1 },
    { about: 2 },
  ]);
});

describe('PuzzlePosition.effortOf', () => {
  /** In the open position with counts of 1, what is the effort of thinking about A1? */
  black.valid(
    'POS-19 a square costs its placements, whatever the counts',
    () => open(1).effortOf(A1),
    10,
  );
  /** In the open position, what is the effort of thinking about the diagonal shape? */
  white.valid(
    'POS-20 a shape also costs one for every four unknown squares',
    () => open().effortOf(2),
    64 + 16,
  );
});
