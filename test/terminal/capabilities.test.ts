import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { supportsColor } from 'chalk';
import { capabilitiesOf } from '../../src/terminal/capabilities.js';
import { Theme } from '../../src/terminal/theme.js';
import { newFolder } from '../support/fake-system.js';
import { launch, run } from '../support/run.js';

const of = (env, { isTTY = true, level = 0 } = {}) =>
  capabilitiesOf({ env, stdout: { isTTY }, colourSupport: level > 0 && { level } });
const GNU_SCREEN = { STY: '1.pts-0.host', TERM: 'screen', COLORTERM: 'truecolor' };
const TMUX = { TMUX: '/tmp/tmux-0/default,1,0', TERM: 'screen', COLORTERM: 'truecolor' };

test.each([
  [{}, true, 2, 2],
  [{}, false, 2, 0],
  [{}, true, 0, 1],
  [{ TERM: 'dumb' }, true, 1, 0],
  [{ NO_COLOR: '0' }, true, 2, 0],
  [{ NO_COLOR: '' }, true, 2, 2],
  [{ NO_COLOR: '1', FORCE_COLOR: '' }, true, 2, 0],
  [{ NO_COLOR: '1', FORCE_COLOR: 'yes' }, true, 2, 2],
  [{ FORCE_COLOR: '' }, false, 1, 0],
  [{ FORCE_COLOR: 'yes' }, false, 0, 1],
  [{ FORCE_COLOR: '0' }, true, 2, 0],
  [{ FORCE_COLOR: '1' }, true, 3, 1],
  [{ FORCE_COLOR: '3' }, false, 0, 3],
  [{ TERM: 'alacritty' }, true, 0, 2],
  [{ CI: 'false', TERM: 'vt100' }, true, 0, 1],
  [{ CI: 'false', TERM: 'xterm-256color' }, true, 0, 2],
  [{ CI: 'false', COLORTERM: 'truecolor' }, true, 0, 3],
  [{ TERM: 'linux', COLORTERM: 'truecolor' }, true, 3, 1],
  [GNU_SCREEN, true, 3, 2],
  [{ ...GNU_SCREEN, FORCE_COLOR: 'yes' }, true, 3, 2],
  [{ ...GNU_SCREEN, FORCE_COLOR: '3' }, true, 3, 3],
  [TMUX, true, 3, 3],
])('with %j, a terminal: %s and chalk at %i, the colour level is %i', (env, isTTY, level, want) => {
  expect(of(env, { isTTY, level }).colourLevel).toBe(want);
});

test('a real process starts from the depth of colour that chalk detects', () => {
  const { colourLevel } = capabilitiesOf({ env: {}, stdout: { isTTY: true } });
  expect(colourLevel).toBe(supportsColor.level || 1);
});

test.each([
  [{}, false, true],
  [{ LANG: '' }, false, true],
  [{ LANG: 'en_GB.utf8' }, false, true],
  [{ LANG: 'en_IN' }, false, true],
  [{ LANG: 'sr_RS@latin' }, false, true],
  [{ LANG: 'ca_ES.UTF-8@valencia' }, false, true],
  [{ LANG: 'C.UTF-8' }, false, true],
  [{ LANG: 'POSIX' }, true, true],
  [{ LANG: 'ja_JP.eucJP' }, true, true],
  [{ LANG: 'de_DE.ISO-8859-15@euro' }, true, true],
  [{ LANG: 'de_DE@euro' }, true, true],
  [{ LANG: 'de_DE.UTF-8@euro' }, false, true],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8' }, false, true],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, true, true],
  [{ LANG: 'de_DE.ISO-8859-1', LC_ALL: '' }, true, true],
  [{ LANG: 'C.UTF-8', TERM: 'linux' }, true, true],
  [GNU_SCREEN, true, false],
  [{ ...GNU_SCREEN, LANG: 'C.UTF-8' }, false, false],
  [{ TERM: 'screen.xterm-256color', LANG: 'C.UTF-8' }, false, false],
  [TMUX, false, true],
])('with %j, ASCII only: %s, and the mouse: %s', (env, asciiOnly, hasMouse) => {
  expect(of(env)).toMatchObject({ asciiOnly, hasMouse });
});

test.each([
  [{}, true],
  [{ WT_SESSION: '1' }, false],
  [{ TERM_PROGRAM: 'vscode' }, false],
  [{ TERM: 'xterm' }, false],
  [{ TERMINAL_EMULATOR: 'JetBrains-JediTerm' }, false],
  [{ ConEmuPID: '1' }, false],
])('on Windows with %j, ASCII only: %s', (env, asciiOnly) => {
  const system = { env, platform: 'win32', stdout: { isTTY: true } };
  expect(capabilitiesOf(system).asciiOnly).toBe(asciiOnly);
});

test('reverse video is never bold, which PuTTY shows as grey on grey', () => {
  const { selected, strong } = new Theme(1, false);
  expect(selected(`a${strong('b')}`)).toBe('\x1b[7mab\x1b[22m\x1b[27m');
});

test('drags are asked for before all movement, for terminals that report only drags', async () => {
  const game = launch([]);
  await game.sees('Q quit');
  expect(game.xterm.modes.mouseTrackingMode).toBe('any');
  await game.quit();
  expect(game.system.stdout.text).toMatch(/\?1000h.\[\?1002h.\[\?1003h[^]*\?1002l/);
  expect(game.xterm.modes).toMatchObject({ mouseTrackingMode: 'none', sendFocusMode: false });
});

test.each([
  [[], { LC_ALL: 'C' }, true],
  [['--no-ascii'], { LC_ALL: 'C' }, false],
  [['--no-ascii', '--ascii'], {}, true],
  [['--ascii', '--no-ascii'], {}, false],
])('with the flags %j and %j, the screen is all ASCII: %s', async (flags, env, isAscii) => {
  const game = launch(flags, { env });
  expect(/^[\n -~]+$/.test(await game.sees('Q quit'))).toBe(isAscii);
  await game.quit();
});

test('--no-ascii also overrides the saved setting', async () => {
  const home = newFolder();
  writeFileSync(join(home, 'settings.json'), '{"ascii":true}');
  const game = launch(['--no-ascii'], { home });
  expect(await game.sees('Q quit')).toContain('▶');
  await game.quit();
});

test('piped output is the same whatever the locale and the terminal', async () => {
  const args = ['simulate', '--level', 'easy', '--games', '2', '--seed', '1'];
  const untimed = async (env) => (await run(args, { env })).out.replace(/Time per shot.*/, '');
  const out = await untimed({ ...GNU_SCREEN, LC_ALL: 'C' });
  expect([out, out]).toEqual([expect.stringContaining('█'), await untimed({})]);
});

test('in GNU screen the mouse is never turned on', async () => {
  const game = launch([], { env: GNU_SCREEN });
  await game.sees('Q quit');
  await game.quit();
  expect(game.system.stdout.text).not.toMatch(/\?100[03]h/);
});
