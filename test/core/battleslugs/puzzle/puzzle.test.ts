/**
 * The puzzle is the easy one of seed 0. Its rows count 2, 3, 0, 3, 2, 1, 1, 3, and its columns 1,
 * 2, 2, 3, 2, 3, 2, 0. A2 is given as slug, and D8 as empty. Its slugs are A2 B2 C1 C2 B1, D6 D7 E8
 * F8 G8 and D4 E4 F5 F4 G5. A mark is a slug mark unless it is called empty.
 */
import { describe } from '@jest/globals';
import { Puzzle, PuzzleError } from '../../../../src/core/battleslugs/puzzle/puzzle.js';
import { black, white } from '../../../support/cases.js';
import { CLUES, EXPERT, given, shapes, squares, TO_MARK } from '../../../support/puzzles.js';

/** The easy puzzle of seed 0, with some clues changed. A2 is given as slug, and D8 as empty. */
const puzzleWith = (changes = {}) => new Puzzle({ ...CLUES, ...changes });
/** A player's slug marks and empty marks, oldest first. */
const marks = (slug = '', empty = '') => ({ slug: squares(slug), empty: squares(empty) });
/** The line with this name, under some marks. */
const line = (name, position) => puzzle.lines(position).find((each) => each.name === name);
/** What the player sees on some squares, under some marks. */
const seen = (names, position) => squares(names).map((at) => puzzle.squares(position).get(at));

const puzzle = puzzleWith();
const COUNTS = 'The rows and the columns must each have 8 counts that add up to 15.';
const GIVEN = 'The given squares must be different squares of the board.';
const NO_ANSWER = 'The clues do not lead to one answer by the easy rules.';

describe('new Puzzle', () => {
  /** The clues of the easy puzzle of seed 0 are solved. Where does each shape lie? */
  black.valid(
    'PZ-1 clues with one answer',
    () =>
      puzzleWith()
        .answer.map(({ shapeIndex, slug }) => `${shapeIndex}: ${slug}`)
        .sort(),
    ['0: A2 B2 C1 C2 B1', '1: D6 D7 E8 F8 G8', '2: D4 E4 F5 F4 G5'],
    'P1',
  );
  /** Each shape of the clues is given a quarter turn. How are they shown? */
  black.valid(
    'PZ-2 turned shapes are shown upright',
    () => puzzleWith({ shapes: CLUES.shapes.map((shape) => shape.rotated()) }).shapes,
    puzzle.shapes.map(String),
    'P1',
  );
  /** The clues list D8 before A2. In what order are they shown? */
  black.valid('PZ-3 given squares are listed in reading order', () => puzzleWith().given, [
    { square: 'A2' },
    { square: 'D8' },
  ]);
  /** One shape is left out of the clues. */
  black.invalid(
    'PZ-4 boundary: two shapes',
    () => puzzleWith({ shapes: CLUES.shapes.slice(1) }),
    new PuzzleError('A puzzle of this grade has 3 shapes, not 2.'),
    'P1',
  );
  /** The count of row 3 is left out of the clues. */
  black.invalid(
    'PZ-5 boundary: seven rows',
    () => puzzleWith({ rows: [2, 3, 3, 2, 1, 1, 3] }),
    new PuzzleError(COUNTS),
    'P1',
  );
  /** The count of column H is changed to 1. */
  black.invalid(
    'PZ-6 boundary: counts that add up to 16',
    () => puzzleWith({ columns: [1, 2, 2, 3, 2, 3, 2, 1] }),
    new PuzzleError(COUNTS),
    'P1',
  );
  /** No square is given. */
  black.invalid(
    'PZ-7 too little given for the grade',
    () => puzzleWith({ given: [] }),
    new PuzzleError(NO_ANSWER),
    'P4',
  );
  /** B1 is also given, as empty. */
  black.invalid(
    'PZ-8 a false given square',
    () => puzzleWith({ given: [...CLUES.given, given('B1', false)] }),
    new PuzzleError(NO_ANSWER),
    'P1',
  );
  /** The clues are called expert. */
  black.invalid(
    'PZ-36 boundary: an expert puzzle with three shapes',
    () => puzzleWith({ grade: 'expert' }),
    new PuzzleError('A puzzle of this grade has 4 shapes, not 3.'),
    'P1',
  );
  /** Rows 2 and 3 are given the counts 4 and −1. */
  black.invalid(
    'PZ-9 a negative count',
    () => puzzleWith({ rows: [2, 4, -1, 3, 2, 1, 1, 3] }),
    new PuzzleError(COUNTS),
  );
  /** Rows 2 and 3 are given the counts 2.5 and 0.5. */
  black.invalid(
    'PZ-10 half a square',
    () => puzzleWith({ rows: [2, 2.5, 0.5, 3, 2, 1, 1, 3] }),
    new PuzzleError(COUNTS),
  );
  /** A2 is given both as slug and as empty. */
  black.invalid(
    'PZ-11 a square given twice',
    () => puzzleWith({ given: [given('A2', true), given('A2', false)] }),
    new PuzzleError(GIVEN),
  );
  /** The given square is A2 of the 12×12 board. */
  black.invalid(
    'PZ-12 a square of a larger board',
    () => puzzleWith({ given: [given('A2', true, 12)] }),
    new PuzzleError(GIVEN),
  );
  /** The clues are called hard, and give A1 and B4 as slug. */
  white.invalid(
    'PZ-13 false given squares, by the hard rules',
    () => puzzleWith({ grade: 'hard', given: [given('A1', true), given('B4', true)] }),
    new PuzzleError('The clues do not lead to one answer by the hard rules.'),
  );
  /** All 15 squares of the answer are given, but the third shape is changed to a straight one. */
  white.invalid(
    'PZ-14 every count is met, by squares that the shapes do not make',
    () =>
      puzzleWith({
        given: squares(`A2 ${TO_MARK}`).map((square) => ({ square, isSlug: true })),
        shapes: shapes('E NE S NW', 'N NW W W', 'E E E E'),
      }),
    new PuzzleError(NO_ANSWER),
  );
});

