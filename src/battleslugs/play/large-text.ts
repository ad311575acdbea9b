// A pixel font for headlines and scores. Each character is five rows of pixels, separated by `|`.
import type { Theme } from '../../terminal/theme.js';

const GLYPHS: Readonly<Record<string, string>> = {
  A: ' # |# #|###|# #|# #',
  B: '## |# #|## |# #|## ',
  C: ' ##|#  |#  |#  | ##',
  D: '## |# #|# #|# #|## ',
  E: '###|#  |## |#  |###',
  F: '###|#  |## |#  |#  ',
  G: ' ###|#   |# ##|#  #| ## ',
  H: '# #|# #|###|# #|# #',
  I: '###| # | # | # |###',
  J: '  #|  #|  #|# #| # ',
  K: '#  #|# # |##  |# # |#  #',
  L: '#  |#  |#  |#  |###',
  M: '#   #|## ##|# # #|#   #|#   #',
  N: '#  #|## #|# ##|#  #|#  #',
  O: ' ## |#  #|#  #|#  #| ## ',
  P: '## |# #|## |#  |#  ',
  Q: ' ## |#  #|#  #|# # | # #',
  R: '## |# #|## |# #|# #',
  S: ' ##|#  | # |  #|## ',
  T: '###| # | # | # | # ',
  U: '# #|# #|# #|# #|###',
  V: '#   #|#   #| # # | # # |  #  ',
  W: '#   #|#   #|# # #|## ##|#   #',
  X: '# #|# #| # |# #|# #',
  Y: '# #|# #| # | # | # ',
  Z: '###|  #| # |#  |###',
  0: '###|# #|# #|# #|###',
  1: '## | # | # | # |###',
  2: '###|  #|###|#  |###',
  3: '###|  #| ##|  #|###',
  4: '# #|# #|###|  #|  #',
  5: '###|#  |###|  #|###',
  6: '###|#  |###|# #|###',
  7: '###|  #|  #|  #|  #',
  8: '###|# #|###|# #|###',
  9: '###|# #|###|  #|###',
  ' ': ' | | | | ',
  '!': '#|#|#| |#',
  '.': ' | | | |#',
  '-': '  |  |##|  |  ',
  "'": '#|#| | | ',
};
const PIXEL_ROWS = [0, 1, 2, 3, 4];
/** By its upper pixel and then its lower one. */
const HALF_BLOCKS: Readonly<Record<string, string>> = {
  '##': '█',
  '# ': '▀',
  ' #': '▄',
  '  ': ' ',
};

/** In lines. A pixel is half a character in the smaller size, and two characters in the larger. */
export type LargeTextHeight = 3 | 5;

/** The text in capitals, or undefined if the font lacks a character. ASCII has only the larger size. */
export function drawLargeText(
  { asciiOnly }: Theme,
  text: string,
  height: LargeTextHeight,
): string[] | undefined {
  const glyphs = Array.from(text.toUpperCase(), (character) => GLYPHS[character]?.split('|'));
  if (glyphs.includes(undefined) || (asciiOnly && height === 3)) return undefined;
  const rows = PIXEL_ROWS.map((y) => glyphs.map((glyph) => glyph![y]!).join(' '));
  if (height === 5) return rows.map((row) => row.replaceAll(' ', '  ').replaceAll('#', '██'));
  return [0, 2, 4].map((y) =>
    Array.from(rows[y]!, (upper, x) => HALF_BLOCKS[upper + (rows[y + 1]?.[x] ?? ' ')]!).join(''),
  );
}
