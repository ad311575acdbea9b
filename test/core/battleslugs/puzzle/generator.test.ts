import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { checkPuzzle, written } from '../../../../scripts/puzzles/check-puzzle.js';
import { Reference } from '../../../../scripts/puzzles/reference.js';
import { HuntGame } from '../../../../src/battleslugs/play/hunt-game.js';
import { PUZZLE_GRADES } from '../../../../src/core/battleslugs/puzzle/solver.js';
import {
  dailyPuzzle,
  generatePuzzle,
  gradeOfDay,
} from '../../../../src/core/battleslugs/puzzle/generator.js';
import { Random } from '../../../../src/core/random.js';

const PINNED = JSON.parse(readFileSync('test/fixtures/puzzles.json', 'utf8'));
const cluesOf = (puzzle) => ({ grade: puzzle.grade, ...written(puzzle) });

describe('puzzles stay the same in every release', () => {
  test.each(PINNED.dates)('the puzzle of $date', ({ date, ...clues }) => {
    expect(cluesOf(dailyPuzzle(date))).toEqual(clues);
  });

  test.each(PINNED.seeds)('the $grade puzzle of seed $seed', ({ seed, ...clues }) => {
    expect(cluesOf(generatePuzzle(clues.grade, seed))).toEqual(clues);
  });
});

describe("the day's puzzle", () => {
  test('is easy from Monday, medium from Wednesday and hard at the weekend', () => {
    const week = [4, 5, 6, 7, 8, 9, 10].map((day) => `2027-01-${String(day).padStart(2, '0')}`);
    expect(week.map(gradeOfDay).join(' ')).toBe('easy easy medium medium medium hard hard');
  });

  test.each(PINNED.dates)('shares no slug with the hunt of $date', ({ date }) => {
    const hunted = HuntGame.daily('Ann', date, true).boardOf(1).slugs.map(String);
    for (const { slug } of dailyPuzzle(date).answer) expect(hunted).not.toContain(String(slug));
  });
});

describe('against the rules written apart from the solver', () => {
  test.each(PUZZLE_GRADES)(
    '%s puzzles have one answer, that grade, no spare square and true hints',
    (grade) => {
      for (let seed = 0; seed < 6; seed++) {
        const steps = checkPuzzle(generatePuzzle(grade, seed), new Random(seed));
        expect(steps.some(({ rule }) => rule === 'trial')).toBe(grade === 'hard');
      }
    },
  );

  test('the brute force finds every answer of clues that have several', () => {
    const clues = {
      shapes: ['E E E E', 'E E E E', 'SE SE SE SE'],
      rows: [1, 1, 1, 1, 1, 0, 5, 5],
      columns: [3, 3, 3, 3, 3, 0, 0, 0],
      given: [],
    };
    expect(new Reference(clues).answers()).toHaveLength(2);
  });

  test('the check notices a hint with a false reason', () => {
    const puzzle = generatePuzzle('easy', 0);
    const lie = (marks, isShaded) => {
      const hint = puzzle.hint(marks, { isShaded });
      return hint?.rule === 'lineMet' ? { ...hint, rule: 'lineNeedsAll' } : hint;
    };
    expect(() => checkPuzzle(puzzle, new Random(0), lie)).toThrow('needs');
  });
});
