import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { Point } from '../../src/core/point.js';
import { Random } from '../../src/core/random.js';
import { Adviser } from '../../src/core/trekwars/adviser.js';
import { Battleship } from '../../src/core/trekwars/ships/battleship.js';
import { Corvette } from '../../src/core/trekwars/ships/corvette.js';
import { Cruiser } from '../../src/core/trekwars/ships/cruiser.js';
import { Repair } from '../../src/core/trekwars/ships/repair.js';
import { widthOf } from '../../src/terminal/layout.js';
import { Lifetime } from '../../src/terminal/lifetime.js';
import { TerminalSession } from '../../src/terminal/terminal-session.js';
import { Theme } from '../../src/terminal/theme.js';
import { Bests } from '../../src/trekwars/bests.js';
import { MissionSave } from '../../src/trekwars/mission-save.js';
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

const newSave = () => new MissionSave(newFolder(), 'test', (warning) => expect(warning).toBe(''));

function open(assignment, theme = PLAIN) {
  const driver = drive(new MissionScreen(theme, assignment, newSave(), true), {
    width: 80,
    height: 24,
  });
  driver.press('return');
  return driver;
}
const mission = (id, theme) => open(new Bests(newFolder()).assign(findMission(id)), theme);
const custom = (...args) => {
  const scenario = scenarioOf(...args);
  return open({ scenario, adviser: new Adviser(scenario) });
};

/** Keys as text: a dot is Enter, and an underscore is Space. */
const keys = (text) => Array.from(text, (key) => ({ '.': 'return', _: 'space' })[key] ?? key);
/** The lines of the log that are marked as having happened since the last order. */
const newsOn = (screen) => Array.from(screen.matchAll(/▌(.*?) *│/g), ([, line]) => line);

