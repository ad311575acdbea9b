import { expect, test } from '@jest/globals';
import { hintLine, hintSentences } from '../../../src/battleslugs/puzzle/hint-words.js';
import { generatePuzzle } from '../../../src/core/battleslugs/puzzle/generator.js';
import { Square } from '../../../src/core/battleslugs/square.js';

/** The hint that a player gets after following so many others. */
function hintAfter(grade, seed, followed) {
  const puzzle = generatePuzzle(grade, seed);
  const marks = { slug: [], empty: [] };
  for (let count = 0; count < followed; count++) {
    const { isSlug, squares } = puzzle.hint(marks);
    marks[isSlug ? 'slug' : 'empty'].push(...squares);
  }
  return puzzle.hint(marks);
}

test.each([
  ['easy', 0, 0, 'Hint: no slug on A3, B3, C3, D3, E3, F3, G3, H3. Row 3 has no slug squares.'],
  ['easy', 0, 2, 'Hint: no slug on A1, A4, A5, A6, A7, A8. Column A already has its 1 square.'],
  ['easy', 0, 3, 'Hint: slug on B2, C1, C2, B1. Only one placement covers A2: shape 1.'],
  ['easy', 0, 8, 'Hint: slug on E8, F8, G8. Row 8 needs 3 more squares, and has only 3 left.'],
  ['medium', 0, 3, 'Hint: slug on G5. Only 2 placements cover G6, and both cover G5.'],
  [
    'medium',
    0,
    4,
    'Hint: no slug on A1, B1, F1, G1. No shape can reach them and still fit the counts and the known squares.',
  ],
  [
    'medium',
    0,
    10,
    'Hint: no slug on C7. With shape 2 at D3, no shape can reach it and still fit the counts and the known squares.',
  ],
  ['medium', 1, 9, 'Hint: slug on D6. Only 3 placements cover D8, and all 3 cover D6.'],
  ['medium', 2, 7, 'Hint: slug on G6. Shape 1 has only 2 placements left, and both cover G6.'],
  [
    'medium',
    8,
    16,
    'Hint: slug on F8, F7, G6, H5, H6. With shape 2 at D1 and shape 3 at C1, shape 1 has only one placement left: F8, F7, G6, H5, H6.',
  ],
  [
    'hard',
    0,
    10,
    'Hint: slug on B6, D6. With shape 2 at E3, shape 3 has only 3 placements left, but E6 to A7 would shut out shape 1.',
  ],
  [
    'hard',
    0,
    11,
    'Hint: slug on E5, C5, A6. With shape 2 at E3, shape 3 has only 3 placements left, but A7 to E6 would shut out shape 1 and E6 to A7 would cut off B6.',
  ],
  [
    'hard',
    1,
    6,
    'Hint: slug on D3, C2, B1. Only 2 placements cover D2, but shape 3 (E3 to C1) would shut out shape 2.',
  ],
  [
    'hard',
    3,
    11,
    'Hint: slug on F1. With shape 1 at A8, only 3 placements cover E1, but shape 2 (F2 to F3) would cut off E3.',
  ],
  [
    'hard',
    5,
    5,
    'Hint: slug on C6. Shape 2 has only 3 placements left, but H5 to D6 would leave column C short.',
  ],
  [
    'hard',
    19,
    6,
    'Hint: slug on C4, B4, A4. Only 2 placements cover B2, but shape 3 (B3 to C1) would overfill column C.',
  ],
])('%s seed %i, after %i hints, says "%s"', (grade, seed, followed, line) => {
  expect(hintLine(hintAfter(grade, seed, followed))).toBe(line);
});

test('a wrong mark is named without a reason', () => {
  const hint = { rule: 'wrongMark', squares: [Square.parse('B3', 8)] };
  expect(hintLine(hint)).toBe('Hint: B3 is marked wrongly.');
});

test.each([
  ['a shape', 2],
  ['a square', Square.parse('F2', 8)],
])('the longest reason about %s fits two lines of 76 columns', (_subject, about) => {
  const twoRuledOut = hintAfter('hard', 0, 11);
  const broken = { name: 'column C' };
  const ruledOut = twoRuledOut.ruledOut.map((each) => ({ ...each, broken, isOverfilled: false }));
  const [, reason] = hintSentences({ ...twoRuledOut, about, ruledOut });
  expect(reason).toMatch(/^With .{1,71} .{1,76}$/);
});
