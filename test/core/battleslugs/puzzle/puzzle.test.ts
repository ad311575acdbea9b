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
  black.valid(
    'PZ-1 clues with one answer',
    () =>
      puzzleWith()
        .answer.map(({ shapeIndex, slug }) => `${shapeIndex}: ${slug}`)
        .sort(),
    ['0: A2 B2 C1 C2 B1', '1: D6 D7 E8 F8 G8', '2: D4 E4 F5 F4 G5'],
    'P1',
  );
  black.valid(
    'PZ-2 turned shapes are shown upright',
    () => puzzleWith({ shapes: CLUES.shapes.map((shape) => shape.rotated()) }).shapes,
    puzzle.shapes.map(String),
    'P1',
  );
  black.valid('PZ-3 given squares are listed in reading order', () => puzzleWith().given, [
    { square: 'A2' },
    { square: 'D8' },
  ]);
  black.invalid(
    'PZ-4 boundary: two shapes',
    () => puzzleWith({ shapes: CLUES.shapes.slice(1) }),
    new PuzzleError('A puzzle of this grade has 3 shapes, not 2.'),
    'P1',
  );
  black.invalid(
    'PZ-5 boundary: seven rows',
    () => puzzleWith({ rows: [2, 3, 3, 2, 1, 1, 3] }),
    new PuzzleError(COUNTS),
    'P1',
  );
  black.invalid(
    'PZ-6 boundary: counts that add up to 16',
    () => puzzleWith({ columns: [1, 2, 2, 3, 2, 3, 2, 1] }),
    new PuzzleError(COUNTS),
    'P1',
  );
  black.invalid(
    'PZ-7 too little given for the grade',
    () => puzzleWith({ given: [] }),
    new PuzzleError(NO_ANSWER),
    'P4',
  );
  black.invalid(
    'PZ-8 a false given square',
    () => puzzleWith({ given: [...CLUES.given, given('B1', false)] }),
    new PuzzleError(NO_ANSWER),
    'P1',
  );
  black.invalid(
    'PZ-36 boundary: an expert puzzle with three shapes',
    () => puzzleWith({ grade: 'expert' }),
    new PuzzleError('A puzzle of this grade has 4 shapes, not 3.'),
    'P1',
  );
  white.invalid(
    'PZ-9 a negative count',
    () => puzzleWith({ rows: [2, 4, -1, 3, 2, 1, 1, 3] }),
    new PuzzleError(COUNTS),
  );
  white.invalid(
    'PZ-10 half a square',
    () => puzzleWith({ rows: [2, 2.5, 0.5, 3, 2, 1, 1, 3] }),
    new PuzzleError(COUNTS),
  );
  white.invalid(
    'PZ-11 a square given twice',
    () => puzzleWith({ given: [given('A2', true), given('A2', false)] }),
    new PuzzleError(GIVEN),
  );
  white.invalid(
    'PZ-12 a square of a larger board',
    () => puzzleWith({ given: [given('A2', true, 12)] }),
    new PuzzleError(GIVEN),
  );
  white.invalid(
    'PZ-13 false given squares, by the hard rules',
    () => puzzleWith({ grade: 'hard', given: [given('A1', true), given('B4', true)] }),
    new PuzzleError('The clues do not lead to one answer by the hard rules.'),
  );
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
  black.valid(
    'PZ-35 three slugs, and four',
    () => [puzzle.segmentCount, new Puzzle(EXPERT).segmentCount],
    [15, 20],
    'P1',
  );
});

describe('Puzzle.lines', () => {
  black.valid(
    'PZ-15 boundary: one square short',
    () => line('row 1', marks('B1')),
    { found: 1, count: 2, state: 'short' },
    'P3',
  );
  black.valid(
    'PZ-16 boundary: met',
    () => line('row 1', marks('B1 C1')),
    { found: 2, state: 'met' },
    'P3',
  );
  black.valid(
    'PZ-17 boundary: one square too many',
    () => line('column A', marks('A7')),
    { found: 2, count: 1, state: 'exceeded' },
    'P3',
  );
  black.valid(
    'PZ-18 boundary: just enough squares left',
    () => line('row 6', marks('', 'B6 C6 D6 E6 F6')).state,
    'short',
    'P3',
  );
  white.valid(
    'PZ-19 too few squares left, as the shaded A6 and H6 count as empty',
    () => line('row 6', marks('', 'B6 C6 D6 E6 F6 G6')).state,
    'blocked',
  );
  white.valid(
    'PZ-20 a pin over a given square counts it once',
    () => line('row 2', marks('A2')).found,
    1,
  );
});

describe('Puzzle.squares', () => {
  black.valid(
    'PZ-21 each kind of square',
    () => seen('A2 D8 B1 B2 A1 C2', marks('B1', 'B2')),
    ['givenSlug', 'givenEmpty', 'slug', 'empty', 'shaded', undefined],
    'P3',
  );
  black.valid(
    'PZ-22 a met line is shaded, and an exceeded one is not',
    () => seen('E6 A5', marks('D6 A7')),
    ['shaded', undefined],
    'P3',
  );
  white.valid(
    'PZ-23 a pin outranks an empty mark, but not a given square',
    () => seen('B1 D8 A2', marks('B1 D8', 'B1 A2')),
    ['slug', 'givenEmpty', 'givenSlug'],
  );
});

describe('Puzzle.givenAt', () => {
  black.valid(
    'PZ-24 given as slug, given as empty, and not given',
    () => squares('A2 D8 B1').map((at) => puzzle.givenAt(at)),
    [true, false, undefined],
    'P1',
  );
});

describe('Puzzle.isSolved', () => {
  black.valid('PZ-25 exactly the answer', () => puzzle.isSolved(marks(TO_MARK)), true, 'P2');
  black.valid(
    'PZ-26 boundary: one square too few',
    () => puzzle.isSolved(marks(TO_MARK.slice(3))),
    false,
    'P2',
  );
  black.valid(
    'PZ-27 boundary: one square too many',
    () => puzzle.isSolved(marks(`${TO_MARK} H8`)),
    false,
    'P2',
  );
  white.valid(
    'PZ-28 every count met by the wrong squares',
    () => puzzle.isSolved(marks(TO_MARK.replace('B1', 'D1').replace('D6', 'B6'))),
    false,
    'P2',
  );
  white.valid(
    'PZ-29 the answer pinned over a given square and an empty mark',
    () => puzzle.isSolved(marks(`${TO_MARK} A2`, 'B1')),
    true,
    'P2',
  );
});

describe('Puzzle.hint', () => {
  black.valid(
    'PZ-30 the oldest wrong slug mark comes first',
    () => puzzle.hint(marks('B1 G1 D1', 'C1')),
    { rule: 'wrongMark', squares: ['G1'] },
    'P5',
  );
  black.valid(
    'PZ-31 a wrong empty mark',
    () => puzzle.hint(marks('B1', 'H1 C1')),
    { rule: 'wrongMark', squares: ['C1'] },
    'P5',
  );
  black.valid(
    'PZ-32 no wrong mark',
    () => puzzle.hint(marks()),
    { rule: 'lineMet', about: { name: 'row 3' } },
    'P5',
  );
  white.valid(
    'PZ-33 met lines are passed over where they are shaded',
    () => puzzle.hint(marks(), { isShaded: true }),
    { rule: 'onePlacement', about: 'A2', placements: [{ slug: 'A2 B2 C1 C2 B1' }] },
    'P5',
  );
  white.valid('PZ-34 a solved puzzle', () => puzzle.hint(marks(TO_MARK)), undefined);
});
