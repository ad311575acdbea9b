import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Bounds } from '../../src/core/bounds.js';
import { Point } from '../../src/core/point.js';
import { Battleship } from '../../src/core/trekwars/ships/battleship.js';
import { Corvette } from '../../src/core/trekwars/ships/corvette.js';
import { Cruiser } from '../../src/core/trekwars/ships/cruiser.js';
import { Playback } from '../../src/core/trekwars/playback.js';
import { Repair } from '../../src/core/trekwars/ships/repair.js';
import { widthOf } from '../../src/terminal/layout.js';
import { Theme } from '../../src/terminal/theme.js';
import { BattleView, latestShot } from '../../src/trekwars/pictures/battle-view.js';
import { Story } from '../../src/trekwars/pictures/story.js';
import { theatreOfBattle } from '../../src/trekwars/pictures/theatre.js';
import { Viewport } from '../../src/trekwars/pictures/viewport.js';
import { fought } from '../support/scenario.js';

const PLAIN = new Theme(0, false);
const SMALLEST = { width: 80, height: 21 };

function view(battle, position, { theme = PLAIN, size = SMALLEST, ...changes } = {}) {
  const playback = new Playback(battle);
  playback.seek(position);
  const scene = {
    playback,
    story: new Story(battle.steps),
    theatre: theatreOfBattle(battle),
    ...latestShot(playback),
    chosen: 0,
    progress: '',
    caption: [],
    ...changes,
  };
  return new BattleView(theme, scene, size).draw();
}
const text = (...args) => view(...args).join('\n');
const mapOf = (lines) =>
  lines
    .slice(2, 14)
    .map((line) => line.slice(1, 43).trimEnd())
    .join('\n');

const skirmish = fought(
  9,
  ['Ada', Battleship, 'us', 0, 0],
  ['Bee', Corvette, 'them', 6, 6],
  ['Cog', Repair, 'chaotic', 9, -6],
);

describe('the star map', () => {
  test('the map names each ship and draws range, course and shot, with no need of colour', () => {
    expect(mapOf(view(skirmish, 1))).toMatchInlineSnapshot(`
     "         -10       0      10       20

      10             ······
                  ····   · ··✗V2 Bee
       5        ··         •• ··
                ··   ·   ••  ·  ·
       0       ·        ●B1 Ada ·
                ··   · ↙ ·   ·  ·
      -5        ··            ··
                  ····   · ··· ★R3 Cog
     -10             ······
     "
    `);
  });

  test('a shot at a ship out of range stops at the edge of the range', () => {
    const apart = fought(1, ['A', Battleship, 'us', 0, 0], ['B', Battleship, 'them', -24, 0]);
    const [beam] = /•+/.exec(mapOf(view(apart, 1)));
    const row = mapOf(view(apart, 1))
      .split('\n')
      .find((line) => line.includes('•'));
    expect(beam.length / (row.indexOf('●') - row.indexOf('◆'))).toBeCloseTo(10 / 24, 1);
  });

  test('ships in one place are set side by side, and a crowd is counted', () => {
    const crowd = (length) =>
      fought(1, ...Array.from({ length }, (_, at) => [`S${at}`, Cruiser, 'us', 0, 0]));
    expect(mapOf(view(crowd(2), 0))).toContain('S0 C1●●C2 S1');
    expect(text(crowd(12), 1)).toContain('Star map: 7 more in the crowd');
  });

  test('a ship that flies off the map stays at its edge, with an arrow', () => {
    const ships = [
      ['A', Battleship, 'us', 0, 0],
      ['B', Battleship, 'them', 1, 0],
      ['V', Corvette, 'chaotic', 30, 30],
    ];
    expect(mapOf(view(fought(9, ...ships), 0))).toContain('★V3 V');
    expect(mapOf(view(fought(9, ...ships), Infinity))).toMatch(/V3[↗↑]/);
  });

  test('a hit and a kill are picked out in colour', () => {
    const theme = new Theme(1, false);
    expect(text(skirmish, 1, { theme })).toContain(theme.kill('✗V2 Bee '));
    const duel = fought(1, ['A', Cruiser, 'us', 0, 0], ['B', Cruiser, 'them', 9, 0]);
    expect(text(duel, 1, { theme })).toContain(theme.hit('◆C2 B '));
    expect(text(duel, 1, { theme, isAiming: true })).not.toContain(theme.hit('◆C2 B '));
  });

  test('with many colours a range is a tinted disc, whose edge needs no blocks in ASCII', () => {
    const tint = '48;2;20;40;80m';
    expect(text(skirmish, 0, { theme: new Theme(3, false) })).not.toContain(tint);
    for (const asciiOnly of [false, true]) {
      const screen = text(skirmish, 1, { theme: new Theme(3, asciiOnly) });
      expect(screen.split(tint).length).toBeGreaterThan(9);
      expect(/[▀▄]/.test(screen)).toBe(!asciiOnly);
    }
  });

  test('a viewport holds every corner of its theatre, and labels its axes truly', () => {
    const coordinate = fc.oneof(fc.integer({ min: -60, max: 60 }), fc.integer());
    const point = fc.tuple(coordinate, coordinate).map(([x, y]) => new Point(x, y));
    const size = fc.record({
      width: fc.integer({ min: 30, max: 130 }),
      height: fc.integer({ min: 11, max: 40 }),
    });
    const property = fc.property(point, point, size, (one, other, area) => {
      const viewport = new Viewport(new Bounds([one, other]), area);
      const { columns, rows } = viewport.axes;
      const cellOf = (x, y) => viewport.cellOf(new Point(Number(x), Number(y)));
      return (
        [one, other].every((end) => viewport.cellOf(end).equals(viewport.nearestCell(end))) &&
        columns.every((label, x) => !label || cellOf(label, 0).x === x) &&
        rows.every((label, y) => !label || cellOf(0, label).y === y) &&
        rows.some(Boolean)
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('the ships and the log', () => {
  test('the list shows health bars, torpedoes and losses', () => {
    const screen = text(skirmish, Infinity);
    expect(screen).toMatch(/▶●B1 Ada +▆{8} 100 ✦9/);
    expect(screen).toMatch(/◆V2 Bee +destroyed/);
    expect(mapOf(view(skirmish, Infinity))).not.toContain('V2');
    expect(screen).toContain('Battleship, range 10, moves ↙');
    expect(text(skirmish, 0, { theme: new Theme(0, true) })).toContain('range 10, moves SW');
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
    expect(log(1)).toContain('The ships move. B0 heals.');
    expect(log(2)).toContain('The ships move. B0 and B1 heal.');
    expect(log(3)).toContain('The ships move. 3 of them heal.');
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
    for (const part of [
      '-60 of 60',
      'more in the crowd',
      '…59',
      '…1: out of range.',
      'location: (1000000000, -1',
      'torpedoes: 10',
    ]) {
      expect(screen).toContain(part);
    }
  });
});
