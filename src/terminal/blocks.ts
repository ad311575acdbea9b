/** Which of a character's 4×8 dots something covers, a bit for each. The dots are about square. */
export type Dots = number;

export const ALL_DOTS: Dots = ~0;
const ACROSS = 4;
const DOWN = 8;

/** The dots whose middles pass a test, which takes fractions of the character's width and height. */
export function dotsWhere(isCovered: (x: number, y: number) => boolean): Dots {
  let dots = 0;
  for (let bit = 0; bit < ACROSS * DOWN; bit++) {
    const x = ((bit % ACROSS) + 0.5) / ACROSS;
    const y = (Math.floor(bit / ACROSS) + 0.5) / DOWN;
    if (isCovered(x, y)) dots |= 1 << bit;
  }
  return dots;
}

/** The bit of each dot of a braille character, row by row. */
const GRAINS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const NO_GRAINS = 0x2800;

/** A character of 2×4 separate grains, or a space. The test takes a grain's column and row. */
export function grainsWhere(isThere: (x: number, y: number) => boolean): string {
  const bits = GRAINS.filter((_bit, at) => isThere(at % 2, Math.floor(at / 2)));
  return bits.length === 0 ? ' ' : String.fromCharCode(bits.reduce((a, b) => a + b, NO_GRAINS));
}

export function countDots(dots: Dots): number {
  let count = 0;
  for (let rest = dots; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** With the two colours swapped, these also give the upper, right and three-quarter blocks. */
const BLOCKS: readonly (readonly [string, Dots])[] = [
  [' ', 0],
  ['▄', dotsWhere((_x, y) => y > 1 / 2)],
  ['▌', dotsWhere((x) => x < 1 / 2)],
  ['▂', dotsWhere((_x, y) => y > 3 / 4)],
  ['▆', dotsWhere((_x, y) => y > 1 / 4)],
  ['▘', dotsWhere((x, y) => x < 1 / 2 && y < 1 / 2)],
  ['▝', dotsWhere((x, y) => x > 1 / 2 && y < 1 / 2)],
  ['▖', dotsWhere((x, y) => x < 1 / 2 && y > 1 / 2)],
  ['▗', dotsWhere((x, y) => x > 1 / 2 && y > 1 / 2)],
];

export interface Block {
  readonly glyph: string;
  /** The glyph's ink stands for the second set of dots, and its background for the first. */
  readonly isSwapped: boolean;
}

/** The block character that best parts two sets of dots. */
export function blockBetween(first: Dots, second: Dots): Block {
  let best = { glyph: ' ', isSwapped: false };
  let fewestWrong = Infinity;
  const total = countDots(first | second);
  for (const [glyph, inked] of BLOCKS) {
    const wrong = countDots((first & ~inked) | (second & inked));
    if (Math.min(wrong, total - wrong) >= fewestWrong) continue;
    fewestWrong = Math.min(wrong, total - wrong);
    best = { glyph, isSwapped: wrong > fewestWrong };
  }
  return best;
}