describe('aiming', () => {
  test('before an order the screen shows its effect, and how each enemy will answer it', () => {
    expect(mission('first-command').press()).toMatchInlineSnapshot(`
     " TREK WARS  First Command                                   Round 1 of 5  Par 3 
     ╭─ x -14 to 16, y -10 to 14 ───╮╭─ Log ────────────────────────────────────────╮
     │                              ││   Left alone, your ships fire at whatever is │
     │                              ││   nearest, and their repair ship undoes the  │
     │                              ││   damage. Choose your own targets.           │
     │      ·······                 ││                                              │
     │   ···       ···              ││                                              │
     │ ··             ··            ││                                              │
     │·               ◆R4           ││                                              │
     │·        ●B1      ·           ││                                              │
     │·         ••      ·           ││                                              │
     │·           •◆C3 ·  ●c2       ││                                              │
     │ ··             ·             ││                                              │
     │   ····     ····              ││                                              │
     ╰─ ● us  ◆ them ───────────────╯╰──────────────────────────────────────────────╯
      In turn order  Health Torp  Move  Range 10  After this order                   
      ●B1 Resolute   ▆▆▆▆ 100 10   ↙              awaits your order                  
      ●C2 Lantern    ▆▆▆▆  50      ↗    out 12.4  Cruiser at (7, -5)                 
     ▶◆C3 Talon      ▆▆▆▆  50      ↗    in   5.7  will hit Resolute for 5            
      ◆R4 Patch      ▆▆▆▆  20      ↗    in   8.6  will repair Talon by 20            
                                                                                     
      › Resolute will torpedo Talon for 20, down to 30; torpedoes left: 9.           
        Then it will move to (-6, -3).                                               
       Enter fire  ↑↓ aim  P pass  H hold  U undo  T hint  Esc back  ? help  Q quit"
    `);
  });

  test("the enemy's plans follow the aim", () => {
    const { press } = mission('first-command');
    expect(press()).toMatch(/After this order[^]*Patch .* will repair Talon by 20/);
    expect(press('4')).toMatch(/Patch .* will be destroyed/);
    expect(press('2')).toMatch(/If you pass[^]*Patch .* will do nothing/);
    expect(mission('hall-of-mirrors').press('2')).toMatch(
      /Siren .* will join us[^]*Dreadnought .* will destroy Siren/,
    );
  });

  test('arrows and digits choose a target, and a forbidden one says why and is refused', () => {
    const { press } = mission('first-command');
    expect(press('down')).toContain('Resolute will destroy Patch');
    expect(press('tab', 'up', 'left', '2', '9', 'x')).toContain(
      "cannot attack Lantern. H sets that ship's hold.",
    );
    expect(press('return')).toMatch(
      /Resolute .*awaits[^]*Cannot attack Lantern: it is on our side/,
    );
    expect(mission('lifeline').press('p', 'p', '3')).toContain(
      'only our own ships can be repaired',
    );
  });

  test('the mouse aims on the map or in the list, and a click acts only on the aimed ship', () => {
    const { hover, click } = mission('first-command');
    expect(click('Patch  ')).toContain('will destroy Patch');
    expect(hover('Log')).toContain('will destroy Patch');
    expect(hover('Talon')).toContain('will torpedo Talon');
    hover('Lantern');
    expect(click('Lantern')).toMatch(/Lantern .* hold /);
    expect(hover('R4')).toContain('will destroy Patch');
    expect(click('R4')).toContain('Resolute destroys Patch!');
  });

  test('a click that began on another ship does nothing', () => {
    const { press } = mission('first-command');
    const start = press();
    const y = start.split('\n').findIndex((line) => line.startsWith('▶'));
    const click = (from) => ({ name: 'click', at: new Point(6, y), pressedAt: new Point(9, from) });
    expect(press(click(y + 1))).toBe(start);
    expect(press(click(y))).toContain('Resolute torpedoes Talon');
  });

  test('a ship keeps its target, and the pointer passes over wrecks', () => {
    const { press } = mission('first-command');
    expect(press(...keys('4.p'))).toContain('Resolute will torpedo Talon');
    expect(press('down')).toMatch(/▶●B1/);
    expect(press('4')).toContain('cannot attack Patch: it is destroyed.');
    const duel = custom(
      3,
      ['A', Cruiser, 'us', 0, 0],
      ['B', Cruiser, 'them', 1, 0],
      ['C', Cruiser, 'them', 9, 0],
    );
    expect(duel.press('3', 'return')).toContain('A will hit C');
  });

  test('an enemy with no turn left will do nothing', () => {
    const { press } = custom(1, ['B', Cruiser, 'them', 9, 0], ['A', Cruiser, 'us', 0, 0]);
    expect(press()).toMatch(/◆C1 B.*will do nothing/);
  });

  test('the briefing and the help can be called up in mid-mission', () => {
    const { press } = mission('first-command');
    expect(press('b', 'x')).toMatch(/Choose your own targets[^]*within 5 rounds[^]*Par: 3/);
    expect(press('b')).toContain('awaits your order');
    expect(press('?')).toMatch(/nearest ship[^]*undo the last order[^]*leave the mission/);
  });
});

describe('holds and idle ships', () => {
  test('a hold stays on until it is changed, and shows in the order, the list and the log', () => {
    const { press } = mission('stand-fast');
    expect(press('h')).toMatch(/Resolute .* hold [^]*hold at \(-11, 2\), and not heal[^]*H move/);
    expect(press(...keys('..'))).toMatch(/2▌Ships move\. Resolute holds\.[^]*hold at \(-11, 2\)/);
    expect(press('h')).toContain('move to (-12, 1)');
  });

  test('a ship with nothing to attack takes no key, and can be told to hold after its turn', () => {
    const { press } = custom(
      3,
      ['Idle', Battleship, 'us', -30, 0],
      ['Gun', Cruiser, 'us', 0, 0],
      ['Foe', Cruiser, 'them', 9, 0],
    );
    expect(press()).toMatch(/Round 1[^]*Gun will hit Foe/);
    expect(press('1', 'h')).toMatch(/Idle .* hold [^]*Gun will hit Foe/);
    expect(press('return')).toMatch(/Round 2[^]*Idle holds[^]*Gun will hit Foe/);
    expect(press(...keys('1h.'))).toContain('Battleship at (-31, -1)');
  });

  test('a round in which no ship has a target takes one key', () => {
    const { press } = mission('turncoats');
    expect(press(...keys('h..'))).toMatch(/Round 2[^]*has no target, nor has any[^]*Enter pass/);
    expect(press('down', 'return')).toContain('Round 3');
  });

  test('O sets the hold of an enemy for when it is ours, but not of a chaotic ship or a wreck', () => {
    const { press } = mission('turncoats');
    expect(press('o')).toMatch(/Siren .*↗ h [^]*will convert Siren/);
    expect(press('return')).toMatch(/Siren .* hold [^]*will convert Marauder/);
    expect(press('o', 'return')).toMatch(/Ships move\. Siren holds\.[^]*Marauder .* hold /);
    expect(press('o')).toMatch(/Swift .* hold /);
    expect(mission('loose-cannon').press('5', 'o')).toContain('will never take your orders');
    expect(mission('first-command').press(...keys('4.4o'))).toContain('will never take');
  });
});

