import { describe, expect, test } from '@jest/globals';
import { hintLines, nudgeLine } from '../../../src/battleslugs/puzzle/hint-words.js';
import { follow, hintAfter, pinnedPuzzle } from '../../support/hints.js';
import { squares } from '../../support/puzzles.js';

const UNSHADED = { isShaded: false };
const wrongMark = () => pinnedPuzzle('easy 0').hint({ slug: squares('G1 G5'), empty: [] });

test.each([
  ['easy 0', 0, 'look at the slug square on A2, and ask which shapes can cover it'],
  [
    'medium 0',
    0,
    'look at the slug square on G6, and ask what all the ways to cover it have in common',
  ],
  ['medium 0', 1, 'look at row 1, and ask which of its unknown squares no shape can reach'],
  ['hard 5', 2, 'look at shape 2. Try each place left for it, and follow it to column C'],
  [
    'hard 19',
    4,
    'look at the slug square on B2. Try each way to cover it, and follow it to row 4 and column C',
  ],
  ['hard 9377', 1, 'look at row 8, and ask how many squares it needs, and how many it has left'],
  ['hard 9377', 6, 'with shapes 1 and 3 placed, look at shape 2, and ask where it can still lie'],
])('the nudge of %s after %i hints is "%s"', (name, count, words) => {
  expect(nudgeLine(hintAfter(name, count))).toBe(`Nudge: ${words}.`);
});

test.each([
  [0, 'Hint: no slug on A3, B3, C3, D3, E3, F3, G3, H3. Row 3 has no slug squares.'],
  [2, 'Hint: no slug on A1, A4, A5, A6, A7, A8. Column A already has its 1 square.'],
  [8, 'Hint: slug on E8, F8, G8. Row 8 needs 3 more squares, and has only 3 left.'],
])("a line's count needs no more explanation: after %i hints", (count, line) => {
  const hint = hintAfter('easy 0', count, UNSHADED);
  expect(hintLines(hint)).toEqual([line]);
});

test('a wrong mark is named by the hint, and only its fuller line by the nudge', () => {
  expect([nudgeLine(wrongMark()), ...hintLines(wrongMark())]).toEqual([
    'Nudge: look at column G, and ask which of your marks there is wrong.',
    'Hint: G1 is marked wrongly.',
  ]);
});

