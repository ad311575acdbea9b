import { describe, expect, test } from '@jest/globals';
import { checkDisplay } from '../../../../scripts/puzzles/check-display.js';
import { checkNudge } from '../../../../scripts/puzzles/check-nudge.js';
import { checkPuzzle, written } from '../../../../scripts/puzzles/check-puzzle.js';
import { checkReason } from '../../../../scripts/puzzles/check-reason.js';
import { learn, Reference } from '../../../../scripts/puzzles/reference.js';
import { hintLines, nudgeLine } from '../../../../src/battleslugs/puzzle/hint-words.js';
import { Random } from '../../../../src/core/random.js';
import { follow, pinnedPuzzle } from '../../../support/hints.js';

test.each(['easy 0', 'medium 0', 'hard 0', 'hard 9377', 'expert 8'])(
  '%s has one answer, its grade, no spare square, and true hints from random marks',
  (name) => {
    const steps = checkPuzzle(pinnedPuzzle(name), new Random(0));
    expect(steps.some(({ rule }) => rule === 'trial')).toBe(/hard|expert/.test(name));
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

describe('the check notices', () => {
  /** The reference rules, what is known to them after so many hints, and the next hint. */
  function position(name, count) {
    const puzzle = pinnedPuzzle(name);
    const rules = new Reference(written(puzzle));
    const { marks, hint } = follow(name, count);
    const states = [...puzzle.squares(marks)];
    const cells = (isSlug) =>
      states.filter(([, state]) => /slug/i.test(state) === isSlug).map(([at]) => at.name);
    return [rules, learn(learn(rules.start, cells(true), true), cells(false), false), hint];
  }

  test.each([
    ['medium 0', 0, 'Only 2', 'Only 3'],
    ['medium 0', 0, 'G7 G6 G5 F4 G3', 'G6 G5 G4 F3 G2'],
    ['medium 0', 1, 'overfill column B', 'overfill row 2'],
    ['medium 0', 1, 'overfill column B', 'cover C4, which is empty'],
    ['hard 5', 2, 'row 5 and', 'row 4 and'],
    ['hard 5', 2, 'but has only 2', 'but has only 1'],
    ['hard 5', 2, 'leave column C short', 'overfill column C'],
    ['hard 5', 2, 'reach H5, F6', 'reach H5'],
    ['hard 5', 2, 'reach H5, F6', 'reach H5, G5, F6'],
    ['hard 19', 4, 'has 2 slug', 'has 3 slug'],
    ['hard 19', 4, 'left: C4', 'left: D4'],
    ['hard 12', 3, 'overlap shape 1', 'overlap shape 2'],
    ['hard 12', 3, 'covers C2', 'covers F2'],
    ['hard 4', 3, 'shape 3 fits', 'shape 1 fits'],
  ])(
    'a false statement: %s after %i hints, with "%s" changed to "%s"',
    (name, count, truth, lie) => {
      const [rules, known, hint] = position(name, count);
      const lines = hintLines(hint);
      expect(() => checkReason(rules, known, lines)).not.toThrow();
      expect(() =>
        checkReason(
          rules,
          known,
          lines.map((line) => line.replace(truth, lie)),
        ),
      ).toThrow();
    },
  );

  test('a hint that counts a placement which an earlier hint ruled out', () => {
    const puzzle = pinnedPuzzle('hard 9377');
    const forgetful = (marks, { isShaded }) => puzzle.hint(marks, { isShaded });
    expect(() => checkPuzzle(puzzle, new Random(0), forgetful)).toThrow('only 3 placements cover');
  });

  test('a nudge that stops short of the broken clue, or leads elsewhere', () => {
    const [rules, known, hint] = position('hard 19', 4);
    const check = (trail) =>
      checkNudge(rules, known, nudgeLine({ ...hint, trail }), hintLines(hint));
    expect(() => check(hint.trail.slice(0, 1))).toThrow('leaves out column C');
    expect(() => check([0, ...hint.trail])).toThrow('shape 1');
  });

  test('a nudge that names or draws a square of the answer', () => {
    const [rules, known, hint] = position('medium 0', 0);
    const leaky = { ...hint, focus: hint.squares[0] };
    expect(() => checkNudge(rules, known, nudgeLine(leaky), hintLines(hint))).toThrow('G5 away');
    const placed = hint.placements.slice(1);
    expect(() => checkDisplay(rules, known, { ...hint, placed })).toThrow('draws too much');
  });
});
