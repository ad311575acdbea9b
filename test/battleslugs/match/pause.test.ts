import { beforeEach, expect, test } from '@jest/globals';
import { freezeTime, skipTime } from '../../support/clock.js';
import { click, hover, KEY, paste } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn } from '../../support/games.js';
import { launch } from '../../support/run.js';
import { placedMatch } from '../../support/saves.js';
import { inBattle } from '../../support/screens.js';
import { Referee } from '../../../src/battleslugs/match/referee.js';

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
  expect(await game.type(KEY.pause, KEY.escape).sees('Aiming at F6')).not.toContain('fires at');
  await game.quit();
});

test('a resignation needs a second, different key, and is then saved', async () => {
  const home = newFolder();
  const game = await paused({ home });
  await game.type(KEY.down, KEY.enter, KEY.enter, 'r').sees('This counts as a loss for Ann.');
  expect(await game.type(KEY.pause, 'y').sees('Bob wins!')).toContain('Ann resigned.');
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

test('Esc on the form of a new match goes back, and starts no game', async () => {
  const home = newFolder();
  const game = launch([], { home });
  await game.sees('▶ Play the computer');
  await game.type(KEY.enter).sees('Start');
  await game.type(KEY.escape).sees('▶ Play the computer');
  skipTime(1000);
  await game.type(click(game.find('Two players'))).sees('▶ At this keyboard');
  skipTime(1000);
  await game.type(KEY.enter).sees('Second: Player 2');
  await game.type(KEY.escape).sees('▶ At this keyboard');
  await game.quit();
  expect(savesIn(home)).toEqual([]);
});

test('leaving for the menu while an answer is awaited records no shot', async () => {
  const game = placedMatch();
  const player = {
    place: async () => 'ready',
    aim: async () => game.match.variant.squares[0],
    answer: async () => 'menu',
  };
  expect([await new Referee(game, {}, [player, player]).play(), game.match.moves]).toEqual([
    'menu',
    [],
  ]);
});