describe('repeating', () => {
  test("Space repeats last round's orders, and stops at the first that is not allowed", () => {
    const { press } = mission('first-command');
    expect(press('space')).toContain('Resolute has no order to repeat yet.');
    expect(newsOn(press(...keys('p4._'))).slice(0, 1)).toEqual(['Lantern hits Patch: 20 → 15']);
    const other = mission('first-command');
    expect(other.press(...keys('4.._'))).toMatch(
      /Round 2[^]*Cannot target Patch again: it is destr/,
    );
  });

  test('the orders before the one that is refused are given, and one undo takes them back', () => {
    const { press } = custom(
      9,
      ['A', Cruiser, 'us', 0, 0],
      ['B', Battleship, 'us', 1, 0],
      ['V', Repair, 'them', 2, 0],
      ['C', Cruiser, 'them', 3, 0],
    );
    const before = press(...keys('4.3.'));
    expect(press('space')).toMatch(/Round 2[^]*2▌A hits C[^]*B .*awaits[^]*Cannot target V again/);
    expect(press('u')).toBe(before);
  });

  test('a repair is not repeated on a ship that needs none, if another does', () => {
    const { press } = custom(
      9,
      ['Foe', Cruiser, 'them', 0, 0],
      ['A', Battleship, 'us', -10, -4],
      ['Mend', Repair, 'us', 11, 0],
    );
    expect(press(...keys('._'))).toContain('Cannot target A again: it needs no repair.');
  });

  test('F gives the aimed order and repeats until a target is gone, or appears, or a ship is lost', () => {
    expect(mission('ten-torpedoes').press(...keys('p.f'))).toMatch(
      /Round 6[^]*Cannot target Talon again/,
    );
    const distant = custom(
      30,
      ['A', Battleship, 'us', 0, 0],
      ['B', Cruiser, 'them', -9, -14],
      ['C', Cruiser, 'them', 99, 0],
    );
    expect(distant.press('f')).toMatch(/Round 3[^]*A has a target now/);
    const screen = mission('loose-cannon').press('f', 'f');
    expect(screen).toMatch(/destroys Lantern![^]*Beacon .*awaits/);
  });

  test('F turns to the last enemy without asking, and Space does not', () => {
    expect(mission('first-command').press('4', 'f')).toContain('Mission won in 3 rounds.');
    expect(mission('turncoats').press(...keys('h.._____'))).toMatch(/Round 5[^]*has a target now/);
  });

  test.each([
    ['first-command', '4f'],
    ['stand-fast', 'h..hf'],
    ['turncoats', 'h.f'],
    ['lifeline', 'fh.h_.hof'],
    ['loose-cannon', '.h3f..h4f'],
    ['by-a-thread', '4fh..hf'],
    ['ten-torpedoes', 'pfff'],
    ['hall-of-mirrors', '1.p.ph2.5.hf'],
  ])('%s is won at par with the keys %s', (id, text) => {
    expect(mission(id).press(...keys(text))).toContain('That is par');
  });
});

