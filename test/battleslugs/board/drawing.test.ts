import { describe, expect, test } from '@jest/globals';
import { stripVTControlCharacters as bare } from 'node:util';
import { BoardScene } from '../../../src/battleslugs/board/board-scene.js';
import { GapLinks } from '../../../src/battleslugs/board/drawing/gap-links.js';
import { GridScene } from '../../../src/battleslugs/board/drawing/grid-scene.js';
import {
  DEAD,
  GROUND,
  HEAT,
  HOTTEST,
  slugColours,
  WHITE,
  WOUND,
} from '../../../src/battleslugs/board/drawing/palette.js';
import { Legend } from '../../../src/battleslugs/board/legends.js';
import { openTiles, ShapeTray } from '../../../src/battleslugs/board/shape-tray.js';
import { Shape, STEPS } from '../../../src/core/battleslugs/shape.js';
import { ShotLog } from '../../../src/core/battleslugs/shots.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { QUICK } from '../../../src/core/battleslugs/variant.js';
import { Point } from '../../../src/core/point.js';
import { widthOf } from '../../../src/terminal/layout.js';
import { Theme } from '../../../src/terminal/theme.js';
import { allShapes } from '../../support/shapes.js';

const [FLAT, ...TALL] = [
  [3, 1],
  [4, 2],
  [6, 3],
  [8, 4],
].map(([width, height]) => ({ width, height }));
const THEMES = [
  ['true colour', new Theme(3, false)],
  ['256 colours', new Theme(2, false)],
  ['16 colours', new Theme(1, false)],
  ['no colour', new Theme(0, false)],
  ['ASCII', new Theme(3, true)],
  ['ASCII with no colour', new Theme(0, true)],
];
const [TRUE_COLOUR, , SIXTEEN, NO_COLOUR, , ASCII] = THEMES.map(([, theme]) => theme);
const COLOURS = [0, 1, 2, 3, 4].map(slugColours);
const SLUG = Slug.parse('A1 B2 C2 C3 D2', 8);
const at = (name) => Square.parse(name, 8);
const board = () => new BoardScene(QUICK);
const never = () => false;
const on = (name) => (square) => square === at(name);

const draw = (scene, theme, cell) =>
  scene
    .paint(theme, cell)
    .lines(theme)
    .map((line) => theme.spell(line));

/** Shots written as `A1` for a miss, `A1+` for a hit and `A1!` for a kill. */
function shots(text) {
  const log = new ShotLog(QUICK);
  for (const shot of text.split(' '))
    log.add(at(shot.slice(0, 2)), { '+': 'hit', '!': 'kill' }[shot[2]] ?? 'miss');
  return log;
}

/** The glyphs of one square, without their colours. */
function glyphsOf(scene, theme, cell, name) {
  const { x, y } = at(name);
  return draw(scene, theme, cell)
    .slice(y * cell.height, (y + 1) * cell.height)
    .map((line) => bare(line).slice(x * cell.width, (x + 1) * cell.width))
    .join('');
}

/** The upper and lower colour of each character, as rows of 24-bit pixels. Letters are left out. */
function pixelsOf(scene, cell) {
  return draw(scene, TRUE_COLOUR, cell).flatMap((line) => {
    const [upper, lower, current] = [[], [], {}];
    for (const [glyph, codes] of line.matchAll(/\p{Cc}\[([\d;]*)m|[^]/gu)) {
      for (const [, layer, r, g, b] of (codes ?? '').matchAll(/([34])8;2;(\d+);(\d+);(\d+)/g)) {
        current[layer === '3' ? 'ink' : 'paper'] = (r << 16) | (g << 8) | b;
      }
      if (codes !== undefined) continue;
      // A small tile is all but the top eighth of its character, so its upper pixel stands for that.
      upper.push(current.paper);
      lower.push('▄▇'.includes(glyph) ? current.ink : current.paper);
    }
    return [upper, lower];
  });
}

function colourOf(pixels, { width, height }, { x, y }) {
  return pixels[2 * y * height + Math.max(height - 1, 1)][x * width + Math.floor((width - 1) / 2)];
}

/** How many separate patches have one of these colours. Pixels join along their edges. */
function countPatches(pixels, colours) {
  const clear = (x, y, colour) => {
    if (pixels[y]?.[x] !== colour) return;
    pixels[y][x] = undefined;
    for (const [dx, dy] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ])
      clear(x + dx, y + dy, colour);
  };
  let count = 0;
  for (const [y, row] of pixels.entries()) {
    for (const x of row.keys()) {
      if (!colours.includes(row[x])) continue;
      clear(x, y, row[x]);
      count++;
    }
  }
  return count;
}

