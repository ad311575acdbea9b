import { stripVTControlCharacters as bare } from 'node:util';
import { expect, test } from '@jest/globals';
import * as palette from '../../../src/battleslugs/board/drawing/palette.js';
import { Scene } from '../../../src/battleslugs/board/drawing/scene.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { Grid } from '../../../src/core/grid.js';
import { Theme } from '../../../src/terminal/theme.js';

const SIZES_OF_SQUARE = [[3, 1], ...[2, 3, 4, 5, 6].map((height) => [2 * height, height])];
const LOOKS = [
  ['true colour', 3, false],
  ['256 colours', 2, false],
  ['16 colours', 1, false],
  ['no colour', 0, false],
  ['ASCII', 3, true],
  ['ASCII with no colour', 0, true],
];
const SKINS = [0, 1, 2, 3, 4].map(palette.skinOfSlug);
const at = (name) => Square.parse(name, 8);

function draw(scene, theme, [width, height]) {
  return scene
    .paint(theme, { width, height })
    .lines(theme)
    .map((line) => theme.spell(line));
}

function slugOf(names, states = [], skin = SKINS[0]) {
  const segments = names
    .split(' ')
    .map((name, index) => ({ at: at(name), state: states[index] ?? 'alive' }));
  return { segments, skin };
}

