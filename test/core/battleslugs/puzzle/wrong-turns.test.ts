import { describe, expect, test } from '@jest/globals';
import { Reference } from '../../../../scripts/puzzles/reference.js';
import { wrongTurns } from '../../../../scripts/puzzles/wrong-turns.js';
import { takesWrongTurns } from '../../../../src/core/battleslugs/puzzle/wrong-turns.js';
import { black, white } from '../../../support/cases.js';
import { startOf } from '../../../support/hints.js';
import { CLUES, cluesFrom, EXPERT, PINNED_EXPERTS, squares } from '../../../support/puzzles.js';

describe('takesWrongTurns', () => {
  /** Does the easy puzzle of seed 0 take at least 0 wrong turns, and at least 1? */
  black.valid(
    'WT-1 boundary: an easy puzzle takes none',
    () => [0, 1].map((least) => takesWrongTurns(startOf(CLUES), least)),
    [true, false],
    'P4',
  );
  /** Does the expert puzzle of seed 4 take at least 5 wrong turns? */
  black.valid(
    'WT-2 an expert puzzle takes five',
    () => takesWrongTurns(startOf(EXPERT), 5),
    true,
    'P4',
  );
  /**
   * The easy puzzle of seed 0 has A3 as slug, in a row whose count is 0. Does the search lay as
   * many placements as there are slugs?
   */
  white.valid(
    'WT-3 nothing is laid once a line has too many squares',
    () => takesWrongTurns(startOf(CLUES).with(squares('A3'), true), 0),
    false,
  );
  /**
   * The easy puzzle of seed 0 has B6 to G6 as empty. Does the search lay as many placements as
   * there are slugs?
   */
  white.valid(
    'WT-4 nothing is laid once a line has too little room',
    () => takesWrongTurns(startOf(CLUES).with(squares('B6 C6 D6 E6 F6 G6'), false), 0),
    false,
  );
});

test.each(PINNED_EXPERTS)('seed $seed takes no more than the reference counts', (clues) => {
  const counted = wrongTurns(new Reference(clues));
  expect(counted).toBeGreaterThanOrEqual(5);
  expect(takesWrongTurns(startOf(cluesFrom(clues)), counted + 1)).toBe(false);
});

test('the reference counts a second answer as wrong turns', () => {
  // Each of the two shapes can lie in either row, either way round: 4 + 4 × 2 placements are laid.
  const counts = { rows: [5, 5, 0, 0, 0, 0, 0, 0], columns: [2, 2, 2, 2, 2, 0, 0, 0] };
  const clues = { ...counts, shapes: ['E E E E', 'E E E E'], given: [] };
  expect(wrongTurns(new Reference(clues))).toBe(12 - 2);
});