describe('Puzzle.segmentCount', () => {
  /** How many slug squares has this puzzle, and has an expert one? */
  black.valid(
    'PZ-35 three slugs, and four',
    () => [puzzle.segmentCount, new Puzzle(EXPERT).segmentCount],
    [15, 20],
    'P1',
  );
});

describe('Puzzle.lines', () => {
  /** B1 is marked. How does row 1 stand? */
  black.valid(
    'PZ-15 boundary: one square short',
    () => line('row 1', marks('B1')),
    { found: 1, count: 2, state: 'short' },
    'P3',
  );
  /** Row 1 has a count of 2, and B1 and C1 are marked. How does it stand? */
  black.valid(
    'PZ-16 boundary: met',
    () => line('row 1', marks('B1 C1')),
    { found: 2, state: 'met' },
    'P3',
  );
  /** A7 is marked. How does column A stand? */
  black.valid(
    'PZ-17 boundary: one square too many',
    () => line('column A', marks('A7')),
    { found: 2, count: 1, state: 'exceeded' },
    'P3',
  );
  /** B6 to F6 are marked empty. How does row 6 stand? */
  black.valid(
    'PZ-18 boundary: just enough squares left',
    () => line('row 6', marks('', 'B6 C6 D6 E6 F6')).state,
    'short',
    'P3',
  );
  /** B6 to G6 are marked empty. How does row 6 stand? */
  white.valid(
    'PZ-19 too few squares left, as the shaded A6 and H6 count as empty',
    () => line('row 6', marks('', 'B6 C6 D6 E6 F6 G6')).state,
    'blocked',
  );
  /** A2 is pinned. How many slug squares are found in row 2? */
  white.valid(
    'PZ-20 a pin over a given square counts it once',
    () => line('row 2', marks('A2')).found,
    1,
  );
});