describe('undo and hints', () => {
  test('undo goes back decision by decision, holds included', () => {
    const { press } = mission('first-command');
    const [start, second] = [press(), press('a')];
    expect(press('a', 'h', 'a', 'u', 'backspace')).toBe(second);
    expect(press('u')).toBe(start);
    expect(press('u')).toContain('There is no order to take back.');
  });

  test('undo takes back a restart, however often R was pressed', () => {
    const { press } = mission('hall-of-mirrors');
    const [start, later] = [press(), press(...keys('1.h.'))];
    expect(press('r')).toContain('Restarted. U brings your orders back.');
    expect(press('r')).toContain('You are already at the start.');
    expect(press('a', 'u')).toBe(start);
    expect(press('u')).toBe(later);
  });

  test('a hint sets the aim and the holds, so that Enter plays all of it', () => {
    const { press } = mission('loose-cannon');
    expect(press(...keys('t.t'))).toContain('Hint: hold C2, then attack Marauder. You can win in');
    expect(press(...keys('.t'))).toMatch(/Beacon holds[^]*You can win in round 7/);
    expect(mission('first-command').press('h', 't')).toContain('Hint: move B1, then attack Patch.');
    expect(mission('ten-torpedoes').press('t')).toMatch(
      /will pass\.[^]*Hint: pass\.[^]*Enter do it .*T hint/,
    );
  });

  test('a hint to undo counts presses of U, and Enter makes them', () => {
    const { press } = mission('first-command');
    const winnable = press(...keys('4.ppp'));
    expect(press(...keys('pp__'))).toMatch(/Mission lost\. +Time ran out[^]*T hint/);
    const [, count] = /Hint: undo (\d+) orders\. The mission cannot be won/.exec(press('t'));
    expect([count, press('return')]).toEqual(['4', winnable]);
  });

  test('a hint that cannot tell how far to go back still says to undo', () => {
    const scenario = scenarioOf(4, ['A', Battleship, 'us', 0, 0], ['B', Cruiser, 'them', -5, -6]);
    const { press } = open({ scenario, adviser: new Adviser(scenario, 3, 1) });
    expect(press('p', 'p', 't')).toContain('Hint: undo. The mission cannot be won from here.');
    expect(press('return')).toContain('Round 2');
  });

  test.each(MISSIONS)(
    'T and Enter win $id at par, with no line cut short or off the log',
    (each) => {
      const { press } = mission(each.id, new Theme(3, false));
      const read = (text) => {
        expect(Math.max(...text.split('\n').map(widthOf))).toBe(80);
        expect(text).not.toMatch(/…|page \d/);
        return stripVTControlCharacters(text);
      };
      read(press('b'));
      let screen = read(press('b'));
      while (!screen.includes('Mission won')) {
        expect(read(press('t'))).toContain(`You can win in round ${each.par}.`);
        screen = read(press('return'));
        expect(screen).toContain('U undo');
      }
      expect(screen).toMatch(RegExp(`You took a hint[^]*Mission won in ${each.par} rounds`));
    },
  );

  test.each(MISSIONS)('after random keys, T and Enter win $id in the round promised', ({ id }) => {
    const { press } = mission(id);
    const random = new Random(1);
    let screen = press(...Array.from({ length: 25 }, () => random.pick(keys('..._phho12345ur'))));
    let promised;
    for (let presses = 0; presses < 40 && !screen.includes('Mission won'); presses++) {
      const [, round] = /win in round (\d+)/.exec(press('t')) ?? [];
      promised ??= round;
      expect(round).toBe(promised);
      screen = press('return');
    }
    expect(screen).toContain(`Mission won in ${promised} rounds`);
  });
});

describe('the log', () => {
  test('everything that changed a ship since the last order is shown, and by whom', () => {
    expect(newsOn(mission('hall-of-mirrors').press(...keys('h2.')))).toEqual([
      'Swift turns Siren to our side.',
      'Dreadnought destroys Siren!',
      'Havoc hits Dreadnought: 100 → 95',
      'Ships move. Swift holds. Dreadnought heals.',
      'Resolute does nothing to Havoc: chaotic',
      'ships are immune.',
    ]);
  });

  test('when the news is too long, idle ships give way, and then L turns its pages', () => {
    const fleet = (count) => [
      ['Me', Battleship, 'us', 0, 0],
      ['Far', Battleship, 'them', 99, 0],
      ...Array.from({ length: count }, (_, at) => [`C${at}`, Cruiser, 'them', 20, at]),
      ['Late', Battleship, 'them', 0, 99],
    ];
    const hits = (screen) => newsOn(screen).filter((line) => line.includes('hits'));
    expect(custom(2, ...fleet(2)).press('p')).toContain('Late does nothing');
    const crowded = custom(2, ...fleet(8)).press('p');
    expect([hits(crowded).length, /does nothing|page/.test(crowded)]).toEqual([8, false]);
    const { press } = custom(2, ...fleet(15));
    const [last, first] = [press('p'), press('l')];
    expect(last).toContain('Log, page 2 of 2: L turns back');
    expect([...hits(first), ...hits(last)]).toEqual(
      Array.from({ length: 15 }, (_, at) => `C${at} hits Me: ${100 - 5 * at} → ${95 - 5 * at}`),
    );
    expect(press('l')).toBe(last);
  });
});

