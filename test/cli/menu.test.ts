import { expect, jest, test } from '@jest/globals';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../src/battleslugs/match/game.js';
import { Variant } from '../../src/core/battleslugs/variant.js';
import { freezeTime, skipTime } from '../support/clock.js';
import { click, hover, KEY } from '../support/emulator.js';
import { newFolder } from '../support/fake-system.js';
import { ANN_AND_BOB, ANN_WINS, BOBS_SLUGS, BOTH_SCATTER, savesIn } from '../support/games.js';
import { launch, run } from '../support/run.js';
import { finishedMatch, placedMatch, resigned, store } from '../support/saves.js';
import { BOTH_PLACE, shoot, SLUG_HEAD } from '../support/screens.js';

const TOP = 'Battleships, with slugs';

async function menu(options) {
  const game = launch([], options);
  await game.sees(TOP);
  return game;
}

async function pick(game, label, then) {
  await game.sees(label);
  return game.type(KEY.home, click(game.find(label))).sees(then);
}

async function record(game, label, then) {
  await pick(game, 'Records', 'Calendar');
  return pick(game, label, then);
}

const play = (home, lines, args = ANN_AND_BOB) =>
  run(args, { home, input: [...BOTH_SCATTER, ...lines, 'quit'] });

test('five keys lead from launch to the first shot at the computer', async () => {
  const home = newFolder();
  const game = launch([], { home }).type('\r', KEY.pause, '\rs\r', KEY.pause, '\r');
  await game.type('q').exit;
  const { games } = JSON.parse((await run(['games', '--json'], { home })).out);
  expect(games).toMatchObject([{ size: 12, shapes: 'hidden', players: [{ shots: 1 }, {}] }]);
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
  await pick(game, 'Two players', 'Host a game');
  await pick(game, 'At this keyboard', 'Second: Player 2');
  await game.type(KEY.down, KEY.enter, 'player 2', KEY.enter).sees('they need different names');
  await game
    .type(KEY.backspace.repeat(8), 'Qun', KEY.left, 'i', KEY.end, 'ë\r')
    .sees('First: Quinë');
  await game.type(KEY.down, KEY.enter, 'x'.repeat(90), KEY.enter).sees('at most 24 characters');
  await game.type(KEY.escape).sees('▶ Second: Player 2');
  await game.type(KEY.down.repeat(3), KEY.enter).sees('Rules: salvo');
  await pick(game, 'Start', 'Player 2, look away');
  await game.type('ys\rys\ry').sees('Quinë to fire');
  await game.quit();
});

test('the menu says what the game and a hunt are, and How to play has a drawn page for each game', async () => {
  const game = await menu({ rows: 22 });
  expect(game.text).toMatch(/Battleships[^]*Daily hunt +clear a board alone/);
  await game.type('?').sees(/A +B +C[^]*Salt all 25[^]*press Enter\./);
  expect(game.text).toMatch(/• •[^]*⣠⣾⣄ +miss/);
  await game.type(KEY.right).sees(/A +B +C[^]*Par is[^]*Accuracy shows[^]*streak\./);
  await game.type(KEY.enter).sees(/A +B +C[^]*Each number counts[^]*a hint\./);
  await game.type(KEY.left.repeat(2)).sees('Salt all 25');
  await game.type(KEY.escape).sees(TOP);
  await game.quit();
});

test('the level is chosen in the menu', async () => {
  const home = newFolder();
  const game = await menu({ home });
  await game.type(KEY.enter, KEY.down, KEY.enter).sees('Level: hard');
  await game.type(KEY.up, KEY.enter, 'sq').exit;
  expect((await run(['games'], { home })).out).toMatch(/Player 1 v Computer \(hard\) +placing/);
});

