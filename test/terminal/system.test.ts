import { expect, test } from '@jest/globals';
import { supportsColor } from 'chalk';
import { colourLevel } from '../../src/terminal/colour.js';
import { SYSTEM_CLOCK } from '../../src/terminal/lifetime.js';
import { quoteForShell } from '../../src/terminal/system.js';
import { Rig } from './rig.js';

test.each([
  [{}, true, 2, 2],
  [{}, false, 2, 0],
  [{}, true, 0, 0],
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
])('with %j, a terminal: %s and depth %i, the colour level is %i', (env, isTTY, level, wanted) => {
  const colourSupport = level > 0 && { level };
  expect(colourLevel({ env, stdout: { isTTY }, colourSupport })).toBe(wanted);
});

test('the depth of colour is the one that chalk detects', () => {
  expect(colourLevel({ env: {}, stdout: { isTTY: true } })).toBe(supportsColor.level || 0);
});

test.each([
  ['linux', 'saves/a-1.json', 'saves/a-1.json'],
  ['linux', "Ann's $game", "'Ann'\\''s $game'"],
  ['win32', 'C:\\saves\\a.json', 'C:\\saves\\a.json'],
  ['win32', "C:\\Ann's saves\\a.json", '"C:\\Ann\'s saves\\a.json"'],
])('on %s the word %s is typed as %s', (platform, word, typed) => {
  expect(quoteForShell({ platform }, word)).toBe(typed);
});

test('Ctrl-Break on Windows stops the program like any other signal', () => {
  const { system, lifetime } = new Rig();
  system.emit('SIGBREAK');
  expect(lifetime.signal.reason.exitStatus).toBe(149);
});

test('the system clock tells the time, and runs only the waits not called off', async () => {
  const [before, start] = [Date.now(), SYSTEM_CLOCK.now()];
  const called = [];
  SYSTEM_CLOCK.after(0, () => called.push('cancelled'))();
  await new Promise((resolve) => SYSTEM_CLOCK.after(1, resolve));
  expect(called).toEqual([]);
  expect(SYSTEM_CLOCK.now()).toBeGreaterThan(start);
  expect(SYSTEM_CLOCK.date().getTime()).toBeGreaterThanOrEqual(before);
});