describe.each(THEMES)('by glyphs alone, in %s', (_name, theme) => {
  function expectDistinct(scenes, square) {
    for (const cell of [FLAT, ...TALL]) {
      const pictures = scenes.map((scene) => glyphsOf(scene, theme, cell, square));
      expect(pictures).toEqual([...new Set(pictures)]);
      expect(pictures.every(({ length }) => length === cell.width * cell.height)).toBe(true);
      if (theme.asciiOnly) expect(pictures.join('')).toMatch(/^[ -~]+$/);
    }
  }
  const marked = (marks) => marks.map((mark) => board().mark(at('B2'), mark));

  test('the marks and frames of a target board all differ', () => {
    const marks = marked(['miss', 'hit', 'kill', 'deadHit', 'pencil', 'best', 'spark']);
    expectDistinct(
      [board(), ...marks, board().aim(at('B2')), board().frame(at('B2'), 'latest')],
      'B2',
    );
  });

  test('the marks of a puzzle all differ, whether they are bare, held over or pinned over', () => {
    const marks = () => [board(), ...marked(['slug', 'empty', 'givenSlug', 'givenEmpty'])];
    expectDistinct([...marks(), ...marked(['shaded']), board().frame(at('B2'), 'hint')], 'B2');
    // The neck's spot is left out, since in colour only its background differs from a slug mark.
    const tail = Slug.parse('F2 E2 D2 C2 B2', 8);
    expectDistinct(
      marks().map((scene) => scene.held(tail, 0, never)),
      'B2',
    );
    expectDistinct([...marks(), ...marks().map((scene) => scene.pinned(SLUG, 0, never))], 'B2');
  });

  test.each(['A1', 'C2', 'D2'])(
    'a whole, a wounded, a dead and a clashing segment on %s differ',
    (name) => {
      const scenes = [
        board().slugs([SLUG]),
        board().slugs([SLUG], shots(`${name}+`)),
        board().slugs([SLUG], shots('A1+ B2+ C2+ C3+ D2!')),
        board().held(SLUG, 0, on(name)),
      ];
      expectDistinct(scenes, name);
    },
  );

  test('a hit, a kill, a dead slug and a pin all differ', () => {
    const dead = () => board().known(shots('A1+ B2+ C2+ C3+ D2!'));
    const killedHere = board().known(shots('A1+ C2+ C3+ D2+ B2!'));
    expectDistinct(
      [board().shots(shots('B2+')), dead(), killedHere, board().pinned(SLUG, 0, never)],
      'B2',
    );
  });

  test('a pinned shape shows a hit, a miss that contradicts it, and the aim on either', () => {
    const scenes = () => [
      board().pinned(SLUG, 0, never),
      board().shots(shots('B2+')).pinned(SLUG, 0, never),
      board().shots(shots('B2')).pinned(SLUG, 0, on('B2')),
    ];
    expectDistinct([...scenes(), ...scenes().map((scene) => scene.aim(at('B2')))], 'B2');
  });
});

