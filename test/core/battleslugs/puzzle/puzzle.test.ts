import { describe, expect, test } from '@jest/globals';
import { Puzzle, PuzzleError } from '../../../../src/core/battleslugs/puzzle/puzzle.js';
import { Shape } from '../../../../src/core/battleslugs/shape.js';
import { Square } from '../../../../src/core/battleslugs/square.js';

const squares = (names) =>
  names
    .split(' ')
    .filter(Boolean)
    .map((name) => Square.parse(name, 8));
const marks = (slug = '', empty = '') => ({ slug: squares(slug), empty: squares(empty) });
const names = (list) => list.join(' ');
const given = (name, isSlug, size = 8) => ({ square: Square.parse(name, size), isSlug });
const shapes = (...texts) => texts.map((text) => Shape.parse(text));

const CLUES = {
  grade: 'easy',
  shapes: shapes('E NE S NW', 'N NW W W', 'E SE N SE'),
  rows: [2, 3, 0, 3, 2, 1, 1, 3],
  columns: [1, 2, 2, 3, 2, 3, 2, 0],
  given: [given('D8', false), given('A2', true)],
};
const TO_MARK = 'B1 C1 B2 C2 D4 E4 F4 F5 G5 D6 D7 E8 F8 G8';
const puzzle = new Puzzle(CLUES);

describe('a puzzle from saved clues', () => {
  test('finds where each shape lies', () => {
    const answer = puzzle.answer.map(
      ({ shapeIndex, slug }) => `${shapeIndex}: ${slug.squares.map(String).sort().join(' ')}`,
    );
    expect(answer.sort()).toEqual(['0: A2 B1 B2 C1 C2', '1: D6 D7 E8 F8 G8', '2: D4 E4 F4 F5 G5']);
  });

  test('shows the same shapes however they were turned', () => {
    const turned = new Puzzle({ ...CLUES, shapes: CLUES.shapes.map((shape) => shape.rotated()) });
    expect(turned.shapes.map(String)).toEqual(puzzle.shapes.map(String));
  });

  test('lists its given squares in reading order, and tells them from the rest', () => {
    expect(names(puzzle.given.map(({ square }) => square))).toBe('A2 D8');
    expect(squares('A2 D8 B1').map((at) => puzzle.givenAt(at))).toEqual([true, false, undefined]);
  });

  const COUNTS = 'must each have 8 counts that add up to 15';
  const NO_ANSWER = 'do not lead to one answer';
  const allGiven = squares(`A2 ${TO_MARK}`).map((square) => ({ square, isSlug: true }));
  test.each([
    ['two shapes', { shapes: CLUES.shapes.slice(1) }, 'A puzzle has 3 shapes, not 2.'],
    ['seven rows', { rows: [2, 3, 3, 2, 1, 1, 3] }, COUNTS],
    ['a wrong total', { columns: [1, 2, 2, 3, 2, 3, 2, 1] }, COUNTS],
    ['a negative count', { rows: [2, 4, -1, 3, 2, 1, 1, 3] }, COUNTS],
    ['half a square', { rows: [2, 2.5, 0.5, 3, 2, 1, 1, 3] }, COUNTS],
    ['a square given twice', { given: [given('A2', true), given('A2', false)] }, 'different'],
    ['a square of a larger board', { given: [given('A2', true, 12)] }, 'of the board'],
    ['too little given for the grade', { given: [] }, `${NO_ANSWER} by the easy rules`],
    ['a false given square', { given: [...CLUES.given, given('B1', false)] }, NO_ANSWER],
    [
      'a false given square, at any grade',
      { grade: 'hard', given: [given('A1', true), given('B4', true)] },
      NO_ANSWER,
    ],
    [
      'squares that the shapes do not make',
      { given: allGiven, shapes: shapes('E NE S NW', 'N NW W W', 'E E E E') },
      NO_ANSWER,
    ],
  ])('is refused with %s', (_fault, change, message) => {
    expect(() => new Puzzle({ ...CLUES, ...change })).toThrow(PuzzleError);
    expect(() => new Puzzle({ ...CLUES, ...change })).toThrow(message);
  });
});

describe("a player's marks", () => {
  test('make each line short, met or exceeded, counting the given squares once', () => {
    const lines = puzzle.lines(marks('A2 B1 C1 A7 B7'));
    const told = lines.map(({ name, found, count, state }) => `${name} ${found}/${count} ${state}`);
    expect(told.slice(0, 3)).toEqual(['row 1 2/2 met', 'row 2 1/3 short', 'row 3 0/0 met']);
    expect(told.slice(6, 9)).toEqual([
      'row 7 2/1 exceeded',
      'row 8 0/3 short',
      'column A 2/1 exceeded',
    ]);
  });

  test('shade the unmarked squares of met lines, and not those of exceeded ones', () => {
    expect(names(puzzle.shaded(marks('A7 D6', 'B6 B3')).sort())).toBe(
      'A3 A6 B7 C3 C6 C7 D3 D7 E3 E6 E7 F3 F6 F7 G3 G6 G7 H1 H2 H3 H4 H5 H6 H7 H8',
    );
  });

  test.each([
    ['wrong marks that break no clue', marks('G1', 'B1'), ''],
    ['too many slugs in a row', marks('B6 C6 B1'), 'B6 C6'],
    ['a slug beside a given one in a full column', marks('A5 A2'), 'A5'],
    [
      'too many empty squares in a row',
      marks('', 'A6 B6 C6 D6 E6 F6 G6 H6 B1'),
      'A6 B6 C6 D6 E6 F6 G6 H6',
    ],
    ['a pin over a given empty square', marks('D8'), 'D8'],
  ])('conflict only with a visible clue: %s', (_case, position, expected) => {
    expect(names(puzzle.conflicts(position))).toBe(expected);
  });

  test.each([
    ['exactly the answer', marks(TO_MARK), true],
    ['the answer pinned over a given square and an empty mark', marks(`${TO_MARK} A2`, 'B1'), true],
    ['one square too few', marks(TO_MARK.slice(3)), false],
    ['one square too many', marks(`${TO_MARK} H8`), false],
    [
      'every count met by the wrong squares',
      marks(TO_MARK.replace('B1', 'D1').replace('D6', 'B6')),
      false,
    ],
  ])('solve it only as the answer: %s', (_case, position, expected) => {
    expect(puzzle.isSolved(position)).toBe(expected);
  });
});

describe('a hint', () => {
  test('points out the oldest wrong slug mark, and then a wrong empty mark', () => {
    expect(puzzle.hint(marks('B1 G1 D1', 'C1'))).toEqual({
      rule: 'wrongMark',
      squares: squares('G1'),
    });
    expect(puzzle.hint(marks('B1', 'H1 C1'))).toEqual({
      rule: 'wrongMark',
      squares: squares('C1'),
    });
  });

  test('passes over met lines only where they are shaded', () => {
    expect(puzzle.hint(marks()).rule).toBe('lineMet');
    const { rule, about, placements } = puzzle.hint(marks(), { isShaded: true });
    expect([rule, about.name, names(placements.map(({ slug }) => slug))]).toEqual([
      'onePlacement',
      'A2',
      'A2 B2 C1 C2 B1',
    ]);
  });

  test('is not given once the puzzle is solved', () => {
    expect(puzzle.hint(marks(TO_MARK))).toBeUndefined();
  });
});
