import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { Adviser } from '../../src/core/trekwars/adviser.js';
import { Battleship } from '../../src/core/trekwars/ships/battleship.js';
import { Corvette } from '../../src/core/trekwars/ships/corvette.js';
import { Cruiser } from '../../src/core/trekwars/ships/cruiser.js';
import { Repair } from '../../src/core/trekwars/ships/repair.js';
import { widthOf } from '../../src/terminal/layout.js';
import { Lifetime } from '../../src/terminal/lifetime.js';
import { Terminal } from '../../src/terminal/terminal.js';
import { Theme } from '../../src/terminal/theme.js';
import { Bests } from '../../src/trekwars/bests.js';
import { findMission, MISSIONS } from '../../src/trekwars/missions.js';
import { MissionScreen } from '../../src/trekwars/screens/mission-screen.js';
import { runTrekWarsMenu } from '../../src/trekwars/trekwars-menu.js';
import { clock } from '../support/clock.js';
import { KEY } from '../support/emulator.js';
import { FakeSystem, newFolder } from '../support/fake-system.js';
import { launch } from '../support/run.js';
import { scenarioFile, scenarioOf } from '../support/scenario.js';
import { drive } from './drive.js';

const PLAIN = new Theme(0, false);

function open(assignment, theme = PLAIN) {
  const driver = drive(new MissionScreen(theme, assignment, true));
  driver.press('return');
  return driver;
}
const mission = (id, theme) => open(findMission(id).assign(new Bests(newFolder())), theme);
const custom = (...args) => {
  const scenario = scenarioOf(...args);
  return open({ scenario, adviser: new Adviser(scenario) });
};