describe('Puzzle.squares', () => {
  /** B1 is marked, and B2 is marked empty. How do A2, D8, B1, B2, A1 and C2 look? */
  black.valid(
    'PZ-21 each kind of square',
    () => seen('A2 D8 B1 B2 A1 C2', marks('B1', 'B2')),
    ['givenSlug', 'givenEmpty', 'slug', 'empty', 'shaded', undefined],
    'P3',
  );
  /** D6 and A7 are marked. How do E6 and A5 look? */
  black.valid(
    'PZ-22 a met line is shaded, and an exceeded one is not',
    () => seen('E6 A5', marks('D6 A7')),
    ['shaded', undefined],
    'P3',
  );
  /** B1 and D8 are pinned, and B1 and A2 are marked empty. How do B1, D8 and A2 look? */
  white.valid(
    'PZ-23 a pin outranks an empty mark, but not a given square',
    () => seen('B1 D8 A2', marks('B1 D8', 'B1 A2')),
    ['slug', 'givenEmpty', 'givenSlug'],
  );
});

describe('Puzzle.givenAt', () => {
  /** Is each of A2, D8 and B1 given as slug? */
  black.valid(
    'PZ-24 given as slug, given as empty, and not given',
    () => squares('A2 D8 B1').map((at) => puzzle.givenAt(at)),
    [true, false, undefined],
    'P1',
  );
});

describe('Puzzle.isSolved', () => {
  /** Every square of a puzzle's answer that is not given is marked. Is it solved? */
  black.valid('PZ-25 exactly the answer', () => puzzle.isSolved(marks(TO_MARK)), true, 'P2');
  /** Every square of a puzzle's answer but one is given or marked. Is it solved? */
  black.valid(
    'PZ-26 boundary: one square too few',
    () => puzzle.isSolved(marks(TO_MARK.slice(3))),
    false,
    'P2',
  );
  /** The answer is marked, and H8 too. Is it solved? */
  black.valid(
    'PZ-27 boundary: one square too many',
    () => puzzle.isSolved(marks(`${TO_MARK} H8`)),
    false,
    'P2',
  );
  /** The answer is marked, but with D1 and B6 for B1 and D6. Is it solved? */
  black.valid(
    'PZ-28 every count met by the wrong squares',
    () => puzzle.isSolved(marks(TO_MARK.replace('B1', 'D1').replace('D6', 'B6'))),
    false,
    'P2',
  );
  /** The whole answer is pinned, A2 included, and B1 is also marked empty. Is it solved? */
  black.valid(
    'PZ-29 the answer pinned over a given square and an empty mark',
    () => puzzle.isSolved(marks(`${TO_MARK} A2`, 'B1')),
    true,
    'P2',
  );
  /** Nothing is marked. Is it solved? */
  white.valid(
    'PZ-37 no square is wrong, so only the test of the count fails',
    () => puzzle.isSolved(marks()),
    false,
  );
});

describe('Puzzle.hint', () => {
  /**
   * B1 is rightly marked as slug, and then G1 and D1 wrongly. C1 is wrongly marked empty. What is
   * the hint?
   */
  black.valid(
    'PZ-30 the oldest wrong slug mark comes first',
    () => puzzle.hint(marks('B1 G1 D1', 'C1')),
    { rule: 'wrongMark', squares: ['G1'] },
    'P5',
  );
  /** B1 is marked, and H1 and C1 are marked empty. What is the hint? */
  black.valid(
    'PZ-31 a wrong empty mark',
    () => puzzle.hint(marks('B1', 'H1 C1')),
    { rule: 'wrongMark', squares: ['C1'] },
    'P5',
  );
  /** Nothing is marked. What is the hint? */
  black.valid(
    'PZ-32 no wrong mark',
    () => puzzle.hint(marks()),
    { rule: 'lineMet', about: { name: 'row 3' } },
    'P5',
  );
  /** Nothing is marked, and met lines are shaded. What is the hint? */
  white.valid(
    'PZ-33 met lines are passed over where they are shaded',
    () => puzzle.hint(marks(), { isShaded: true }),
    { rule: 'onePlacement', about: 'A2', placements: [{ slug: 'A2 B2 C1 C2 B1' }] },
  );
  /** The answer is marked. What is the hint? */
  black.valid('PZ-34 a solved puzzle', () => puzzle.hint(marks(TO_MARK)), undefined);
});
