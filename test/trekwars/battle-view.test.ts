import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Bounds } from '../../src/core/bounds.js';
import { Point } from '../../src/core/point.js';
import { Battleship } from '../../src/core/trekwars/ships/battleship.js';
import { Corvette } from '../../src/core/trekwars/ships/corvette.js';
import { Cruiser } from '../../src/core/trekwars/ships/cruiser.js';
import { Repair } from '../../src/core/trekwars/ships/repair.js';
import { widthOf } from '../../src/terminal/layout.js';
import { Theme } from '../../src/terminal/theme.js';
import { DemoScreen } from '../../src/trekwars/screens/demo-screen.js';
import { Viewport } from '../../src/trekwars/screens/viewport.js';
import { fought } from '../support/scenario.js';
import { drive } from './drive.js';

const PLAIN = new Theme(0, false);

/** The demo's screen after so many steps. */
function view(battle, steps, theme = PLAIN) {
  const keys = steps === Infinity ? ['end'] : Array(steps).fill('right');
  return drive(new DemoScreen(theme, battle, false)).press('return', ...keys);
}
const mapOf = (screen) =>
  screen
    .split('\n')
    .filter((line) => line.startsWith('│'))
    .map((line) => line.slice(1, 31).trimEnd())
    .join('\n');

const skirmish = fought(
  9,
  ['Ada', Battleship, 'us', 0, 0],
  ['Bee', Corvette, 'them', 6, 6],
  ['Cog', Repair, 'chaotic', 9, -6],
);

