import { describe, expect, test } from '@jest/globals';
import { RecordedScene } from '../../../scripts/puzzles/check-display.js';
import { HintDisplay } from '../../../src/battleslugs/puzzle/hint-display.js';
import { Theme } from '../../../src/terminal/theme.js';
import { hintAfter, pinnedPuzzle } from '../../support/hints.js';
import { squares } from '../../support/puzzles.js';

const THEME = new Theme(0, false);
const textOf = (display, height = 4) => display.describe(THEME, { width: 76, height });

function pictureOf(display) {
  const scene = new RecordedScene();
  display.drawOn(scene);
  const { lit, squares, pins, shown, clashes } = scene;
  const lists = {
    lit,
    ...squares,
    pins: pins.map(({ shape }) => shape),
    shown: shown?.cells ?? [],
    clashes,
  };
  return Object.fromEntries(
    Object.entries(lists)
      .filter(([, list]) => list.length > 0)
      .map(([name, list]) => [name, list.join(' ')]),
  );
}

function onPage(hint, page) {
  const display = new HintDisplay(hint);
  display.reveal();
  for (let at = 1; at < page; at++) display.step(1);
  return display;
}

describe('a nudge', () => {
  test('lights a line, frames nothing and has no pages to turn', () => {
    const display = new HintDisplay(hintAfter('medium 0', 1));
    display.step(1);
    expect([display.isNudge, display.pageCount, display.litShape]).toEqual([true, 1, undefined]);
    expect(pictureOf(display)).toEqual({ lit: 'A1 B1 C1 D1 E1 F1 G1 H1' });
    expect(textOf(display)).toEqual([
      'Nudge: look at row 1, and ask which of its unknown squares no shape can',
      'reach.',
    ]);
  });

  test('lights a shape, and shows those that are placed', () => {
    const display = new HintDisplay(hintAfter('hard 1', 9));
    expect([display.litShape, pictureOf(display)]).toEqual([1, { pins: '3' }]);
  });
});

test('a wrong mark is framed only once it is revealed', () => {
  const hint = pinnedPuzzle('easy 0').hint({ slug: squares('G1'), empty: [] });
  expect(pictureOf(new HintDisplay(hint))).toEqual({ lit: 'A1 B1 C1 D1 E1 F1 G1 H1' });
  const display = onPage(hint, 1);
  expect([display.isNudge, pictureOf(display), textOf(display)]).toEqual([
    false,
    { hint: 'G1' },
    ['Hint: G1 is marked wrongly.'],
  ]);
});

test('the pages go round in both directions, and revealing again keeps the page', () => {
  const display = onPage(hintAfter('medium 0', 1), 1);
  const numbers = [-1, -1, 1, 1].map((by) => {
    display.step(by as 1 | -1);
    display.reveal();
    return textOf(display)[0].slice(0, 8);
  });
  expect(numbers).toEqual(['(3 of 3)', '(2 of 3)', '(3 of 3)', '(1 of 3)']);
});

test('a near miss shows the line that stops it, and the counts see it', () => {
  const display = onPage(hintAfter('medium 0', 1), 1);
  expect(pictureOf(display)).toEqual({
    lit: 'A1 A2 A3 A4 A5 A6 A7 A8',
    hint: 'A1 B1 F1 G1',
    shown: 'A1 B1 A2 B3 A3',
    clashes: 'A1 A2 A3',
  });
  const lines = pinnedPuzzle('medium 0').lines(display.withSupposed({ slug: [], empty: [] }));
  expect(lines.find(({ name }) => name === 'column A').state).toBe('exceeded');
});

test('a trial builds up on the board, and is gone from the last page', () => {
  const hint = hintAfter('hard 12', 3);
  const row = 'A2 B2 C2 D2 E2 F2 G2 H2';
  const pictures = [1, 2, 3, 4, 5, 6].map((page) => pictureOf(onPage(hint, page)));
  expect(pictures).toMatchObject([
    { lit: 'D8', shown: 'D7 E7 F8 E8 D8' },
    { lit: 'D1 D2 D3 D4 D5 D6 D7 D8', pins: '2', empty: expect.stringContaining('D2') },
    { lit: row, pins: '2', slug: 'C2 E2 F2 G2' },
    { lit: 'C2', pins: '2', slug: 'E2 G2', shown: 'F3 F2 E3 D3 C2' },
    { lit: 'E2', pins: '2 1', shown: 'E3 E2 F3 G2 H1', clashes: 'E3 F3' },
    {},
  ]);
  expect(pictures.at(-1)).toEqual({ lit: 'D8', hint: 'F7 C7', shown: 'F8 F7 E8 D8 C7' });
  const supposed = onPage(hint, 3).withSupposed({ slug: squares('A1'), empty: [] });
  expect(supposed.slug.join(' ')).toBe('A1 D7 E7 F8 E8 D8 C2 E2 F2 G2');
  expect(supposed.empty.join(' ')).toBe(pictures[1].empty);
});

describe('in two lines', () => {
  test('the verdict has a line of its own if there is room', () => {
    expect(textOf(onPage(hintAfter('hard 9377', 1), 1), 2)).toEqual([
      'Hint: slug on E8.',
      'Row 8 needs 1 more square, and has only 1 left.',
    ]);
  });

  test('the verdict runs on into a longer page', () => {
    expect(textOf(onPage(hintAfter('medium 0', 0), 2), 2)).toEqual([
      '(2 of 2) Hint: slug on G5. Only 2 placements cover G6, and both cover G5.',
      'The other is shape 3 (G7 G6 G5 F4 G3).',
    ]);
  });

  test.each([
    ['hard 1', 9, { squares: squares('A1 A2 A3 A4') }],
    ['hard 9377', 0, {}],
    ['hard 9377', 4, { about: 3 }],
    ['hard 53', 3, { squares: squares('A1 A2 A3 A4') }],
  ])(
    'each page of %s after %i hints fits at its longest, with three shapes placed',
    (name, count, changes) => {
      const placed = pinnedPuzzle('expert 4').answer.slice(1);
      const display = onPage({ ...hintAfter(name, count), placed, ...changes }, 1);
      for (let page = 0; page < display.pageCount; page++, display.step(1)) {
        const whole = textOf(display).slice(1).join(' ');
        expect(textOf(display, 2)).toHaveLength(2);
        expect(textOf(display, 2).join(' ')).toContain(whole);
      }
    },
  );
});
