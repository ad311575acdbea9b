import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { written } from '../../../../scripts/puzzles/check-puzzle.js';
import { Puzzle, PuzzleError } from '../../../../src/core/battleslugs/puzzle/puzzle.js';
import {
  dailyPuzzle,
  generatePuzzle,
  gradeOfDay,
  searchForPuzzle,
} from '../../../../src/core/battleslugs/puzzle/generator.js';
import { black, white } from '../../../support/cases.js';
import { cluesFrom, PINNED_EXPERTS } from '../../../support/puzzles.js';
import { dailyHunt } from '../../../support/saves.js';

const PINNED = JSON.parse(readFileSync('test/fixtures/puzzles.json', 'utf8'));
const cluesOf = (puzzle) => ({ grade: puzzle.grade, ...written(puzzle) });

/** What each step of a search gives, up to its end. */
function stepsOf(search) {
  const steps = [search.next()];
  while (!steps.at(-1).done) steps.push(search.next());
  return steps.map(({ value }) => value);
}

describe('puzzles stay the same in every release', () => {
  test.each(PINNED.dates)('the puzzle of $date', ({ date, ...clues }) => {
    expect(cluesOf(dailyPuzzle(date))).toEqual(clues);
  });

  test.each([...PINNED.seeds, ...PINNED_EXPERTS])(
    'the $grade puzzle of seed $seed',
    ({ seed, ...clues }) => {
      expect(cluesOf(generatePuzzle(clues.grade, seed))).toEqual(clues);
    },
  );
});

describe('generatePuzzle', () => {
  /** The easy puzzle of seed 0 is made. What are its grade and the counts of its rows? */
  black.valid(
    'GEN-1 an easy puzzle',
    () => cluesOf(generatePuzzle('easy', 0)),
    { grade: 'easy', rows: [2, 3, 0, 3, 2, 1, 1, 3] },
    'P1 P6',
  );
  black.valid(
    'GEN-2 boundary: the lowest seed',
    () => generatePuzzle('medium', Number.MIN_SAFE_INTEGER).grade,
    'medium',
    'P4',
  );
  white.valid(
    'GEN-3 a spare given square is taken back',
    () => generatePuzzle('easy', 0).given.length,
    2,
  );
  /** The hard puzzle of seed 0 is offered as a medium one. */
  black.invalid(
    'GEN-4 a hard puzzle cannot be solved by the medium rules',
    () => new Puzzle({ ...generatePuzzle('hard', 0), grade: 'medium' }),
    new PuzzleError('The clues do not lead to one answer by the medium rules.'),
    'P4',
  );
});

describe('searchForPuzzle', () => {
  /**
   * The search for the expert puzzle of seed 4 is run to its end. What are the counts of the rows?
   */
  black.valid(
    'GEN-10 its last step gives the puzzle of that seed',
    () => stepsOf(searchForPuzzle('expert', 4)).at(-1).rows,
    PINNED_EXPERTS[0].rows,
    'P6',
  );
  white.valid(
    'GEN-11 a board that does not suit is a step of its own',
    () => searchForPuzzle('expert', 4).next(),
    { done: false },
  );
});

describe('gradeOfDay', () => {
  black.valid(
    'GEN-5 boundary: Monday and Tuesday',
    () => ['2027-01-04', '2027-01-05'].map(gradeOfDay),
    ['easy', 'easy'],
    'P6',
  );
  black.valid(
    'GEN-6 boundary: Wednesday to Friday',
    () => ['2027-01-06', '2027-01-07', '2027-01-08'].map(gradeOfDay),
    ['medium', 'medium', 'medium'],
    'P6',
  );
  /** What are the grades of Saturday 2027-01-09 and the Sunday after it? */
  black.valid(
    'GEN-7 boundary: Saturday and Sunday',
    () => ['2027-01-09', '2027-01-10'].map(gradeOfDay),
    ['hard', 'hard'],
    'P6',
  );
});

describe('dailyPuzzle', () => {
  black.valid('GEN-8 a Saturday', () => dailyPuzzle('2027-01-09').grade, 'hard', 'P6');
  white.valid(
    'GEN-9 its random stream is not that of the date as a seed',
    () =>
      String(dailyPuzzle('2027-01-04').shapes) === String(generatePuzzle('easy', 20270104).shapes),
    false,
  );
});

describe("the day's puzzle", () => {
  test.each(PINNED.dates)('shares no slug with the hunt of $date', ({ date, ...clues }) => {
    const hunted = dailyHunt('Ann', date).board.slugs.map(String);
    for (const { slug } of new Puzzle(cluesFrom(clues)).answer)
      expect(hunted).not.toContain(String(slug));
  });
});