test.each([FLAT, ...TALL])(
  'at $width by $height, a slug is five separate patches on its own five squares',
  (cell) => {
    const area = ({ bounds }) => bounds.width * bounds.height;
    // The compact shapes are those that fit in two squares by three.
    const shapes = allShapes().filter((shape, index) => index % (area(shape) <= 6 ? 7 : 97) === 0);
    const flesh = [COLOURS[0].body[0]];
    for (const { bounds, offsets } of shapes) {
      const squares = offsets.map((offset) => offset.minus(bounds.min));
      const figure = { kind: 'real', index: 0, squares, states: Array(5).fill('alive') };
      const pixels = pixelsOf(new GridScene(bounds).figure(figure), cell);
      const coloured = QUICK.squares
        .filter(({ x, y }) => x < bounds.width && y < bounds.height)
        .filter((square) => flesh.includes(colourOf(pixels, cell, square)));
      expect(coloured.map(({ x, y }) => [x, y]).sort()).toEqual(
        squares.map(({ x, y }) => [x, y]).sort(),
      );
      // A small head has eyes in place of the open eighth, so it joins any segment above it.
      const above = squares.some((square) => square.equals(squares[0].plus(STEPS.N)));
      expect(countPatches(pixels, flesh)).toBe(cell === FLAT && above ? 4 : 5);
    }
  },
);

const corner = (scene, theme, cell, width, height) =>
  draw(scene, theme, cell)
    .slice(0, height)
    .map((line) => bare(line).slice(0, width).trimEnd());

test('in letters, links show the way along two slugs that cross', () => {
  const slugs = ['A1 B2 C2 C3 D3', 'A2 B1 C1 D1 E2'].map((text) => Slug.parse(text, 8));
  const scene = board().slugs(slugs, shots('C2+ A2+ B1+ C1+ D1+ E2!'));
  expect(corner(scene, ASCII, TALL[0], 20, 5)).toEqual([
    'o.o -x-=-x-=-x-  .',
    '   X           \\',
    'x.x (_)=#X#  .  -x-',
    '         |',
    ' .   .  (_)=(_)  .',
  ]);
});

test('on one line to a square, links cross the gaps, or without colour numbers give the order', () => {
  const slug = Slug.parse('A1 B2 C2 C1 D1', 8);
  const scene = board().slugs([slug]);
  expect(corner(scene, TRUE_COLOUR, FLAT, 12, 2)).toEqual([' ••▖▇▇ ▇▇■▇▇', ' ▇▇▝▇▇■▇▇ ▇▇']);
  // The link upward, from C2 to C1, colours the open eighth at the top of C2.
  expect(pixelsOf(scene, FLAT)[2].slice(7, 9)).toEqual(Array(2).fill(COLOURS[0].shade[0]));
  expect(corner(scene, NO_COLOUR, FLAT, 12, 2)).toEqual(['o.o · (4)(5)', ' · (2)(3) ·']);
  expect(corner(board().held(slug, 0, never), NO_COLOUR, FLAT, 12, 2)).toEqual([
    'o.o · [4][5]',
    ' · [2][3] ·',
  ]);
});

test.each([
  ['a diagonal upward', ['A2 B1'], '▗▘ '],
  ['two diagonals that cross', ['A1 B2', 'B1 A2'], '▄▀ '],
  ['a zigzag', ['A1 B2', 'B2 A3'], '▖▐▘'],
  ['a level link and a diagonal below', ['A1 B1', 'B1 A2'], '▜▘ '],
  ['a level link and a diagonal above', ['A1 B2', 'B2 A2'], '▖▟ '],
  ['a level link between two diagonals', ['A1 B2', 'A2 B2', 'A2 B3'], '▖█▝'],
])('the gap between two columns can hold %s', (_links, pairs, expected) => {
  const [links, gaps] = [new GapLinks(), [' ', ' ', ' ']];
  for (const pair of pairs)
    for (const { square, glyph } of links.add(...pair.split(' ').map(at))) gaps[square.y] = glyph;
  expect(gaps.join('')).toBe(expected);
});

