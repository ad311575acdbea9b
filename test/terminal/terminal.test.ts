import { beforeEach, expect, jest, test } from '@jest/globals';
import { KeyTable } from '../../src/terminal/key-table.js';
import { freezeTime, skipTime } from '../support/clock.js';
import { click, hover, KEY } from '../support/emulator.js';
import { ANN_AND_BOB, shotLines } from '../support/games.js';
import { launch } from '../support/run.js';
import { inBattle, spot } from '../support/screens.js';

beforeEach(freezeTime);

function expectRestored(game) {
  const { text } = game.system.stdout;
  expect(game.xterm.buffer.active.type).toBe('normal');
  expect(game.xterm.modes).toMatchObject({ mouseTrackingMode: 'none', wraparoundMode: true });
  expect(text.lastIndexOf('\x1b[?25h')).toBeGreaterThan(text.lastIndexOf('\x1b[?25l'));
  expect(game.system.stdin.isRaw).toBe(false);
}

test.each([
  ['Q', 0, (game) => game.type('Q')],
  ['Ctrl-C', 130, (game) => game.type(KEY.ctrlC)],
  ['Ctrl-D', 0, (game) => game.type(KEY.ctrlD)],
  ['SIGTERM', 143, (game) => game.system.emit('SIGTERM')],
  ['a hang-up', 129, (game) => game.system.emit('SIGHUP')],
  ['a closed input', 129, (game) => game.system.stdin.end()],
  ['a crash', 1, (game) => game.system.emit('uncaughtException', new Error('boom'))],
])('the terminal is restored after %s', async (_way, status, stop) => {
  const game = await inBattle();
  expect([game.xterm.buffer.active.type, game.xterm.modes.mouseTrackingMode]).toEqual([
    'alternate',
    'any',
  ]);
  stop(game);
  expect(await game.exit).toBe(status);
  expectRestored(game);
  expect(game.text).toContain('To go on: battleslugs resume');
});

test('a fault in a screen restores the terminal and prints one line', async () => {
  const game = await inBattle();
  jest.spyOn(KeyTable.prototype, 'press').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  expect(await game.type(KEY.enter).exit).toBe(1);
  expectRestored(game);
  expect(game.system.stderr.text).toBe('battleslugs: Something went wrong: TypeError: a bug\n');
});

test('Ctrl-Z hands the terminal back before stopping, and the game then goes on', async () => {
  const game = await inBattle();
  await game.type(KEY.ctrlZ, 'B7\r').sees('Ann fires at B7');
  expect(game.system.signalsSent[0]).toEqual({ signal: 'SIGTSTP', wasRaw: false });
  expect([game.system.stdin.isRaw, game.lines[0]]).toEqual([
    true,
    expect.stringContaining('BATTLESLUGS'),
  ]);
  await game.quit();
});

test('Ctrl-Z does nothing on Windows, which cannot suspend', async () => {
  const game = await inBattle();
  game.system.platform = 'win32';
  await game.type(KEY.ctrlZ, 'B7\r').sees('Ann fires at B7');
  expect(game.system.signalsSent).toEqual([]);
  await game.quit();
});

test('at 20×5 it asks for more room, fires nothing, and then carries on', async () => {
  const game = await inBattle();
  const before = game.text;
  game.resize(20, 5);
  await game.type(KEY.enter).sees('More room, please:');
  game.resize(80, 24);
  expect(await game.sees('Ann to fire')).toBe(before);
  game.resize(79, 24);
  await game.sees('80×22 or larger.');
  expect(await game.quit()).toBe(0);
});

test.each([
  [80, 22],
  [100, 30],
  [132, 43],
  [480, 154],
])('at %i×%i the screen is whole and a click finds its square', async (columns, rows) => {
  const game = await inBattle();
  game.resize(columns, rows);
  await game.sees('Q quit');
  await game.type(click(spot(game, 0, 'K11'))).sees('Ann fires at K11');
  expect(game.text.match(/A +B +C +D +E +F +G +H +I +J +K +L/g)).toHaveLength(2);
  expect(game.text).toMatch(/^ *12\b.* 12\b/m);
  await game.quit();
});

test('a terminal that reports no size is taken as 80×24', async () => {
  const game = await inBattle();
  const before = game.text;
  Object.assign(game.system.stdout, { columns: 0, rows: 0 }).emit('resize');
  expect(await game.sees('Q quit')).toBe(before);
  await game.quit();
});

test('a key rewrites only the lines that changed, and Ctrl-L rewrites them all', async () => {
  const game = await inBattle();
  const written = () => game.system.stdout.text;
  const start = written().length;
  await game.type(KEY.right).sees('Aiming at G6');
  expect(
    written()
      .slice(start)
      .match(/\[\d+H/g),
  ).toEqual(['[4H', '[10H', '[18H']);
  expect(written().slice(start)).not.toMatch(/\[2?J/);
  game.write('\x1b[Hjunk');
  await game.type(KEY.ctrlL).loses('junk');
  await game.quit();
});

test('an enormous paste is refused whole, and typing works after it', async () => {
  const game = await inBattle();
  await game.type('A1\r'.repeat(5000)).sees('That paste was too long');
  await game.type('A1\r'.repeat(20_000)).flush();
  skipTime(1000);
  expect(await game.type('B2\r').sees('fires at B2')).not.toContain('paste');
  expect(shotLines(game.text)).toHaveLength(1);
  await game.quit();
});

test('Ctrl-C gets through an enormous paste', async () => {
  const game = await inBattle();
  await game.type('A'.repeat(5000)).sees('That paste was too long');
  expect(await game.type('A'.repeat(100), KEY.ctrlC).exit).toBe(130);
});

test('the wheel and the middle button do nothing, even in a split report', async () => {
  const game = await inBattle();
  game.type('\x1b[<64;10;10M\x1b[<1;1');
  await game.type('0;10M', KEY.down).sees('Ann to fire. Aiming at F7.');
  await game.quit();
});

test.each([
  ['by default', [], {}, /\[38;5;/],
  ['under NO_COLOR', [], { NO_COLOR: '1' }, /^$/],
  ['under --no-color', ['--no-color'], { FORCE_COLOR: '3' }, /^$/],
  ['under FORCE_COLOR', [], { FORCE_COLOR: '3', NO_COLOR: '1' }, /\[38;2;/],
])('the screen has the right colours %s', async (_when, args, env, expected) => {
  const game = launch([...ANN_AND_BOB, ...args], { env });
  await game.sees('Q quit');
  await game.quit();
  expect((game.system.stdout.text.match(/\[[\d;]+m/g) ?? []).join('')).toMatch(expected);
});

test('a flood of mouse moves counts as its last one, and is no paste', async () => {
  const game = await inBattle();
  const moves = hover(spot(game, 0, 'A1')).repeat(5000) + hover(spot(game, 0, 'J9'));
  expect(await game.type(moves).sees('Aiming at J9')).not.toContain('too long');
  await game.quit();
});
