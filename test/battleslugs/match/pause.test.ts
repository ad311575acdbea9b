import { beforeEach, expect, test } from '@jest/globals';
import { freezeTime, skipTime } from '../../support/clock.js';
import { click, hover, KEY, paste } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { launch } from '../../support/run.js';
import { inBattle } from '../../support/screens.js';

beforeEach(freezeTime);

async function paused(options) {
  const game = await inBattle([], options);
  await game.type(KEY.escape).sees('Paused');
  skipTime(1000);
  return game;
}

test('Esc offers to go on, resign, open the menu or quit, and going on changes nothing', async () => {
  const game = await paused();
  expect(game.text).toMatch(/▶ Esc +Go on[^]*R +Resign[^]*M +Main menu[^]*Q +Quit/);
  await game.type(paste('A1'), 'b', KEY.enter).sees('Ann to fire. Aiming at F6.');
  await game.type(KEY.escape).sees('Paused');
  expect(await game.type(KEY.escape).sees('Aiming at F6')).not.toContain('fires at');
  await game.quit();
});

test('a resignation needs a second, different key, and is then saved', async () => {
  const home = newFolder();
  const game = await paused({ home });
  await game.type(KEY.down, KEY.enter, KEY.enter, 'r').sees('This counts as a loss for Ann.');
  expect(await game.type('y').sees('Bob wins!')).toContain('Ann resigned.');
  expect(game.text).not.toContain('watch the replay');
  await game.type('w', 'm').sees('Trek Wars');
  await game.quit();
  const replay = launch(['replay'], { home });
  await replay.sees('Ann resigned.');
  await replay.quit();
});

test('the choices wrap round, and the last one quits', async () => {
  const game = await paused();
  await game.type(KEY.up).sees(/▶ Q +Quit/);
  expect(await game.type(KEY.enter).exit).toBe(0);
  expect(game.text).toContain('The game is saved.');
});

test('the mouse chooses, and a click beside the choices does nothing', async () => {
  const game = await paused();
  const { x, y } = game.find('Main menu');
  const beside = [
    { x: 3, y },
    { x, y: y + 2 },
    { x, y: y - 3 },
  ];
  await game.type(...beside.map(click), hover(game.find('Resign'))).sees(/▶ R +Resign/);
  skipTime(1000);
  await game.type(click({ x, y })).sees('Trek Wars');
  await game.quit();
});
