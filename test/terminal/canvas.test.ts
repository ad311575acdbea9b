import { stripVTControlCharacters as bare } from 'node:util';
import { expect, test } from '@jest/globals';
import { Point } from '../../src/core/point.js';
import { dotsWhere, grainsWhere } from '../../src/terminal/blocks.js';
import { Canvas } from '../../src/terminal/canvas.js';
import { GridRenderer } from '../../src/terminal/grid-renderer.js';
import { Theme } from '../../src/terminal/theme.js';

const RED = [0xff0000, 196, 9];
const BLUE = [0x0000ff, 21, 4];
const GREY = [0x808080, 244, 7];
const ORIGIN = new Point(0, 0);
const theme = new Theme(1, false);

const blank = (width = 1, height = 1) => new Canvas({ width, height }, () => GREY);
const covering = (test) => [{ offset: ORIGIN, dots: dotsWhere(test) }];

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
  ['the lower quarter', (_x, y) => y > 0.75, '\x1b[91;47m▂'],
  ['the upper quarter', (_x, y) => y < 0.25, '\x1b[37;101m▆'],
  ['the right half', (x) => x > 0.5, '\x1b[37;101m▌'],
  ['all but a corner', (x, y) => x > 0.5 || y > 0.5, '\x1b[37;101m▘'],
  ['all', () => true, '\x1b[101m '],
  ['a single dot', (x, y) => x < 0.25 && y < 0.125, '\x1b[47m '],
])('paint on %s of a character becomes the nearest block', (_where, covers, expected) => {
  const canvas = blank();
  canvas.stamp(ORIGIN, covering(covers), RED);
  expect(canvas.lines(theme)).toEqual([`${expected}\x1b[39;49m`]);
});

test('a thin line beside other paint takes its colour, and is not lost to the paper', () => {
  const canvas = blank();
  canvas.stamp(
    ORIGIN,
    covering((x, y) => x > 0.5 && y < 0.5),
    BLUE,
  );
  canvas.stamp(
    ORIGIN,
    covering((_x, y) => y > 0.5),
    RED,
  );
  canvas.stamp(
    ORIGIN,
    covering((x, y) => x < 0.25 && y < 0.625),
    GREY,
  );
  expect(canvas.lines(theme)).toEqual(['\x1b[37;101m▘\x1b[39;49m']);
});

test('grains are the dots of a braille character', () => {
  const tests = [() => false, () => true, (x) => x === 0, (x, y) => x === 1 && y === 3];
  expect(tests.map(grainsWhere)).toEqual([' ', '⣿', '⡇', '⢀']);
});

test('of three colours in one character, the two widest show', () => {
  const canvas = blank();
  canvas.stamp(
    ORIGIN,
    covering((_x, y) => y > 0.5),
    RED,
  );
  canvas.stamp(
    ORIGIN,
    covering((_x, y) => y < 0.375),
    BLUE,
  );
  expect(canvas.lines(theme)).toEqual(['\x1b[91;44m▄\x1b[39;49m']);
});

test('a canvas names a colour only where it changes, and leaves off what falls outside', () => {
  const canvas = blank(5);
  canvas.write(new Point(-1, 0), 'ab c', RED);
  canvas.write(new Point(4, 0), 'de', RED, BLUE);
  canvas.stamp(
    new Point(0, 1),
    covering(() => true),
    BLUE,
  );
  expect(canvas.lines(theme)).toEqual(['\x1b[91;47mb c \x1b[44md\x1b[39;49m']);
});

test('the grid renderer labels a canvas as it labels cells', () => {
  const canvas = blank(8, 4);
  canvas.write(new Point(4, 2), 'slug', RED);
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