test('the mouse moves the pointer, and the key bar can be clicked', async () => {
  const game = await menu();
  await game.type(click({ x: 5, y: 0 }), hover(game.find('Records'))).sees('▶ Records');
  await game.type(click({ x: 0, y: 23 }), click(game.find('Enter choose'))).sees('▶ Calendar');
  await pick(game, 'Statistics', 'No game has been finished yet.');
  await game.type(KEY.pause, KEY.enter).sees('▶ Statistics');
  await game.type(KEY.escape).sees(TOP);
  await game.type('?').sees(/How to play[^]*Esc back/);
  await game.type('?', 'x', KEY.escape).sees(TOP);
  await pick(game, 'Trek Wars', 'Watch the demo');
  await game.type(KEY.escape).sees(TOP);
  await record(game, 'Saved games', 'There are no saved games.');
  expect(await game.type(click(game.find('Q quit'))).exit).toBe(0);
});

test('a quick game and a free hunt start from More games, and Esc returns to the item', async () => {
  const home = newFolder();
  const quick = await menu({ home });
  await pick(quick, 'More games', 'Free hunt');
  await pick(quick, 'Quick game', 'Hide your slugs');
  await quick.type('s\r', KEY.pause, '\rq').exit;
  const game = await menu({ home });
  await pick(game, 'Two players', '▶ At this keyboard');
  await game.type(KEY.down, KEY.down, KEY.enter).sees('Port:');
  await game.type(KEY.escape).sees('▶ Host a game');
  await game.type(KEY.escape).sees('▶ Two players');
  await pick(game, 'More games', 'Quick game');
  await pick(game, 'Free hunt', 'Board: 8×8');
  await game.type(KEY.down, KEY.right).sees('Board: 10×10');
  await game.type(KEY.up, '\r', KEY.pause, '\rq').exit;
  const { out } = await run(['games'], { home });
  expect(out).toMatch(/Player 1 v Computer \(medium\), 8×8, open shapes +2 shots in/);
  expect(out).toMatch(/Player 1, hunt, 10×10, open shapes +1 shot in/);
});

test('a game begun by a command can be left for the menu', async () => {
  const game = launch([...ANN_AND_BOB, '--rules', 'streak']);
  await game.type(BOTH_PLACE, shoot(BOBS_SLUGS)).sees('Ann wins!');
  await game.type('m').sees(TOP);
  expect(await game.quit()).toBe(0);
});

test('the menu can replay, resume or delete a saved game', async () => {
  const home = newFolder();
  await play(home, ['A1'], ['play', '--player', 'Cy', '--rules', 'salvo']);
  await play(home, ANN_WINS);
  writeFileSync(join(home, 'finished', 'bad.json'), '{');
  const game = await menu({ home });
  expect(await record(game, 'Saved games', 'bad.json')).toMatch(
    /▶ .*Cy v Player 2, salvo +1 shot in/,
  );
  await pick(game, 'Ann won', '▶ Replay');
  skipTime(1000);
  await game.type(KEY.enter).sees('of 49');
  await game.type(KEY.escape).sees(/▶ .*Ann won/);

  await game.type(KEY.enter, KEY.down, KEY.enter).sees('▶ No, keep it');
  await game.type(KEY.pause, KEY.enter).sees(/▶ .*Ann won/);
  await game.type(KEY.delete, 'y').sees('Del delete');
  await game.loses('Ann won');
  expect(savesIn(home)).toHaveLength(2);
  skipTime(1000);
  await game.type(KEY.enter, KEY.pause, KEY.enter).sees('Cy to fire');
  await game.quit();
  expect(game.system.stderr.text).toMatch(/^battleslugs: .*bad\.json: it is cut short[^\n]*\n$/);
});

test("abandoned games go all at once, but today's hunt stays", async () => {
  const home = newFolder();
  await run(['daily'], { home, input: ['A1', 'quit'] });
  store(home, placedMatch(), placedMatch(), finishedMatch());
  const game = await menu({ home });
  await record(game, 'Saved games', 'daily');
  await game.type(KEY.delete).sees('is one try');
  await pick(game, 'Delete the 2 unfinished games', 'Delete all 2 for good?');
  await game.type('y').sees('Del delete');
  await game.quit();
  expect((await run(['games'], { home })).out).toMatch(/State\n.*daily.*\n.*Ann won\n\n/);
});

