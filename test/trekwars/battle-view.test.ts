import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Battleship } from '../../src/core/trekwars/battleship.js';
import { Corvette } from '../../src/core/trekwars/corvette.js';
import { Cruiser } from '../../src/core/trekwars/cruiser.js';
import { Playback } from '../../src/core/trekwars/playback.js';
import { Repair } from '../../src/core/trekwars/repair.js';
import { widthOf } from '../../src/terminal/layout.js';
import { Theme } from '../../src/terminal/theme.js';
import { battleView } from '../../src/trekwars/pictures/battle-view.js';
import { Scale } from '../../src/trekwars/pictures/scale.js';
import { fought } from '../support/scenario.js';

const PLAIN = new Theme(0, false);
const SMALLEST = { width: 80, height: 21 };

function view(battle, position, { theme = PLAIN, size = SMALLEST, ...viewing } = {}) {
  const playback = new Playback(battle);
  playback.seek(position);
  return battleView(
    playback,
    { isPlaying: true, chosen: 0, showsStatus: false, ...viewing },
    size,
    theme,
  );
}
const text = (...args) => view(...args).join('\n');
const mapOf = (lines) => lines.slice(2, 14).map((line) => line.slice(1, 44));

const skirmish = fought(
  9,
  ['Ada', Battleship, 'us', 0, 0],
  ['Bee', Corvette, 'them', 6, 6],
  ['Cog', Repair, 'chaotic', 9, 0],
);

describe('the star map', () => {
  test('the map has axes, north at the top, and markers that need no colour', () => {
    expect(mapOf(view(skirmish, 1)).map((line) => line.trimEnd())).toMatchInlineSnapshot(`
     [
       "  -5        0         5         10",
       "8 ·         ·         ·         ·",
       "",
       "6 ·         ·         · ◆V      ·",
       "                      ↗",
       "4 ·         ·       ↗ ·         ·",
       "                  ↗",
       "2 ·         ·   ↗     ·         ·",
       "              ↗",
       "0 ·         ●B        ·       ★R·",
       "",
       "───────────────────────────────────────────",
     ]
    `);
  });

  test('a cell shared by ships shows their count, and the border says which', () => {
    const pair = fought(1, ['A', Cruiser, 'us', 0, 0], ['B', Repair, 'them', 0, 0]);
    expect(mapOf(view(pair, 0)).join()).toContain('×2');
    expect(text(pair, 0)).toContain('╰─ ×2: ●C ◆R ─');
    const crowd = (length) =>
      fought(1, ...Array.from({ length }, (_, at) => [`S${at}`, Cruiser, 'us', 0, 0]));
    expect(mapOf(view(crowd(9), 0)).join()).toContain('×9');
    expect(mapOf(view(crowd(10), 0)).join()).toContain('×+');
  });

  test('an attack is drawn around a ship in its way', () => {
    const ships = [
      ['A', Cruiser, 'us', 0, 0],
      ['B', Repair, 'us', 2, 0],
      ['C', Cruiser, 'them', 4, 0],
    ];
    expect(text(fought(1, ...ships), 1)).toContain('●C→ ●R→ ◆C');
    expect(text(fought(1, ...ships), 2)).toContain('●C  ●R  ◆C');
  });

  test('a hit, a kill and the chosen ship are picked out in colour', () => {
    const theme = new Theme(3, false);
    expect(text(skirmish, 1, { theme })).toContain(theme.kill('◆V'));
    expect(text(skirmish, 0, { theme, showsStatus: true })).toContain(theme.selected('●B'));
    const duel = fought(1, ['A', Cruiser, 'us', 0, 0], ['B', Cruiser, 'them', 4, 0]);
    expect(text(duel, 1, { theme })).toContain(theme.hit('◆C'));
  });

  test('a scale holds both ends of any span', () => {
    const coordinate = fc.oneof(fc.integer({ min: -60, max: 60 }), fc.integer());
    const property = fc.property(
      coordinate,
      coordinate,
      fc.integer({ min: 2, max: 70 }),
      (a, b, cells) => {
        const scale = new Scale(Math.min(a, b), Math.max(a, b), cells);
        return [a, b].every((end) => scale.cellOf(end) >= 0 && scale.cellOf(end) < cells);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('the ships and the log', () => {
  test('the list shows health bars, torpedoes and losses', () => {
    const screen = text(skirmish, Infinity);
    expect(screen).toMatch(/▶●B Ada +▆{8} 100 ✦9/);
    expect(screen).toMatch(/◆V Bee +destroyed/);
    expect(mapOf(view(skirmish, Infinity)).join()).not.toContain('◆V');
    expect(screen).toContain('Our side wins after 1 round.');
  });

  test('a bar is full only at full health and is never empty', () => {
    const duel = fought(9, ['A', Battleship, 'us', 0, 0], ['B', Battleship, 'them', 1, 0]);
    expect(text(duel, 15)).toMatch(/A +▆▁{7} {3}5 ✦5/);
    const scratch = fought(1, ['A', Cruiser, 'us', 0, 0], ['B', Battleship, 'them', 20, 0]);
    expect(text(scratch, 3)).toMatch(/B +▆{7}▁ {2}96 ✦10/);
  });

  test('the log names one or two ships that heal, and counts more', () => {
    const duels = (count) =>
      Array.from({ length: count }, (_, at) => [
        [`A${at}`, Cruiser, 'us', at * 200, 0],
        [`B${at}`, Battleship, 'them', at * 200, 30],
      ]).flat();
    const log = (count) => text(fought(1, ...duels(count)), Infinity);
    expect(log(1)).toContain('The ships move. B0 heals on the way.');
    expect(log(2)).toContain('The ships move. B0 and B1 heal on the way.');
    expect(log(3)).toContain('The ships move. 3 of them heal on the way.');
  });

  test.each([
    [80, 21],
    [80, 23],
    [184, 53],
  ])('wide names and far ships fill %i by %i exactly', (width, height) => {
    const ships = Array.from({ length: 60 }, (_, at) => [
      `${'艦🚀'.repeat(28)}${at}`,
      Battleship,
      at % 2 ? 'us' : 'them',
      at % 2 ? 1e9 : -1e9,
      at % 2 ? -1e9 : 1e9,
    ]);
    const lines = view(fought(1, ...ships), 9, {
      size: { width, height },
      chosen: 59,
      showsStatus: true,
    });
    expect(lines.map(widthOf)).toEqual(Array(height).fill(width));
    const screen = lines.join('\n');
    expect(screen.match(/×\+/g)).toHaveLength(2);
    for (const part of [
      '-60 of 60',
      '…59',
      '…1: out of range.',
      'location: (1000000000, -10',
      'torpedoes: 10',
    ]) {
      expect(screen).toContain(part);
    }
  });
});