/** Each character's two colours in a line of true colour, as 24-bit numbers. */
function coloursIn(line) {
  const colours = [];
  const current = {};
  for (const [, codes] of line.matchAll(/\p{Cc}\[([\d;]*)m|[^]/gu)) {
    if (codes === undefined) colours.push({ ...current });
    for (const [, layer, r, g, b] of (codes ?? '').matchAll(/([34])8;2;(\d+);(\d+);(\d+)/g)) {
      current[layer === '3' ? 'ink' : 'paper'] = (r << 16) | (g << 8) | b;
    }
  }
  return colours;
}

test.each(LOOKS)(
  'every mark and frame differs from the others by its glyphs alone in %s',
  (_name, level, ascii) => {
    const theme = new Theme(level, ascii);
    const fills = [
      (scene) => scene,
      ...['miss', 'hit', 'kill', 'spent', 'pencil', 'best', 'spark'].map(
        (mark) => (scene) => scene.mark(at('A1'), mark),
      ),
      ...['aim', 'latest'].map((frame) => (scene) => scene.frame(at('A1'), frame)),
    ];
    for (const cell of SIZES_OF_SQUARE) {
      const pictures = fills.map((fill) =>
        bare(draw(fill(new Scene({ width: 1, height: 1 })), theme, cell).join('')),
      );
      expect(new Set(pictures).size).toBe(fills.length);
      expect(pictures.every((picture) => picture.length === cell[0] * cell[1])).toBe(true);
      if (ascii) expect(pictures.join('')).toMatch(/^[ -~]+$/);
    }
  },
);

test.each(LOOKS)(
  'a whole, a wounded, a dead and a clashing slug differ by their glyphs alone in %s',
  (_name, level, ascii) => {
    const theme = new Theme(level, ascii);
    const one = (state) => [0, 2, 4].map((index) => Object.assign([], { [index]: state }));
    const states = [[], ...one('salted'), ...one('clashing'), Array(5).fill('dead')];
    for (const cell of SIZES_OF_SQUARE) {
      const pictures = states.map((each) => {
        const scene = new Scene({ width: 4, height: 3 }).creature(slugOf('A1 B2 C2 C3 D2', each));
        return bare(draw(scene, theme, cell).join(''));
      });
      expect(new Set(pictures).size).toBe(states.length);
      if (ascii) expect(pictures.join('')).toMatch(/^[ -~]+$/);
    }
  },
);

test.each([[2, 1], ...SIZES_OF_SQUARE])(
  'at %d by %d a slug colours the middle of its own squares and of no other',
  (width, height) => {
    const theme = new Theme(3, false);
    const flesh = [SKINS[0].body[0], SKINS[0].waist[0]];
    for (const shape of Shape.all().filter((_shape, index) => index % 37 === 0)) {
      const { bounds } = shape;
      const segments = shape.offsets.map((offset) => ({
        at: offset.minus(bounds.min),
        state: 'alive',
      }));
      const rows = draw(new Scene(bounds).creature({ segments, skin: SKINS[0] }), theme, [
        width,
        height,
      ]).map(coloursIn);
      const isColoured = (square) => {
        const row = rows[square.y * height + Math.floor(height / 2)];
        const { ink, paper } = row[square.x * width + Math.floor(width / 2)];
        // The ink of a blank is whatever came before it, and so says nothing.
        return (
          flesh.includes(paper) ||
          (flesh.includes(ink) && segments.some((each) => each.at.equals(square)))
        );
      };
      const squares = new Grid(bounds.width, bounds.height, (square) => square).rows.flat();
      expect(squares.filter(isColoured).map(String).sort()).toEqual(
        segments.map((each) => String(each.at)).sort(),
      );
    }
  },
);

test('with no colour, links show the way along two slugs that cross', () => {
  const scene = new Scene({ width: 5, height: 3 })
    .creature(slugOf('A1 B2 C2 C3 D3', ['alive', 'alive', 'salted']))
    .creature(slugOf('A2 B1 C1 D1 E2', Array(5).fill('dead')));
  expect(draw(scene, new Theme(0, true), [4, 2]).map((line) => line.trimEnd())).toEqual([
    'o.o -x-=-x-=-x-  .',
    '   X           \\',
    'x.x (_)=#X#  .  -x-',
    '         |',
    ' .   .  (_)=<_>  .',
    '',
  ]);
});

test('on one line to a square, each segment points to the one before it', () => {
  const scene = new Scene({ width: 4, height: 2 }).creature(slugOf('A1 B2 C2 C1 D1'));
  expect(draw(scene, new Theme(0, false), [3, 1])).toEqual(['o.o · (↓)(←)', ' · (↖)(←) · ']);
  expect(draw(scene, new Theme(0, false), [2, 1])).toEqual(['oo· ()()', '· ()()· ']);
});

test('heat is a tint where there are colours enough, and a shade of glyph elsewhere', () => {
  const scene = new Scene({ width: 4, height: 1 });
  ['A1', 'B1', 'C1', 'D1'].forEach((name, index) => scene.heat(at(name), index / 3));
  expect(bare(draw(scene, new Theme(1, false), [3, 1])[0])).toBe('░░░▒▒▒▓▓▓███');
  const papers = coloursIn(draw(scene, new Theme(3, false), [3, 1])[0]).map(({ paper }) => paper);
  expect([...new Set(papers)]).toEqual(palette.HEAT.map(([rgb]) => rgb));
});

test('sparks and pencil marks never hide a shot, and sparks hide no pencil mark', () => {
  const scene = new Scene({ width: 3, height: 1 }).mark(at('A1'), 'miss').mark(at('B1'), 'pencil');
  scene.mark(at('A1'), 'pencil');
  for (const name of ['A1', 'B1', 'C1']) scene.mark(at(name), 'spark');
  expect(draw(scene, new Theme(0, false), [3, 1])).toEqual(['.:. ?  ✦ ']);
});

// Roughly, each eye's share of red, green and blue light in what it sees as brightness.
test.each([
  ['full colour vision', [0.2126, 0.7152, 0.0722]],
  ['an eye that sees red darkly', [0.11, 0.79, 0.1]],
  ['an eye that sees green darkly', [0.28, 0.66, 0.06]],
])(
  'living slugs are far lighter than any ground, and heat only brightens, to %s',
  (_eye, weights) => {
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const brightness = ([rgb]) =>
      weights.reduce(
        (sum, weight, index) => sum + weight * linear(((rgb >> (16 - 8 * index)) & 255) / 255),
        0.05,
      );
    const darkestSlug = Math.min(...SKINS.map(({ body }) => brightness(body)));
    expect(darkestSlug / Math.max(...palette.LAWN.map(brightness))).toBeGreaterThan(4.5);
    expect(darkestSlug / Math.max(...palette.HEAT.map(brightness))).toBeGreaterThan(1.9);
    expect(brightness(palette.WOUND.body) / brightness(palette.BARE)).toBeGreaterThan(3);
    const heat = palette.HEAT.map(brightness);
    for (const step of [1, 2, 3]) expect(heat[step] / heat[step - 1]).toBeGreaterThan(1.3);
  },
);

test('no two slugs share a colour at any depth', () => {
  for (const depth of [0, 1, 2]) {
    const colours = [...SKINS, palette.WOUND, palette.DEAD].map(({ body }) => body[depth]);
    expect(new Set(colours).size).toBe(colours.length);
  }
});
