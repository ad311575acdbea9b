/** Each puzzle is that of seed 0, in the grade that is named. Shapes are numbered from 0. */
import { describe, expect, test } from '@jest/globals';
import { placementsOf, PuzzlePosition } from '../../../../src/core/battleslugs/puzzle/position.js';
import {
  nextPuzzleStep,
  positionAfter,
  solvePuzzle,
} from '../../../../src/core/battleslugs/puzzle/solver.js';
import { Shape } from '../../../../src/core/battleslugs/shape.js';
import { Square } from '../../../../src/core/battleslugs/square.js';
import { black, white } from '../../../support/cases.js';
import { pinnedPuzzle, startOf } from '../../../support/hints.js';
import { squares, TO_MARK } from '../../../support/puzzles.js';

/** The starting position of this grade's puzzle of seed 0. */
const start = (grade) => startOf(pinnedPuzzle(`${grade} 0`));

/** That position, after every step that the rules of another grade allow. */
function stuck(grade, rules) {
  let position = start(grade);
  for (let step; (step = nextPuzzleStep(position, rules));)
    position = position.with(step.squares, step.isSlug);
  return position;
}

describe('nextPuzzleStep', () => {
  /** The easy puzzle is at its start, and the hard rules are allowed. What is the next step? */
  black.valid(
    'SOL-1 a line rule comes first, at any grade',
    () => nextPuzzleStep(start('easy'), 'hard'),
    { rule: 'lineMet', isSlug: false },
    'P5',
  );
  /** The easy rules have done all they can in the medium puzzle. What is the next step? */
  black.valid(
    'SOL-2 the easy rules have run out',
    () => nextPuzzleStep(stuck('medium', 'easy'), 'medium'),
    { rule: 'allCover', about: 'G6', squares: ['G5'] },
    'P4',
  );
  /** The medium rules have done all they can in the hard puzzle. What is the next step? */
  black.valid(
    'SOL-3 the medium rules have run out',
    () => nextPuzzleStep(stuck('hard', 'medium'), 'hard'),
    { rule: 'trial', squares: ['B6', 'D6'] },
    'P4',
  );
  /**
   * The medium rules have done all they can in the hard puzzle. Which shapes does the next step
   * report as placed?
   */
  white.valid(
    'SOL-4 a shape that the marks already place is told with the next step',
    () => nextPuzzleStep(stuck('hard', 'medium'), 'hard').placed,
    [{ shapeIndex: 1, slug: { head: 'E3' } }],
  );
  /** The easy puzzle is finished. What is the next step? */
  white.valid(
    'SOL-5 no square is unknown',
    () => nextPuzzleStep(stuck('easy', 'easy'), 'hard'),
    undefined,
  );
});

describe('positionAfter', () => {
  /** A position after its next step by the medium rules. */
  const stepped = (position) => positionAfter(position, nextPuzzleStep(position, 'medium'));

  /**
   * The medium puzzle takes its first medium step, which settles G5. What is still unknown of G5?
   */
  black.valid(
    'SOL-9 a step that settles a square',
    () => stepped(stuck('medium', 'easy')).unknownOf(squares('G5')),
    [],
    'P5',
  );
  /**
   * How many shapes are placed after the medium puzzle's first medium step, and after the easy
   * puzzle's first step past its met lines?
   */
  white.valid(
    'SOL-10 only a sole placement places its shape',
    () =>
      [stuck('medium', 'easy'), start('easy').with(start('easy').inMetLines, false)].map(
        (position) => stepped(position).placed.length,
      ),
    [0, 1],
  );
});

describe('solvePuzzle', () => {
  /** The easy puzzle is solved by the easy rules. Which squares are slug? */
  black.valid(
    'SOL-6 the rules of its own grade',
    () => solvePuzzle(start('easy'), 'easy').end.slugSquares.join(' '),
    'B1 C1 A2 B2 C2 D4 E4 F4 F5 G5 D6 D7 E8 F8 G8',
    'P4',
  );
  /** What solution do the easy rules find for the medium puzzle of seed 0? */
  black.invalid(
    'SOL-7 the rules of the grade below',
    () => solvePuzzle(start('medium'), 'easy'),
    undefined,
    'P4',
  );
  /** The easy puzzle has its answer filled in. What steps are left? */
  white.valid(
    'SOL-8 every count is met already',
    () => solvePuzzle(start('easy').with(squares(TO_MARK), true), 'easy').steps,
    [],
  );
});

test('the hard rule does not rule out a placement that takes five easy steps to break a clue', () => {
  const shapes = ['NE N SW SE', 'NW S SW SW', 'SW N NW SW'].map((text) => Shape.parse(text));
  const counts = { rows: [0, 3, 3, 2, 4, 2, 1, 0], columns: [1, 1, 2, 1, 1, 4, 3, 2] };
  let position = PuzzlePosition.blank(counts, placementsOf(shapes)).with(
    [Square.parse('A3', 8)],
    true,
  );
  for (let step; (step = nextPuzzleStep(position, 'hard'));)
    position = position.with(step.squares, step.isSlug);

  // Ruling out this one would settle B4, C5, D5 and C6.
  const left = position.choices[0].left.map(({ slug }) => String(slug));
  expect(left).toContain('D3 C4 C3 B2 A3');
  expect(position.slugSquares.map(String)).toEqual(['A3']);
});
