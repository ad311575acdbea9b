import { expect, test } from '@jest/globals';
import { Battle } from '../../src/core/trekwars/battle.js';
import { Cruiser } from '../../src/core/trekwars/cruiser.js';
import { Lifetime } from '../../src/terminal/lifetime.js';
import { Terminal } from '../../src/terminal/terminal.js';
import { Theme } from '../../src/terminal/theme.js';
import { builtInScenario } from '../../src/trekwars/scenario-file.js';
import { TrekWarsScreen, watchBattle } from '../../src/trekwars/trekwars-screen.js';
import { clock } from '../support/clock.js';
import { KEY } from '../support/emulator.js';
import { FakeSystem } from '../support/fake-system.js';
import { fought } from '../support/scenario.js';

const STAGE = { width: 80, height: 22 };
const theme = new Theme(0, false);
const standOff = (rounds) =>
  fought(rounds, ['A', Cruiser, 'us', 0, 0], ['B', Cruiser, 'them', 99, 0]);

function open(battle = new Battle(builtInScenario()).fight()) {
  const screen = new TrekWarsScreen(theme, battle, false);
  const press = (...names) => {
    for (const name of names) screen.press({ name }, STAGE);
    return screen.draw(STAGE).join('\n');
  };
  return { screen, press };
}

test('the built-in battle plays by itself for half a minute, in ASCII if asked', () => {
  const { screen, press } = open();
  const ascii = new Theme(0, true);
  let elapsed = 0;
  while (screen.tickDelay !== undefined) {
    elapsed += screen.tickDelay;
    screen.tick();
    expect(ascii.spell(press())).toMatch(/^[\n -~]+$/);
  }
  expect(Math.round(elapsed / 1000)).toBe(30);
  expect(press()).toMatch(/the end[^]*Our side wins after 11 rounds\.[^]*Space again/);
  expect(press('space')).toMatch(/Round 0 of 11 +▶ playing/);
});

test('a long battle plays a round at a time, and a short one does not dawdle', () => {
  const { screen, press } = open(standOff(51));
  screen.tick();
  screen.tick();
  expect([screen.tickDelay, press()]).toEqual([588, expect.stringContaining('Round 2 of 51')]);
  expect([1, 50, 1000].map((rounds) => open(standOff(rounds)).screen.tickDelay)).toEqual([
    1500, 200, 200,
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
  expect(first).toMatch(/paused[^]*Resolute torpedoes Marauder for 20, down to 80\./);
  expect(press('right')).not.toBe(first);
  expect(press('left')).toBe(first);
});

test('the page keys wind by rounds, and Home and End go to the ends', () => {
  const { press } = open();
  const keys = ['pagedown', 'pagedown', 'pageup', 'end', 'right', 'home', 'left'];
  expect(keys.map((key) => /Round (\d+)/.exec(press(key))[1]).join(' ')).toBe('1 2 1 11 11 0 0');
});

test('the status of any ship is shown on demand', () => {
  const { press } = open();
  expect(press('s')).toMatch(
    /Resolute[^]*type: Battleship[^]*location: \(4, -1\)[^]*torpedoes: 10/,
  );
  expect(press('return')).not.toContain('Status');
  expect(press('up')).toContain('location: (30, -10)');
  expect(press('down', 'down')).toContain('type: Repairship');
  expect(press('escape')).not.toContain('Status');
});

test('the help of the battle lists its rules and keys', () => {
  expect(open().press('?')).toMatch(/nearest ship[^]*PgUp PgDn[^]*show or hide the status/);
});

test('Esc leaves a battle that was opened from the menu', async () => {
  const system = new FakeSystem([]);
  system.becomeTerminal(80, 24);
  const terminal = new Terminal(system, theme, new Lifetime(system, clock));
  const watching = watchBattle(terminal, theme);
  system.stdin.write(KEY.escape);
  await expect(watching).resolves.toBeUndefined();
  terminal.close();
  expect(system.stdout.text).toContain('Esc menu');
});