test('a game that cannot be deleted is reported, and the menu goes on', async () => {
  const home = newFolder();
  await play(home, []);
  const game = await menu({ home, columns: 184 });
  await record(game, 'Saved games', 'Ann v Bob');
  rmSync(savesIn(home)[0]);
  expect(await game.type(KEY.delete, 'y').sees('cannot be deleted')).toContain('Saved games');
  await game.quit();
});

test("a long page of statistics scrolls, and starts with the player's own", async () => {
  const home = newFolder();
  for (const name of ['Al', 'Bo', 'Cy', 'Di', 'Ed'])
    store(home, finishedMatch({ names: [name, 'Player 1'], rival: 'person' }));
  const game = await menu({ home });
  const top = await record(game, 'Statistics', '↑↓ scroll');
  expect([top.includes('Ed ─'), top]).toEqual([
    false,
    expect.stringMatching(/Best win\n +Player 1 /),
  ]);
  expect(await game.type(KEY.down.repeat(50)).sees('Ed ─')).not.toContain('Best win');
  await game.type(KEY.up.repeat(50)).sees('Best win');
  await game.quit();
});

test('Ctrl-C in a form, or a fault, leaves the menu for the shell', async () => {
  const game = await menu();
  await game.type(KEY.enter, KEY.down, KEY.down, KEY.enter).sees('Your name: (Player 1)');
  expect(await game.type(KEY.ctrlC).exit).toBe(130);

  jest.spyOn(Game, 'local').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  expect(await launch([]).type('\r', KEY.pause, '\r').exit).toBe(1);
});

test('a line of the saved games has room for the level, the set-up and the ending', async () => {
  const home = newFolder();
  const names = ['Player 1', 'Computer'];
  const hidden = placedMatch({ names, variant: new Variant({ size: 10, rules: 'salvo' }) });
  store(home, resigned(placedMatch({ names, rival: 'nemesis' })), hidden);
  const game = await menu({ home });
  expect(await record(game, 'Saved games', 'Del delete')).toMatch(
    /Player 1 v hard, salvo, 10×10 +0 shots in[^]*Player 1 v nemesis, 8×8 open +Player 1 resigned/,
  );
  await game.quit();
});

test('the saved games can be left at every step, and a game resumed there can go to the menu', async () => {
  const home = newFolder();
  store(home, placedMatch());
  const game = await menu({ home });
  await record(game, 'Saved games', 'Del delete');
  await game.type(KEY.pause, KEY.enter).sees('▶ Resume');
  await game.type(KEY.escape).sees('Del delete');
  await game.type(KEY.pause, KEY.escape).sees('▶ Saved games');
  await pick(game, 'Saved games', 'Del delete');
  await game.type(KEY.pause, KEY.enter, KEY.pause, KEY.enter).sees('Ann to fire');
  await game.type(KEY.escape).sees('Paused');
  await game.type('m').sees(TOP);
  expect(await game.quit()).toBe(0);
});

test('presses half a second apart each count, in the menu and while placing', async () => {
  freezeTime();
  const game = await menu();
  for (const seen of ['Level:', '0 of 5 placed', '1 of 5 placed', '2 of 5 placed']) {
    await game.type(KEY.enter).sees(seen);
    skipTime(seen === '0 of 5 placed' ? 1000 : 500);
  }
  await game.quit();
});

test('typing "help" and Enter on the daily board fires no shot', async () => {
  const game = launch(['daily']);
  await game.sees('Aiming at');
  expect(await game.type('help\r').sees('is not a square')).toContain('0 shots');
  await game.type('A1\r').sees('1 shot');
  await game.quit();
});