test.each([
  [
    'easy 0',
    0,
    [
      'Hint: slug on B2, C1, C2, B1. Only one placement covers A2: shape 1.',
      'That placement is shape 1 (A2 B2 C1 C2 B1).',
    ],
  ],
  [
    'medium 0',
    1,
    [
      'Hint: no slug on A1, B1, F1, G1. No shape can reach them and still fit the counts and the known squares.',
      'Shape 2 (A1 B1 A2 B3 A3) would overfill column A.',
      'Shape 1 (D3 C4 B3 A2 B1) would overfill column B.',
      'Shape 2 (F1 G1 F2 G3 F3) would overfill column F.',
    ],
  ],
  [
    'hard 9377',
    0,
    [
      'Hint: no slug on A8, B8, C8, D8, F8, G8. No shape can reach them and still fit the counts and the known squares.',
      'Shape 1 (B5 B6 A6 B7 A8) would cover B7, which is empty.',
      'Shape 3 (D4 C5 B6 C7 B8) would cover C7, which is empty.',
      'Shape 3 (C8 D7 E6 D5 E4) would cover D7, which is empty.',
    ],
  ],
  [
    'hard 1',
    9,
    [
      'Hint: slug on F8. With shape 3 placed, shape 2 has only 2 placements left, and both cover F8.',
      'The marks already place shape 3 (D3 E3 D2 C2 B1).',
      'One is shape 2 (D8 C8 D7 E8 F8).',
      'The other is shape 2 (E8 D8 E7 F8 G8).',
    ],
  ],
  [
    'hard 5',
    2,
    [
      'Hint: slug on C6. Shape 2 has only 3 placements left, but shape 2 (H5 G5 F6 E7 D6) would leave column C short.',
      'Try shape 2 (H5 G5 F6 E7 D6).',
      'Then row 5 and row 6 are met, so their other squares are empty.',
      'Now column C needs 3 more squares, but has only 2 left. So the try fails.',
      'That leaves shape 2 (E5 D5 C6 B7 A6), which covers C6.',
      'That also leaves shape 2 (G5 F5 E6 D7 C6), which covers C6.',
      'With C6 marked, no shape can reach H5, F6, E7, so they are empty.',
    ],
  ],
  [
    'hard 19',
    4,
    [
      'Hint: slug on C4, B4, A4. Only 2 placements cover B2, but shape 3 (B3 B2 A1 B1 C1) would overfill column C.',
      'Try shape 3 (B3 B2 A1 B1 C1).',
      'Then column A and column B are met, so their other squares are empty.',
      'Then row 4 needs 5 more squares, and has only 5 left: C4, E4, F4, G4, H4.',
      'Now column C has 2 slug squares, but its count is 1. So the try fails.',
      'That leaves shape 3 (B2 B3 C4 B4 A4), which covers C4, B4, A4.',
    ],
  ],
  [
    'hard 12',
    3,
    [
      'Hint: slug on F7, C7. Only 2 placements cover D8, but shape 2 (D7 E7 F8 E8 D8) would cut off E2.',
      'Try shape 2 (D7 E7 F8 E8 D8).',
      'Then column D is met, so its other squares are empty.',
      'Then row 2 needs 4 more squares, and has only 4 left: C2, E2, F2, G2.',
      'Then only one placement covers C2: shape 1 (F3 F2 E3 D3 C2).',
      'Now no shape can cover E2: shape 3 (E3 E2 F3 G2 H1), for one, would overlap shape 1. So the try fails.',
      'That leaves shape 1 (F8 F7 E8 D8 C7), which covers F7, C7.',
    ],
  ],
  [
    'hard 53',
    3,
    [
      'Hint: no slug on E1, G3. No shape can reach them and still fit the counts and the known squares.',
      'Shape 2 (E2 D2 E1 F2 G1) would overfill row 1.',
      'Shape 1 (G3 F3 E4 E5 E6) would overfill row 3.',
      'Shape 3 (F1 G2 F3 F2 E1) would overfill row 1.',
      'Not counted: shape 1 (C4 D4 E3 E2 E1), ruled out earlier.',
    ],
  ],
  [
    'hard 9377',
    4,
    [
      'Hint: slug on E6. Only 2 placements cover E8, but shape 3 (E8 F7 G6 F5 G4) would shut out shape 1.',
      'Try shape 3 (E8 F7 G6 F5 G4).',
      'Then only one placement covers F2: shape 2 (D4 E3 F2 F3 E4).',
      'Now shape 1 fits nowhere: shape 1 (A3 B3 B4 C3 D4), for one, would overlap shape 2. So the try fails.',
      'That leaves shape 3 (G4 F5 E6 F7 E8), which covers E6.',
      'Not counted: shape 1 (F5 F6 E6 F7 E8), ruled out earlier.',
    ],
  ],
  [
    'hard 9377',
    6,
    [
      'Hint: slug on C4, B5, A6, A5, B4. With shapes 1 and 3 placed, shape 2 has only one placement left: C4, B5, A6, A5, B4.',
      'The marks already place shape 1 (G3 F3 F2 E3 D2).',
      'The marks already place shape 3 (G4 F5 E6 F7 E8).',
      'That placement is shape 2 (C4 B5 A6 A5 B4).',
    ],
  ],
  [
    'expert 4',
    3,
    [
      'Hint: slug on A1, D2, E3. Only 3 placements cover C1, but shape 1 (C1 B2 C3 B4 A5) would cut off G5 and shape 3 (C1 B2 C3 C4 B5) would cut off G5.',
      'Try shape 1 (C1 B2 C3 B4 A5).',
      'Now no shape can cover G5: shape 2 (G3 F4 G5 F6 F7), for one, would overfill row 3. So the try fails.',
      'Try shape 3 (C1 B2 C3 C4 B5).',
      'Now no shape can cover G5: shape 1 (G3 F4 G5 F6 E7), for one, would overfill row 3. So the try fails.',
      'That leaves shape 1 (A1 B2 C1 D2 E3), which covers A1, D2, E3.',
      'With A1, D2, E3 marked, no shape can reach B5, so it is empty.',
    ],
  ],
])('%s after %i hints is explained', (name, count, lines) => {
  expect(hintLines(hintAfter(name, count))).toEqual(lines);
});

describe('rare explanations', () => {
  const withEnding = (name, count, changes) => {
    const hint = hintAfter(name, count);
    return hintLines({ ...hint, ruledOut: [{ ...hint.ruledOut[0], ...changes }] });
  };

  test('a short line with no square left', () => {
    expect(withEnding('hard 5', 2, { room: 0 })).toContain(
      'Now column C needs 3 more squares, but has none left. So the try fails.',
    );
  });

  test('a square that no placement comes near', () => {
    expect(withEnding('hard 12', 3, { miss: undefined })).toContain(
      'Now no shape can cover E2. So the try fails.',
    );
    expect(hintLines({ ...hintAfter('medium 0', 1), misses: [] })[1]).toBe(
      'Any that tried would hang off the board.',
    );
  });
});

describe('the hard puzzle of seed 9377', () => {
  test('tells apart two placements that both run between E8 and G4', () => {
    expect(hintLines(hintAfter('hard 9377', 2)).slice(2)).toEqual([
      'Another is shape 3 (E8 F7 G6 F5 G4).',
      'The last is shape 3 (G4 F5 E6 F7 E8).',
    ]);
  });

  test('does not count the placement that the fourth hint ruled out', () => {
    expect(hintLines(hintAfter('hard 9377', 3))[0]).toContain(
      'Only 3 placements cover E8, but shape 1',
    );
    expect(hintLines(hintAfter('hard 9377', 4))[0]).toContain(
      'Only 2 placements cover E8, but shape 3',
    );
  });

  test('gives the fourth hint again until its square is marked', () => {
    const { marks, hint } = follow('hard 9377', 3);
    const { rulings } = follow('hard 9377', 4);
    expect(pinnedPuzzle('hard 9377').hint(marks, { isShaded: true, rulings })).toEqual(hint);
  });
});
