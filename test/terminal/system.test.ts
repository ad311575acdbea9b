import { expect, test } from '@jest/globals';
import { SYSTEM_CLOCK } from '../../src/terminal/lifetime.js';
import { quoteForShell } from '../../src/terminal/system.js';
import { Rig } from './rig.js';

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