test("a small square's brackets stand in its gaps, at both edges too, and the aim's come out on top", () => {
  const scene = board().shots(shots('A1+ H1')).frame(at('A1'), 'latest').frame(at('H1'), 'latest');
  expect(corner(scene.aim(at('G1')), TRUE_COLOUR, FLAT, 25, 1)).toEqual([
    `(><)${'▇▇ '.repeat(4)}▇▇[▇▇]⣠⣄)`,
  ]);
});

test('heat is a tint where there are colours enough, and a pattern elsewhere', () => {
  const scene = new GridScene({ width: 4, height: 1 });
  ['A1', 'B1', 'C1', 'D1'].forEach((name, index) => scene.heat(at(name), index / 3));
  expect(bare(draw(scene, SIXTEEN, FLAT)[0])).toBe(' ░░ ▒▒ ▓▓ ██');
  expect(bare(draw(scene, SIXTEEN, TALL[0])[0])).toBe('░░░░▒▒▒▒▓▓▓▓████');
  expect([...new Set(pixelsOf(scene, FLAT)[1])].slice(1)).toEqual(HEAT.map(([rgb]) => rgb));
});

test('without colour, a hint and the squares of its reason show under the aim and around marks', () => {
  const scene = board().aim(at('A1')).frame(at('A1'), 'hint').frame(at('B1'), 'hint');
  for (const name of ['A1', 'B1', 'C1', 'D1']) scene.light(at(name));
  expect(corner(scene.mark(at('D1'), 'slug'), ASCII, TALL[0], 16, 2)).toEqual([
    '[^]^>^<^~~~~(O)~',
    '^^^^^^^^~~~~~~~~',
  ]);
});

test("the tip's best square shows through a slug, and a wounded head stays a hit in brackets", () => {
  const history = shots('A1+');
  const scene = board().shots(history).slugs([SLUG], history).frame(at('A1'), 'latest');
  expect(corner(scene.mark(at('B2'), 'best'), NO_COLOUR, FLAT, 6, 2)).toEqual(['(X) ·', ' · (◈)']);
});

test('a dead slug whose squares are proved is drawn in its own tint, with a star where it died', () => {
  const history = shots('A1+ B2+ C2+ C3+ D2! H8+ H7+ H6+ H5+ H4! E6+');
  const scene = board().known(history);
  const pixels = pixelsOf(scene, FLAT);
  for (const [index, name] of ['A1', 'H8'].entries()) {
    expect(colourOf(pixels, FLAT, at(name))).toBe(COLOURS[index].dead.body[0]);
  }
  expect(colourOf(pixels, FLAT, at('E6'))).toBe(WOUND.body[0]);
  expect(glyphsOf(scene, NO_COLOUR, FLAT, 'D2')).toMatch(/^\S★\S$/);
});

test('a dead slug has only the links that are proved, and a head only once its shape is known', () => {
  const history = shots('A1+ B1+ C1+ D1+ D2!');
  const picture = () => corner(board().known(history), ASCII, TALL[0], 15, 3);
  expect(picture()).toEqual(['-x-=-x-=-x- -x-', '             |', ' .   .   .  -*-']);
  history.showShapes(['E E E S', 'E E E E', 'E E E E'].map(Shape.parse));
  expect(picture()).toEqual(['x.x=-x-=-x-=-x-', '             |', ' .   .   .  -*-']);
});

test('a dead slug whose squares are not all proved is not drawn as a slug', () => {
  const scene = board().known(shots('A1+ B1+ C1+ D1+ E1+ F1+ C2+ D2!'));
  expect(['A1', 'D2'].map((name) => glyphsOf(scene, NO_COLOUR, FLAT, name))).toEqual([
    '#X#',
    ' ★ ',
  ]);
});

test('a tip shades each square against the best, and darkens those with no chance', () => {
  // D1 is a hit, which must not outshine the best square.
  const chances = { A1: 0.4, B1: 0.21, C1: 0.01, D1: 1 };
  const unfired = ['A1', 'B1', 'C1'].map((name) => at(name));
  const tip = { unfired, bestChance: 0.4, chanceAt: ({ name }) => chances[name] ?? 0 };
  expect(corner(board().tip(tip), NO_COLOUR, FLAT, 12, 1)).toEqual(['███▓▓▓░░░']);
  expect(new Legend(NO_COLOUR, FLAT).heat(true)).toBe('unlikely ░░░▒▒▒▓▓▓████◈█ best');
});