describe('giving orders', () => {
  test('before an order the screen shows its effect, and what each enemy will do', () => {
    expect(mission('first-command').press()).toMatchInlineSnapshot(`
     " TREK WARS  First Command                                   Round 1 of 5  Par 3 
     ╭─ Star map ───────────────────────────────╮╭─ Ships, and plans if you pass ───╮
     │            -10       0      10       20  ││ ●B1 Resolute     ▆▆▆▆▆▆▆▆ 100 ✦10│
     │                                          ││     awaits your order            │
     │                                          ││ ●C2 Lantern      ▆▆▆▆▆▆▆▆  50    │
     │ 10                                       ││     Cruiser, range 50, moves ↗   │
     │             ·········                    ││▶◆C3 Talon        ▆▆▆▆▆▆▆▆  50    │
     │  5        ··   ·   · ···                 ││     will hit Resolute for 5      │
     │          ·             ◆R4 Patch         ││ ◆R4 Patch        ▆▆▆▆▆▆▆▆  20    │
     │  0      ·  ·   ·   ·   ··                ││     will do nothing              │
     │         ·       ●B1 Resolute             ││                                  │
     │ -5       · ·   ↙  C3◆  ··  ●C2 Lantern   ││                                  │
     │          ··       Talon                  ││                                  │
     │-10         ·····  ····                   ││                                  │
     ╰─ ● us  ◆ them  ·· range  ↗ course ───────╯╰─ ✦ torpedoes ────────────────────╯
     ╭─ Log ────────────────────────────────────────────────────────────────────────╮
     │    The ships take up their positions.                                        │
     │                                                                              │
     ╰──────────────────────────────────────────────────────────────────────────────╯
      ●B1 Resolute will torpedo Talon for 20, down to 30; torpedoes left: 9.         
      Then it will move to (-6, -3).  The target is 5.7 away; range 10.              
       ↑↓ aim  Enter fire  P pass  H hold  U undo  T hint  Esc back  ? help  Q quit"
    `);
  });

  test('arrows and digits choose a target, and a forbidden one says why and is refused', () => {
    const { press } = mission('first-command');
    expect(press('down')).toContain('Resolute will destroy Patch');
    expect(press('tab')).toContain('cannot attack Resolute: no ship attacks itself.');
    expect(press('up', 'left', '2', '9', 'x')).toContain(
      'cannot attack Lantern: it is on our side.',
    );
    expect(press('return')).toMatch(/awaits your order[^]*Lantern[^]*Cannot attack Lantern/);
  });

  test('the mouse chooses on the map or in the list, and fires only at the chosen ship', () => {
    const { hover, click, settle } = mission('first-command');
    expect(click('Patch  ')).toContain('will destroy Patch');
    expect(hover('Star map')).toContain('will destroy Patch');
    expect(hover('Talon')).toContain('will torpedo Talon');
    expect(hover('R4')).toContain('will destroy Patch');
    expect(click('R4')).toContain('Patch is destroyed by Resolute!');
    expect(hover('Lantern')).not.toContain('awaits');
    expect(settle()).toContain('Lantern will hit Talon');
  });

  test('what follows an order plays step by step, and a key cuts it short', () => {
    const { screen, press } = mission('stand-fast');
    expect(press('return')).not.toContain('Kestrel hits');
    screen.tick();
    expect(press()).toContain('Kestrel hits Resolute');
    expect(press('x')).toMatch(/Round 2 of 7[^]*awaits your order/);
    expect(screen.tickDelay).toBeUndefined();
  });

  test('a ship keeps its target, and the pointer passes over wrecks', () => {
    const { press } = mission('first-command');
    expect(press('4', 'return', 'p', 'x')).toContain('Resolute will torpedo Talon');
    expect(press('down')).toMatch(/▶●B1/);
    expect(press('4')).toContain('cannot attack Patch: it is destroyed.');
    expect(press()).not.toContain('✗');
    const duel = custom(
      3,
      ['A', Cruiser, 'us', 0, 0],
      ['B', Cruiser, 'them', 1, 0],
      ['C', Cruiser, 'them', 9, 0],
    );
    expect(duel.press('3', 'return', 'x')).toContain('A will hit C');
  });

  test('holding shows in the order, in the list and in the log', () => {
    const { press, settle } = mission('first-command');
    expect(press('h')).toMatch(
      /awaits your order; holds[^]*hold at \(-5, -2\), and not heal[^]*H move/,
    );
    expect(press('h')).toContain('move to (-6, -3).');
    expect(press('h', 'p', 'x')).toContain('holds this round');
    press('a');
    expect(settle()).toContain('The ships move. Resolute holds.');
  });

  test('with nothing to attack Enter passes', () => {
    const { press } = custom(3, ['A', Repair, 'us', 0, 0], ['B', Battleship, 'them', 99, 0]);
    expect(press()).toMatch(/will be out of range[^]*A will do nothing[^]*Enter pass/);
    expect(press('return', 'x')).toContain('Round 2 of 3');
    expect(custom(1, ['A', Cruiser, 'us', 0, 0]).press()).toContain('A has no target.');
  });

  test('an enemy with no turn left will do nothing', () => {
    const { press } = custom(1, ['B', Cruiser, 'them', 9, 0], ['A', Cruiser, 'us', 0, 0]);
    expect(press('x')).toMatch(/◆C1 B.*\n.*will do nothing/);
  });

  test('a hint that cannot tell how far to go back still says to undo', () => {
    const scenario = scenarioOf(4, ['A', Battleship, 'us', 0, 0], ['B', Cruiser, 'them', -5, -6]);
    const { press } = open({ scenario, adviser: new Adviser(scenario, 3, 1) });
    expect(press('p', 'p', 't')).toContain('Hint: undo. The mission cannot be won from here.');
  });

  test('undo goes back order by order, and restart all the way', () => {
    const { press } = mission('first-command');
    const [start, second] = [press(), press('a', 'x')];
    expect(press('a', 'a', 'u', 'backspace')).toBe(second);
    expect(press('a', 'a', 'r')).toBe(start);
    expect(press('u')).toContain('There is no order to take back.');
  });

  test('a hint points at its target, allows for a hold, and says when to undo', () => {
    const { press } = mission('first-command');
    expect(press('t')).toMatch(
      /will destroy Patch[^]*Hint: attack Patch\. You can win in round 3\./,
    );
    expect(press('h', 't')).toContain('Hint: stop holding, then attack Patch.');
    expect(press('h', ...'pppppppppp', 'x')).toMatch(/Mission lost\. +Time ran out[^]*T hint/);
    expect(press('return', 't')).toMatch(
      /Hint: undo 10 orders\. The mission cannot be won from here\./,
    );
  });

  test('the briefing and the help can be called up in mid-mission', () => {
    const { press } = mission('first-command');
    expect(press('b', 'x')).toMatch(/Choose your own targets[^]*within 5 rounds[^]*Par: 3/);
    expect(press('b')).toContain('Star map');
    expect(press('?')).toMatch(/Nothing is[^]*undo the last order/);
  });
});