describe('the end of a mission', () => {
  const ambush = (...others) =>
    custom(1, ['A', Battleship, 'us', 0, 0], ['V', Corvette, 'them', 1, 0], ...others);

  test('once no enemy is left the round finishes itself, and one undo takes that back', () => {
    const { press } = ambush(['B', Cruiser, 'us', 5, 5]);
    const start = press();
    expect(press('return')).toMatch(/Mission won in 1 round\. +That is par[^]*Enter next mission/);
    expect(press('t', 'u')).toBe(start);
  });

  test('the player keeps command if passing would throw the win away', () => {
    const { press } = custom(
      1,
      ['Wild', Cruiser, 'chaotic', -1, 0],
      ['A', Battleship, 'us', 0, 0],
      ['V', Repair, 'them', 5, 0],
      ['Mend', Repair, 'us', 9, 9],
      ['X', Corvette, 'chaotic', 10, 10],
    );
    expect(press('return')).toMatch(/Round 1 of 1[^]*awaits your order/);
  });

  test('a mission that is lost before our first turn shows how, and has no hint', () => {
    const { press } = custom(1, ['B', Battleship, 'them', 1, 0], ['A', Repair, 'us', 0, 0]);
    expect(press('t')).toMatch(/B destroys A![^]*No ship of ours is left[^]*No orders can win/);
  });
});

describe('on a terminal', () => {
  const WIN = `${KEY.enter}4${KEY.enter}aaaaa`;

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

  test('a double press stops at the first order, at the help and at the result', async () => {
    const program = launch(['trekwars', 'play', '1']);
    await program.sees('take command');
    await program.type(KEY.enter, KEY.enter, '4').sees('Resolute will destroy Patch');
    await program.type('?', '?').sees('leave the mission');
    await program.type(KEY.escape).sees('Resolute will destroy Patch');
    await program.type(KEY.enter.repeat(9), 'u').sees(/Round 3 of 5[^]*awaits your order/);
    await program.quit();
  });

  test('a damaged file of bests is named in the briefing and at the win', async () => {
    const home = newFolder();
    writeFileSync(join(home, 'trek-wars.json'), '{"bests":{"lifeline":9,}}');
    const program = launch(['trekwars', 'play', '1'], { home });
    await program.sees(/Par: 3[^]*trek-wars\.json: it is cut/);
    await program.type(WIN).sees(/Your best could not be saved:[^]*trek-wars\.json[^]*Mission won/);
    await program.quit();
  });

  test('the menu marks a helped best, and gives it no star', async () => {
    const home = newFolder();
    for (const { id, par } of MISSIONS) new Bests(home).record(id, par, true);
    const program = launch(['trekwars', 'play'], { home });
    await program.sees(/▶ 1 First Command +par 3 +best 3 helped (?!★)/);
    await program.quit();
  });

  test('from the main menu the pointer starts on the demo', async () => {
    const system = new FakeSystem([]);
    system.becomeTerminal(80, 24);
    const context = { system, theme: PLAIN, lifetime: new Lifetime(system, clock) };
    const browsing = new TerminalSession(context, true).run((session) =>
      runTrekWarsMenu(session, newFolder()),
    );
    system.stdin.write(KEY.escape);
    await expect(browsing).resolves.toBeUndefined();
    expect(system.stdout.text).toContain('▶ Watch the demo');
  });

  test('Enter after the last mission leaves the game', async () => {
    const program = launch(['trekwars', 'play', '8']);
    await program.type('.1.p.ph2.5.h..'.replaceAll('.', KEY.enter)).sees('Enter done');
    expect(await program.type(KEY.enter).exit).toBe(0);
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
    await own.type(KEY.enter, 'x', KEY.enter).sees(/Well fought[^]*Enter done/);
    expect(await own.type(KEY.enter).exit).toBe(0);
  });
});