test('in ASCII, the best square is not taken for a shape that cannot lie there', () => {
  const ascii = new Theme(0, true);
  expect(ascii.spell(new Legend(ascii, FLAT).heat(true))).toMatch(/^[^!]*#@# best$/);
});

test('sparks lie in a ring around their centre', () => {
  expect(corner(board().sparks(at('A1'), 2), NO_COLOUR, FLAT, 9, 3)).toEqual([
    ' ·  ·  ✦',
    ' ·  ·  ✦',
    ' ✦  ✦  ·',
  ]);
});

test('sparks and pencil marks never hide a shot, and sparks hide no pencil mark', () => {
  const scene = board().mark(at('A1'), 'miss').mark(at('B1'), 'pencil').mark(at('A1'), 'pencil');
  for (const name of ['A1', 'B1', 'C1']) scene.mark(at(name), 'spark');
  expect(corner(scene, NO_COLOUR, FLAT, 9, 1)).toEqual(['.:. ?  ✦']);
});

test('in 16 colours, nothing needs bright black, and no letter is lost if bright colours are not', () => {
  const slugs = [1, 2, 3, 4, 5].map((row) =>
    Slug.parse([...'ABCDE'].map((x) => x + row).join(' '), 8),
  );
  const scenes = [
    board().slugs(slugs),
    board().slugs(slugs, { resultAt: () => 'hit' }),
    slugs.reduce((scene, slug, index) => scene.pinned(slug, index, never), board()),
    ['deadHit', 'kill', 'hit', 'miss', 'shaded'].reduce(
      (scene, mark, index) => scene.mark(slugs[index].head, mark),
      board(),
    ),
  ];
  for (const line of scenes.flatMap((scene) =>
    [FLAT, ...TALL].flatMap((cell) => draw(scene, SIXTEEN, cell)),
  )) {
    const current = {};
    for (const [glyph, codes] of line.matchAll(/\p{Cc}\[([\d;]*)m|[^]/gu)) {
      for (const code of codes?.split(';').map(Number) ?? []) {
        expect([90, 100]).not.toContain(code);
        current[code % 60 < 40 ? 'ink' : 'paper'] = code % 10;
      }
      if (codes === undefined && !' ▄'.includes(glyph)) expect(current.ink).not.toBe(current.paper);
    }
  }
});

describe('the tray', () => {
  const tiles = ['E E E E', 'SE SE E E', 'S E N E'].map((text, index) => ({
    shape: Shape.parse(text),
    index,
    caption: String(index + 1),
  }));
  const drawn = (some, width, height, cell = FLAT) =>
    new ShapeTray(some, { width, height }, cell).draw(NO_COLOUR).map((line) => line.trimEnd());

  test('puts each caption above its shape, and never on it', () => {
    expect(drawn(tiles, 43, 4)).toEqual([
      '1                2                3',
      'o.o(2)(3)(4)(5)  o.o ·  ·  ·  ·   o.o(4)(5)',
      '                  · (2) ·  ·  ·   (2)(3) ·',
      '                  ·  · (3)(4)(5)',
    ]);
  });

  test.each([
    [0, 0, 0],
    [14, 1, 0],
    [15, 0, undefined],
    [0, 2, undefined],
    [17, 0, 1],
    [31, 3, 1],
    [32, 3, undefined],
    [0, 5, 2],
    [8, 7, 2],
    [9, 7, undefined],
    [-1, 0, undefined],
    [0, -1, undefined],
  ])('in two rows, has under column %d of line %d the tile %s', (x, y, index) => {
    expect(new ShapeTray(tiles, { width: 32, height: 8 }, FLAT).indexAt(new Point(x, y))).toBe(
      index,
    );
  });

  test('ticks a shape whose slug is proved dead, and can light another', () => {
    const history = shots('A1+ B1+ C1+ D1+ E1!');
    history.showShapes(tiles.map(({ shape }) => shape));
    const [dead, living] = openTiles(NO_COLOUR, history);
    const lines = drawn([dead, { ...living, isLit: true }], 35, 4);
    expect(lines[0]).toMatch(/^1 ✓ dead +2$/);
    expect(lines[1]).toMatch(/^x\.x-x--x--x--x- .*~/);
  });

  test("uses the largest squares that fit, up to the board's, and turns a shape only if it must", () => {
    const heightIn = (width, cell) => drawn(tiles.slice(0, 1), width, 20, cell).length - 1;
    const widths = [99, 39, 19, 14];
    expect([heightIn(99, FLAT), ...widths.map((width) => heightIn(width, TALL[2]))]).toEqual([
      2, 4, 3, 1, 5,
    ]);
  });
});

describe.each(THEMES)('a legend, in %s', (_name, theme) => {
  const middleOf = (scene, cell, name) => {
    const line = Math.floor((cell.height - 1) / 2) * cell.width;
    return glyphsOf(scene, theme, cell, name).slice(line, line + cell.width);
  };
  const words = (line) => bare(theme.spell(line));

  test.each([FLAT, ...TALL])('has what the board shows at $width by $height', (cell) => {
    const scene = board().shots(shots('H8 F8+')).mark(at('D8'), 'kill').mark(at('B8'), 'deadHit');
    const signs = { H8: 'miss', F8: 'hit', D8: 'kill', B8: 'old hit' };
    const expected = Object.entries(signs).map(
      ([name, word]) => `${middleOf(scene, cell, name)} ${word}`,
    );
    const line = new Legend(theme, cell, scene).line(
      ['miss', 'hit', 'kill'],
      ['deadSlug', 'deadHit'],
    );
    expect(words(line)).toBe(expected.join('  '));
  });

  test('fits a help page, even with the largest squares', () => {
    const signs = ['miss', 'hit', 'kill', 'deadSlug', 'deadHit', 'livingSlug', 'pencil', 'pin'];
    const lines = new Legend(theme, TALL[2]).table(signs);
    expect(lines.map((line) => widthOf(line) <= 76 && !line.includes('…'))).toEqual(
      Array(4).fill(true),
    );
  });
});

test("a legend's dead slug has the colour of the one on the board, which is grey if its shape is in doubt", () => {
  const sample = (index) => {
    const scene = board().figure({
      kind: 'real',
      index,
      squares: SLUG.squares,
      states: Array(5).fill('dead'),
    });
    return pixelsOf(scene.sampleOf('deadSlug'), FLAT)[1][1];
  };
  expect([sample(2), sample(undefined)]).toEqual([COLOURS[2].dead.body[0], DEAD.body[0]]);
});

describe('colours', () => {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const light = (rgb) => [16, 8, 0].map((shift) => linear(((rgb >> shift) & 255) / 255));
  const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

  /** The standard value of one of the 256 colours: a 6×6×6 cube, and then a ramp of greys. */
  function rgbOf256(index) {
    if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
    const level = (place) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6];
    return (level(36) << 16) | (level(6) << 8) | level(1);
  }

  /** CIE L*a*b*, as seen through a matrix that acts on linear RGB. */
  function lab(rgb, matrix) {
    const seen = matrix.map((row) => Math.min(Math.max(dot(row, light(rgb)), 0), 1));
    const [x, y, z] = [
      [0.4339, 0.3762, 0.1899],
      [0.2126, 0.7152, 0.0722],
      [0.0177, 0.1095, 0.8728],
    ]
      .map((row) => dot(row, seen))
      .map((value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116));
    return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
  }

  /** The least CIE76 difference between any two. About 2.3 is just noticeable. */
  function leastDifference(colours, matrix) {
    const depths = [colours.map(([rgb]) => rgb), colours.map(([, index]) => rgbOf256(index))];
    return Math.min(
      ...depths
        .map((rgbs) => rgbs.map((rgb) => lab(rgb, matrix)))
        .flatMap((labs) =>
          labs.flatMap((a, index) =>
            labs.slice(0, index).map((b) => Math.hypot(...a.map((value, axis) => value - b[axis]))),
          ),
        ),
    );
  }

  const UNCHANGED = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];

  // The matrices are those of Machado, Oliveira and Fernandes (2009), at full severity.
  describe.each([
    ['full colour vision', UNCHANGED],
    [
      'protanopia',
      [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
      ],
    ],
    [
      'deuteranopia',
      [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.01182, 0.04294, 0.968881],
      ],
    ],
  ])('with %s, in true colour and in 256 colours', (_eye, matrix) => {
    test('the five slugs and a wound stay apart', () => {
      expect(
        leastDifference(
          [...COLOURS, WOUND].map(({ body }) => body),
          matrix,
        ),
      ).toBeGreaterThan(27);
    });

    test('dead slugs and a wound stay apart, and each is unlike its living self', () => {
      expect(
        leastDifference([...COLOURS.map(({ dead }) => dead.body), WOUND.body], matrix),
      ).toBeGreaterThan(15);
      for (const { body, dead } of COLOURS)
        expect(leastDifference([body, dead.body], matrix)).toBeGreaterThan(24);
    });

    test("a slug's two shades can be told apart", () => {
      for (const { body, shade } of COLOURS)
        expect(leastDifference([body, shade], matrix)).toBeGreaterThan(10);
    });
  });

  test('no slug merges with the white of a light terminal, which it touches at the edge of a board', () => {
    for (const { body } of COLOURS)
      expect(leastDifference([body, WHITE], UNCHANGED)).toBeGreaterThan(20);
  });

  // Roughly, each eye's share of red, green and blue light in what it sees as brightness.
  test.each([
    ['full colour vision', [0.2126, 0.7152, 0.0722]],
    ['an eye that sees red darkly', [0.11, 0.79, 0.1]],
    ['an eye that sees green darkly', [0.28, 0.66, 0.06]],
  ])(
    'living slugs are far lighter than any ground, and heat only brightens, to %s',
    (_eye, weights) => {
      const brightness = ([rgb]) => dot(weights, light(rgb)) + 0.05;
      const darkestSlug = Math.min(...COLOURS.map(({ body }) => brightness(body)));
      expect(darkestSlug / brightness(GROUND.lightLawn)).toBeGreaterThan(4.5);
      expect(darkestSlug / Math.max(...HEAT.map(brightness))).toBeGreaterThan(1.9);
      expect(brightness(WOUND.body) / brightness(GROUND.bare)).toBeGreaterThan(3);
      const heat = HEAT.map(brightness);
      expect(brightness(HOTTEST) / heat[3]).toBeGreaterThan(3);
      expect(brightness(GROUND.bare)).toBeLessThan(heat[0]);
      for (const step of [1, 2, 3]) expect(heat[step] / heat[step - 1]).toBeGreaterThan(1.3);
    },
  );

  test('a dead slug stands clear of the lawn, and so do its links', () => {
    const brightness = ([rgb]) => dot([0.2126, 0.7152, 0.0722], light(rgb)) + 0.05;
    for (const { dead } of COLOURS) {
      expect(brightness(dead.body) / brightness(GROUND.lightLawn)).toBeGreaterThan(2.95);
      expect(brightness(dead.shade) / brightness(GROUND.lines)).toBeGreaterThan(2.5);
    }
  });

  test('no two slugs, living or dead, share a colour at any depth', () => {
    for (const depth of [0, 1, 2]) {
      const living = [...COLOURS, WOUND, DEAD].map(({ body }) => body[depth]);
      expect(new Set(living).size).toBe(7);
      expect(new Set(COLOURS.map(({ dead }) => dead.body[depth])).size).toBe(5);
    }
  });
});