describe('the end of a mission', () => {
  const ambush = (...others) =>
    custom(2, ['A', Battleship, 'us', 0, 0], ['V', Corvette, 'them', 1, 0], ...others);

  test('once no enemy is left the round finishes itself, and one undo takes that back', () => {
    const { screen, press, settle } = ambush(['B', Cruiser, 'us', 5, 5]);
    const start = press();
    press('return');
    expect(settle()).toMatch(/Mission won in 1 round\. +That is par[^]*Enter next mission/);
    press({ name: 'return', isRepeat: true }, 't');
    expect(screen.takeOutcome()).toBeUndefined();
    expect(press('u')).toBe(start);
  });

  test("the player keeps command if the demo's orders would throw the win away", () => {
    const { press } = custom(
      1,
      ['A', Battleship, 'us', 0, 0],
      ['V', Corvette, 'them', 1, 0],
      ['B', Cruiser, 'us', 5, 5],
      ['X', Corvette, 'chaotic', 6, 6],
    );
    expect(press('return', 'x')).toMatch(/Round 1 of 1[^]*awaits your order/);
  });

  test.each(MISSIONS)('the hints on screen win $id at par, with no line cut short', (each) => {
    const { press, settle } = mission(each.id, new Theme(3, false));
    const read = (text) => {
      expect(Math.max(...text.split('\n').map(widthOf))).toBe(80);
      expect(text).not.toContain('…');
      return stripVTControlCharacters(text);
    };
    read(press('b'));
    press('b');
    while (!read(settle()).includes('Mission won')) {
      const [, order] = /Hint: (.*?)\./.exec(read(press('t')));
      read(press(...(order.startsWith('hold') ? 'h' : '')));
      press(order.endsWith('pass') ? 'p' : 'return');
    }
    expect(read(press())).toContain(`Mission won in ${each.par} rounds.`);
  });
});

describe('on a terminal', () => {
  const WIN = `${KEY.enter}4${KEY.enter}aaaaax`;

  test('the menu lists the missions with their bests, and a win leads to the next', async () => {
    const program = launch(['trekwars', 'play']);
    await program.sees(/▶ 1 First Command +par 3 /);
    await program.type(KEY.enter).sees('take command');
    await program.type(WIN).sees('Mission won in 3 rounds.');
    await program.type(KEY.enter).sees('TREK WARS  Stand Fast');
    await program.type(KEY.escape).sees(/First Command +par 3 +best 3 ★.*\n.*▶ 2 Stand Fast/);
    await program.type('1').sees('Par: 3   Your best: 3');
    await program.type(KEY.escape).sees('▶ 1 First Command');
    expect(await program.quit()).toBe(0);
  });

  test('the demo is watched from the menu, and Esc leaves each in turn', async () => {
    const home = newFolder();
    new Bests(home).record('first-command', 4);
    const program = launch(['trekwars', 'play'], { home });
    await program.sees(/best 4 (?!★).*\n.*▶ 2 Stand Fast/);
    await program.type(KEY.up, KEY.up, KEY.enter).sees('Esc menu');
    await program.type(KEY.escape).sees('▶ Watch the demo');
    expect(await program.type(KEY.escape).exit).toBe(0);
  });

  test('from the main menu the pointer starts on the demo', async () => {
    const system = new FakeSystem([]);
    system.becomeTerminal(80, 24);
    const terminal = new Terminal(system, PLAIN, new Lifetime(system, clock));
    const browsing = runTrekWarsMenu(terminal, PLAIN, newFolder());
    system.stdin.write(KEY.escape);
    await expect(browsing).resolves.toBeUndefined();
    terminal.close();
    expect(system.stdout.text).toContain('▶ Watch the demo');
  });

  test('a mission or a file that is named starts at its briefing', async () => {
    const named = launch(['trekwars', 'play', 'turncoats']);
    await named.sees('one unarmed corvette');
    expect(await named.type(KEY.escape).exit).toBe(0);
    const crowd = Array.from({ length: 12 }, (_, at) => [`R${at}`, 'repair', 'us', at, 9]);
    const path = scenarioFile(
      1,
      ['A', 'corvette', 'us', 0, 0],
      ['B', 'cruiser', 'them', 1, 0],
      ...crowd,
    );
    const own = launch(['trekwars', 'play', path]);
    await own.sees(/You command our fleet[^]*too large to solve/);
    await own.type(KEY.enter, KEY.enter, 'x').sees(/Well fought[^]*Enter done/);
    expect(await own.type(KEY.enter).exit).toBe(0);
  });
});
