import { describe, expect, test } from '@jest/globals';
import { Point } from '../../src/core/point.js';
import { Battle } from '../../src/core/trekwars/battle.js';
import { Battleship } from '../../src/core/trekwars/ships/battleship.js';
import { Corvette } from '../../src/core/trekwars/ships/corvette.js';
import { Cruiser } from '../../src/core/trekwars/ships/cruiser.js';
import { Repair } from '../../src/core/trekwars/ships/repair.js';
import { Theme } from '../../src/terminal/theme.js';
import { explainStalemate } from '../../src/trekwars/wording/stalemate.js';
import { builtInScenario } from '../../src/trekwars/scenario-file.js';
import { DemoScreen } from '../../src/trekwars/screens/demo-screen.js';
import { KEY } from '../support/emulator.js';
import { launch } from '../support/run.js';
import { fought, scenarioOf } from '../support/scenario.js';
import { drive } from './drive.js';

const theme = new Theme(0, false);
const standOff = (rounds) =>
  fought(rounds, ['A', Battleship, 'us', 0, 0], ['B', Battleship, 'them', 20, 0]);
const open = (battle = new Battle(builtInScenario()).fight(), stage = undefined) =>
  drive(new DemoScreen(theme, battle, false), stage);

describe('the opening', () => {
  test('the demo opens on the fleets, and on what each type does', () => {
    const text = open().press();
    expect(text).toMatch(
      /Our fleet.*Their fleet.*Chaotic.*\n.*●B1 Resolute.*◆B4 Marauder.*★C7 Havoc/,
    );
    expect(text).toMatch(/B Battleship +100 +10 +\(-1, -1\) +20 damage for 10 shots, then 10/);
    expect(text).toMatch(/C Cruiser +50 +50 +\(1, 2\) +5 damage/);
    expect(text).toMatch(/R Repairship +20 +25 +\(1, 2\) +fully heals/);
    expect(text).toMatch(/V Corvette +20 +25 +\(5, 5\) +makes a ship change sides/);
  });

  test('the opening shows a briefing, and counts the ships that do not fit', () => {
    const ships = Array.from({ length: 40 }, (_, at) => [`S${at}`, Cruiser, 'chaotic', at, 0]);
    const battle = new Battle({ ...scenarioOf(1, ...ships), briefing: ['A riot.'] }).fight();
    expect(open(battle).press()).toMatch(
      /A riot\.[^]*S9 [^]*and 30 more[^]*neither fleet can harm/,
    );
  });

  test('Enter or a click leaves the opening, and a step back from the start returns to it', () => {
    const { press, click } = open();
    expect(press('space', 'return')).toMatch(/playing[^]*In turn order/);
    expect(press('s', 'left')).toMatch(/paused[^]*Our fleet/);
    expect(click('Mercy')).toContain('In turn order');
  });
});

