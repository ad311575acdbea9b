import { stripVTControlCharacters as bare } from 'node:util';
import { expect, test } from '@jest/globals';
import { Canvas } from '../../src/terminal/canvas.js';
import { GridRenderer } from '../../src/terminal/grid-renderer.js';
import { Theme } from '../../src/terminal/theme.js';

const RED = [0xff0000, 196, 9];
const BLUE = [0x0000ff, 21, 4];
const GREY = [0x808080, 244, 7];
const theme = new Theme(1, false);

const blank = (width = 1, height = 1) => new Canvas({ width, height }, GREY);

test.each([
  [0, 'slug'],
  [1, '\x1b[91;44mslug\x1b[39;49m'],
  [2, '\x1b[38;5;196;48;5;21mslug\x1b[39;49m'],
  [3, '\x1b[38;2;255;0;0;48;2;0;0;255mslug\x1b[39;49m'],
])('a colour has its own code at colour level %d', (level, expected) => {
  expect(new Theme(level, false).colour(RED, BLUE)('slug')).toBe(expected);
});

test('a theme can switch to ASCII drawing and back while it is in use', () => {
  const switching = new Theme(0, false);
  switching.setAsciiOnly(true);
  expect([switching.asciiOnly, switching.spell('★ Zoë')]).toEqual([true, '* Zoë']);
  switching.setAsciiOnly(false);
  expect(switching.spell('★')).toBe('★');
});

test.each([
  ['the upper pixel', [0], '\x1b[37;101m▄'],
  ['the lower pixel', [1], '\x1b[91;47m▄'],
  ['both pixels', [0, 1], '\x1b[101m '],
])('a character shows a colour in %s', (_which, rows, expected) => {
  const canvas = blank();
  for (const y of rows) canvas.plot(0, y, RED);
  expect(canvas.lines(theme)).toEqual([`${expected}\x1b[39;49m`]);
});

test('a letter takes the colour of the upper pixel as its background, until a pixel erases it', () => {
  const canvas = blank();
  canvas.plot(0, 0, BLUE);
  canvas.write(0, 0, 'a', RED);
  expect(canvas.lines(theme)).toEqual(['\x1b[91;44ma\x1b[39;49m']);
  canvas.plot(0, 1, GREY);
  expect(canvas.lines(theme)).toEqual(['\x1b[37;44m▄\x1b[39;49m']);
});

test('a canvas names a colour only where it changes, and leaves off what falls outside', () => {
  const canvas = blank(5);
  canvas.write(-1, 0, 'ab c', RED);
  canvas.write(4, 0, 'de', RED, BLUE);
  canvas.write(0, 1, 'f', RED);
  for (const [x, y] of [
    [0, -1],
    [0, 2],
    [5, 0],
  ])
    canvas.plot(x, y, BLUE);
  expect(canvas.lines(theme)).toEqual(['\x1b[91;47mb c \x1b[44md\x1b[39;49m']);
});

test('the grid renderer labels a canvas as it labels cells', () => {
  const canvas = blank(8, 4);
  canvas.write(4, 2, 'slug', RED);
  const renderer = new GridRenderer(
    theme,
    { width: 4, height: 2 },
    { columns: ['A', 'B'], rows: ['1', '10'] },
  );
  expect(renderer.drawCanvas(canvas).map((line) => bare(line).trimEnd())).toEqual([
    '   A   B',
    ' 1',
    '',
    '10    slug',
    '',
  ]);
});