describe('the star map', () => {
  test('the map tags each ship and draws range and shot, with no need of colour', () => {
    expect(mapOf(view(skirmish, 1))).toMatchInlineSnapshot(`
     "
            ······
        ····      ····
      ··             ✗V2
     ·             ••   ·
                 ••      ·
               ••        ·
              ●B1        ·
                         ·
     ·                  ·
      ··              ·· ★r3
        ····      ····
            ······
     "
    `);
  });

  test('with no ship acting, the map holds nothing but the ships', () => {
    const screen = stripVTControlCharacters(view(skirmish, 0, new Theme(3, false)));
    expect(mapOf(screen).replace(/\s/g, '')).toBe('◆V2●B1★R3');
  });

  test('the map and the list give the true range of every ship, and no tag touches another', () => {
    const place = fc.integer({ min: -12, max: 12 });
    const places = fc.array(fc.tuple(place, place), { minLength: 1, maxLength: 4 });
    const property = fc.property(places, (others) => {
      const foes = others.map(([x, y], at) => [`S${at}`, Cruiser, 'them', x, y]);
      const screen = view(fought(1, ['Ada', Battleship, 'us', 0, 0], ...foes), 1);
      expect(mapOf(screen)).not.toMatch(/[●◆\w]{4}/);
      for (const [at, [x, y]] of others.entries()) {
        const isIn = x * x + y * y <= 100;
        expect(mapOf(screen)).toContain(`${isIn ? 'C' : 'c'}${at + 2}`);
        expect(screen).toMatch(RegExp(`◆C${at + 2} S${at} .* ${isIn ? 'in' : 'out'} `));
      }
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 60,
      examples: [
        [
          [
            [6, 8],
            [10, 1],
            [8, -7],
          ],
        ],
      ],
    });
  });

  test('a shot at a ship out of range stops at the edge of the range', () => {
    const apart = fought(1, ['A', Battleship, 'us', 0, 0], ['B', Battleship, 'them', -24, 0]);
    const [row, beam] = /.*?(•+).*/.exec(mapOf(view(apart, 1)));
    expect(beam.length / (row.indexOf('●') - row.indexOf('◆'))).toBeCloseTo(10 / 24, 1);
  });

  test('ships in one place are set around it, and a crowd is counted', () => {
    const crowd = (length) =>
      fought(1, ...Array.from({ length }, (_, at) => [`S${at}`, Cruiser, 'us', 0, 0]));
    expect(mapOf(view(crowd(2), 0))).toMatch(/●C1\n +●C2/);
    expect(view(crowd(12), 1)).toContain('7 more in the crowd');
  });

  test('a ship that flies off the map stays at its edge, with an arrow', () => {
    const battle = fought(
      9,
      ['A', Battleship, 'us', 0, 0],
      ['B', Battleship, 'them', 1, 0],
      ['V', Corvette, 'chaotic', 30, 30],
    );
    expect(mapOf(view(battle, 0))).toMatch(/V3(?![↗↑])/);
    expect(mapOf(view(battle, Infinity))).toMatch(/V3[↗↑]/);
  });

  test('with many colours a range is a tinted disc, whose edge needs no blocks in ASCII', () => {
    const tint = '48;2;26;48;96m';
    expect(view(skirmish, 0, new Theme(3, false))).not.toContain(tint);
    for (const asciiOnly of [false, true]) {
      const screen = view(skirmish, 1, new Theme(3, asciiOnly));
      expect(screen.split(tint).length).toBeGreaterThan(9);
      expect(/[▀▄]/.test(screen)).toBe(!asciiOnly);
    }
  });

  test('a viewport holds every corner of its bounds, and states its extent truly', () => {
    const coordinate = fc.oneof(fc.integer({ min: -60, max: 60 }), fc.integer());
    const point = fc.tuple(coordinate, coordinate).map(([x, y]) => new Point(x, y));
    const size = fc.record({
      width: fc.integer({ min: 30, max: 130 }),
      height: fc.integer({ min: 7, max: 40 }),
    });
    const property = fc.property(point, point, size, (one, other, area) => {
      const viewport = new Viewport(new Bounds([one, other]), area);
      const [left, right, bottom, top] = viewport.extent.match(/-?\d+/g).map(Number);
      return [one, other].every(
        (end) =>
          viewport.cellOf(end).equals(viewport.nearestCell(end)) &&
          end.x >= left &&
          end.x <= right &&
          end.y >= bottom &&
          end.y <= top,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  describe('to a player with protanopia', () => {
    // Machado, Oliveira and Fernandes (2009), severity 1, on linear RGB.
    const PROTANOPIA = [
      [0.152286, 1.052583, -0.204868],
      [0.114503, 0.786281, 0.099216],
      [-0.003882, -0.048116, 1.051998],
    ];
    const dot = (one, other) => one.reduce((sum, each, at) => sum + each * other[at], 0);
    const linear = (c) => (c <= 10 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4);
    const luminance = (rgb) =>
      dot(
        [0.2126, 0.7152, 0.0722],
        PROTANOPIA.map((row) => Math.min(Math.max(dot(row, rgb.map(linear)), 0), 1)),
      );
    const of256 = (code) =>
      code >= 232
        ? Array(3).fill(8 + 10 * (code - 232))
        : [36, 6, 1].map((unit) => [0, 95, 135, 175, 215, 255][Math.floor((code - 16) / unit) % 6]);

    test.each([3, 2])(
      'every tag has a WCAG contrast of 4.5 or more at colour level %i',
      (level) => {
        const battle = fought(
          1,
          ['Foe', Battleship, 'them', 0, 0],
          ['Ada', Cruiser, 'us', 8, 0],
          ['Near', Cruiser, 'them', 0, 8],
          ['Far', Cruiser, 'them', -20, 0],
          ['Wild', Cruiser, 'chaotic', 0, -8],
        );
        // A colour stays in force until the next code that changes it.
        const inForce = {};
        const tags = [];
        for (const [text, layer, code] of view(battle, 1, new Theme(level, false)).matchAll(
          /([34]8);[25];((?<=5;)\d+|\d+;\d+;\d+)|[●◆★][a-z]\d|[a-z]\d[●◆★]/gi,
        )) {
          if (layer) inForce[layer] = code;
          else tags.push([text, inForce[38], inForce[48]]);
        }
        expect(tags).toHaveLength(10);
        for (const [, ...colours] of tags) {
          const [dark, light] = colours
            .map((code) =>
              luminance(level === 3 ? code.split(';').map(Number) : of256(Number(code))),
            )
            .sort((a, b) => a - b);
          expect((light + 0.05) / (dark + 0.05)).toBeGreaterThanOrEqual(4.5);
        }
      },
    );
  });
});

describe('the ships and the log', () => {
  test('the list shows health bars, torpedoes, courses, places and losses', () => {
    const screen = view(skirmish, Infinity);
    expect(screen).toMatch(/●B1 Ada +▆{4} 100 +9 +↙ +Battleship at \(-1, -1\)/);
    expect(screen).toMatch(/✗V2 Bee +destroyed/);
    expect(mapOf(screen)).not.toContain('V2');
    expect(view(skirmish, 0, new Theme(0, true))).toMatch(/Ada .* SW /);
  });

  test('a bar is full only at full health and is never empty', () => {
    const duel = fought(9, ['A', Battleship, 'us', 0, 0], ['B', Battleship, 'them', 1, 0]);
    expect(view(duel, 15)).toMatch(/A +▆▁{3} {3}5 +5/);
    const scratch = fought(1, ['A', Cruiser, 'us', 0, 0], ['B', Battleship, 'them', 20, 0]);
    expect(view(scratch, 3)).toMatch(/B +▆{3}▁ {2}96 10/);
  });

  test('the log names up to six ships that heal, and counts more', () => {
    const duels = (count) =>
      Array.from({ length: count }, (_, at) => [
        [`A${at}`, Cruiser, 'us', at * 200, 0],
        [`B${at}`, Battleship, 'them', at * 200, 30],
      ]).flat();
    const log = (count) => view(fought(1, ...duels(count)), Infinity);
    expect(log(1)).toContain('Ships move. B0 heals.');
    expect(log(6)).toContain('Ships move. B0, B1, B2, B3, B4, B5 heal.');
    expect(log(7)).toContain('Ships move. 7 of them heal.');
  });

  test.each([
    [80, 22],
    [80, 24],
    [184, 54],
  ])('wide names and far ships fill %i by %i exactly', (width, height) => {
    const ships = Array.from({ length: 60 }, (_, at) => [
      `${'艦🚀'.repeat(28)}${at}`,
      Battleship,
      at % 2 ? 'us' : 'them',
      at % 2 ? 1e9 : -1e9,
      at % 2 ? -1e9 : 1e9,
    ]);
    const { press } = drive(new DemoScreen(PLAIN, fought(1, ...ships), false), { width, height });
    const screen = press('right', 'up');
    expect(screen.split('\n').slice(0, -1).map(widthOf)).toEqual(Array(height - 1).fill(width));
    for (const part of [
      '-60 of 60',
      'in the crowd',
      '…59',
      'location: (1000000000, -1000000000)',
    ]) {
      expect(screen).toContain(part);
    }
  });
});
