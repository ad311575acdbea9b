import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { Game } from '../../src/battleslugs/play/game.js';
import { freezeTime, skipTime } from '../support/clock.js';
import { click, hover, KEY } from '../support/emulator.js';
import { newFolder } from '../support/fake-system.js';
import { ANN_AND_BOB, ANN_WINS, BOBS_SLUGS, BOTH_SCATTER, savesIn } from '../support/games.js';
import { launch, run } from '../support/run.js';
import { shoot, SLUG_HEAD } from '../support/screens.js';

const TOP = 'Salt them before';

beforeEach(freezeTime);

async function menu(options) {
  const game = launch([], options);
  await game.sees(TOP);
  return game;
}

async function pick(game, label, then) {
  await game.sees(label);
  return game.type(KEY.home, click(game.find(label))).sees(then);
}

const play = (home, lines, args = ANN_AND_BOB) =>
  run(args, { home, input: [...BOTH_SCATTER, ...lines, 'quit'] });

test('five keys lead from launch to the first shot at the computer', async () => {
  const game = launch([]).type('\r\rs\r\r');
  expect(await game.sees('Computer fires at')).toContain('Player 1 fires at F6');
  await game.quit();
});

test('the menu offers Continue only when there is a game to go on with', async () => {
  const home = newFolder();
  const first = await menu({ home });
  expect(first.text).toMatch(/█████[^]*▶ Play the computer/);
  await pick(first, 'Quit', /^\s*$/);
  expect(await first.exit).toBe(0);

  await play(home, ANN_WINS.slice(0, -1));
  const game = await menu({ home });
  expect(game.text).toContain('▶ Continue');
  expect(await game.type(' ').sees('Ann to fire')).not.toMatch(SLUG_HEAD);
  await game.type(shoot([BOBS_SLUGS[24]])).sees('Ann wins!');
  expect(await game.type('m').sees(TOP)).not.toContain('Continue');
  await game.quit();
});

test('a new game takes names and rules, and refuses a bad name with the reason', async () => {
  const game = await menu();
  await pick(game, 'Two players', 'Second: Player 2');
  await game.type(KEY.down, KEY.enter, 'player 2', KEY.enter).sees('they need different names');
  await game.type(KEY.backspace.repeat(8), 'Qu', KEY.left, 'inë\r').sees('First: Quinë');
  await game.type(KEY.down, KEY.enter, 'x'.repeat(90), KEY.enter).sees('at most 24 characters');
  await game.type(KEY.escape).sees('▶ Second: Player 2');
  await game.type(KEY.down, KEY.enter).sees('Rules: salvo');
  await pick(game, 'Start', 'Quinë, hide your slugs');
  await game.type('s\rys\ry').sees('Quinë to fire, 5 shots left.');
  await game.quit();
});

test('the level is chosen in the menu', async () => {
  const home = newFolder();
  const game = await menu({ home });
  await game.type(KEY.enter, KEY.down, KEY.enter).sees('Level: hard');
  await game.type(KEY.up, KEY.enter, 's').sees('All five are down');
  await game.quit();
  expect((await run(['games'], { home })).out).toMatch(/Player 1 v Computer \(hard\) +placing/);
});

test('the mouse moves the pointer, and the key bar can be clicked', async () => {
  const game = await menu();
  await game.type(click({ x: 5, y: 0 }), hover(game.find('Statistics'))).sees('▶ Statistics');
  await game
    .type(click({ x: 0, y: 23 }), click(game.find('Enter choose')))
    .sees('No game has been finished yet.');
  await game.type(KEY.enter).sees(TOP);
  await game.type('?').sees('Kill all 25 of theirs');
  await game.type('?', 'x', KEY.escape).sees(TOP);
  await pick(game, 'Trek Wars', 'Esc menu');
  await game.type(KEY.escape).sees(TOP);
  await pick(game, 'Saved games', 'There are no saved games.');
  expect(await game.type(click(game.find('Q quit'))).exit).toBe(0);
});

test('the menu can replay, resume or delete a saved game', async () => {
  const home = newFolder();
  await play(home, ANN_WINS);
  await play(home, ['A1'], ['play', '--player', 'Cy', '--rules', 'salvo']);
  writeFileSync(join(home, 'finished', 'bad.json'), '{');
  const game = await menu({ home });
  await pick(game, 'Saved games', 'bad.json');
  await pick(game, 'Ann won', '▶ Replay');
  skipTime(1000);
  await game.type(KEY.enter).sees('Shot 1 of 49');
  await game.type(KEY.escape).sees(TOP);

  await pick(game, 'Saved games', 'Ann won');
  await pick(game, 'Ann won', '▶ Replay');
  await game.type(KEY.down, KEY.enter, KEY.enter).sees('Ann won');
  await pick(game, 'Ann won', '▶ Replay');
  await game.type(KEY.down, KEY.enter, KEY.down, KEY.enter).sees('Cy v Player 2, salvo  1 shot in');
  expect(savesIn(home)).toHaveLength(2);
  await game.type(KEY.enter, KEY.enter).sees('Cy to fire, 4 shots left.');
  await game.quit();
  expect(game.system.stderr.text).toMatch(/^battleslugs: .*bad\.json: it is cut short[^\n]*\n$/);
});

test('a game that cannot be deleted is reported, and the menu goes on', async () => {
  const home = newFolder();
  await play(home, []);
  const game = await menu({ home, columns: 184 });
  await pick(game, 'Saved games', 'Ann v Bob');
  rmSync(savesIn(home)[0]);
  expect(
    await game.type(KEY.enter, KEY.down, KEY.enter, KEY.down, KEY.enter).sees('cannot be deleted'),
  ).toContain('Saved games');
  await game.quit();
});

test('a long page of statistics scrolls', async () => {
  const home = newFolder();
  for (let pair = 0; pair < 11; pair++) {
    await play(home, BOBS_SLUGS, [
      'play',
      '--player',
      `W${pair}`,
      '--player',
      `L${pair}`,
      '--seed',
      '7',
      '--rules',
      'streak',
    ]);
  }
  const game = await menu({ home });
  expect(await pick(game, 'Statistics', '↑↓ scroll')).not.toContain('wins-losses');
  expect(await game.type(KEY.down.repeat(5)).sees('wins-losses')).not.toContain('Hit rate');
  await game.type(KEY.up.repeat(2)).sees('Hit rate');
  await game.quit();
});

test('Ctrl-C in a form, or a fault, leaves the menu for the shell', async () => {
  const game = await menu();
  await game.type(KEY.enter, KEY.down, KEY.down, KEY.enter).sees('Your name: (Player 1)');
  expect(await game.type(KEY.ctrlC).exit).toBe(130);

  jest.spyOn(Game, 'local').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  expect(await launch([]).type('\r\r').exit).toBe(1);
});