describe('playing', () => {
  test('the built-in battle plays by itself for a minute, in ASCII if asked', () => {
    const { screen, press } = open();
    const ascii = new Theme(0, true);
    const extents = new Set();
    let elapsed = 0;
    while (screen.tickDelay !== undefined) {
      elapsed += screen.tickDelay;
      screen.tick();
      const text = press();
      extents.add(text.split('\n')[1].slice(0, 32));
      expect(ascii.spell(text)).toMatch(/^[\n -~]+$/);
    }
    expect([Math.round(elapsed / 10_000), extents.size]).toEqual([6, 1]);
    expect(press()).toMatch(/the end[^]*Our side wins after 11 rounds\.[^]*Space again/);
    expect(press()).toContain('Mercy repairs itself: 16 → 20');
    expect(press('space')).toMatch(/Round 0 of 11 +▶ playing/);
  });

  test('a long battle plays a round at a time, and a short one does not dawdle', () => {
    const endless = (rounds) =>
      fought(rounds, ['A', Cruiser, 'us', 0, 0], ['B', Repair, 'them', 1, 0]);
    const pace = (battle) => {
      const { screen, press } = open(battle);
      [1, 2, 3].forEach(() => screen.tick());
      return [screen.tickDelay, /Round (\d+)/.exec(press())[1]];
    };
    expect([2, 83, 84, 1000].map((rounds) => pace(endless(rounds)))).toEqual([
      [1500, '1'],
      [201, '1'],
      [595, '2'],
      [200, '2'],
    ]);
  });

  test('Space pauses the battle and plays it again, and a stray key does neither', () => {
    const { screen, press } = open();
    expect(press('x')).toContain('playing');
    expect(press('space')).toContain('paused');
    expect(screen.tickDelay).toBeUndefined();
    expect(press('space')).toContain('playing');
  });

  test('stepping back shows exactly what stepping forward showed', () => {
    const { press } = open();
    const first = press('right');
    expect(first).toMatch(/paused[^]*Resolute torpedoes Marauder: 100 → 80/);
    expect(press('right')).not.toBe(first);
    expect(press('left')).toBe(first);
  });

  test('the page keys wind by rounds, and Home and End go to the ends', () => {
    const { press } = open();
    const keys = ['pagedown', 'pagedown', 'pageup', 'end', 'right', 'home'];
    expect(keys.map((key) => /Round (\d+)/.exec(press(key))[1]).join(' ')).toBe('1 2 1 11 11 0');
  });

  test('the status of any ship is shown on demand', () => {
    const { screen, press, click } = open();
    expect(press('s')).toMatch(/type: Battleship[^]*location: \(4, -1\)[^]*torpedoes: 10/);
    expect(press('return')).not.toContain('Status');
    expect(press('up')).toContain('location: (30, -10)');
    expect(press('down', 'down')).toContain('type: Repairship');
    expect(press('escape')).not.toContain('Status');
    expect(click('Talon')).toContain('location: (31, 41)');
    screen.press({ name: 'click', at: new Point(0, 0) }, { width: 80, height: 22 });
    expect(press()).not.toContain('Status');
  });

  test("with another ship's status open, the range names its ship, and the end gives the verdict", () => {
    const { press } = open();
    expect(press('right', 'down')).toMatch(/type: Repairship[^]*Resolute's range is 10/);
    expect(press('end')).toMatch(/Our side wins after 11 rounds\.[^]*type: Repairship/);
    const ships = Array.from({ length: 9 }, (_, at) => [
      `S${at}`,
      Battleship,
      at ? 'them' : 'us',
      20 * at,
      0,
    ]);
    const crowded = open(fought(1000, ...ships), { width: 80, height: 22 });
    expect(crowded.press('s', 'end')).toMatch(/No side has won after 1000 rounds\.[^]*Status/);
  });

  test('the map has the tag of every ship of the built-in battle, and no name', () => {
    const map = open()
      .press('right')
      .split('\n')
      .slice(2, 12)
      .map((line) => line.slice(0, 32))
      .join('\n');
    expect(map.match(/[a-z]+\d?/gi).sort()).toEqual(['B1', 'B4', 'B6', 'c5', 'c7', 'r2', 'v3']);
  });

  test('on a terminal, a double press leaves the opening and does no more', async () => {
    const program = launch(['trekwars']);
    await program.sees('Our fleet');
    await program.type(KEY.enter, KEY.enter, KEY.right).sees('100 → 80');
    expect(program.text).not.toContain('Status');
    await program.quit();
  });

  test('the help of the battle lists its rules and keys', () => {
    expect(open().press('?')).toMatch(/nearest ship[^]*PgUp PgDn[^]*show or hide the status/);
  });
});

describe('when nothing happens', () => {
  test('each ship gives its excuse once, and the quiet rounds share a line', () => {
    const { press } = open(standOff(30), { width: 80, height: 40 });
    expect(press()).toMatch(/Nothing happens in this battle\.[^]*never close on each other/);
    expect(press('pagedown', 'pagedown')).toContain('Nothing new for 1 round.');
    const text = press('right');
    expect(text.match(/does nothing/g)).toHaveLength(2);
    expect(text).toMatch(/for 29 rounds\.[^]*No side has won[^]*A ends 20 from B/);
  });

  test.each([
    ['one type', [Battleship, 'them', 20, 0], 'Ships of one type, or on one course, never close'],
    ['parting courses', [Corvette, 'them', 30, 30], 'will not bring them into range'],
    ['a near miss', [Repair, 'them', -40, -20], 'will not bring them into range'],
    ['too few rounds', [Repair, 'them', -40, -60], 'With more "rounds" they would fight'],
    ['one side', [Cruiser, 'us', 1, 0], 'No ship has a target that it can affect'],
    ['an immune ship', [Repair, 'chaotic', 1, 0], 'No ship has a target that it can affect'],
  ])('a stalemate of %s is explained', (_cause, other, explanation) => {
    const battle = (rounds) => fought(rounds, ['A', Battleship, 'us', 0, 0], ['B', ...other]);
    expect(explainStalemate(battle(3)).join(' ')).toContain(explanation);
    expect(battle(99).winner !== undefined).toBe(explanation.includes('would fight'));
  });

  test('a battle that is fought to its last round needs no explanation', () => {
    const battle = fought(2, ['A', Cruiser, 'us', 0, 0], ['B', Cruiser, 'them', 1, 0]);
    expect(explainStalemate(battle)).toEqual([]);
  });
});
