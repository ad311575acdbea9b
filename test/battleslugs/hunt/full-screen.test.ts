import { beforeEach, expect, test } from '@jest/globals';
import { freezeTime, setDate } from '../../support/clock.js';
import { KEY, rightClick } from '../../support/emulator.js';
import { dailyCells, huntCells, missesOf } from '../../support/hunts.js';
import { launch } from '../../support/run.js';
import { cellOn, shoot, spot } from '../../support/screens.js';

const SLUGS = huntCells(5);
const [MISS] = missesOf(SLUGS, 1);

beforeEach(freezeTime);

async function hunting(...args) {
  const game = launch(['hunt', '--player', 'Ann', '--seed', '5', '--no-color', ...args]);
  await game.sees('Ann to fire');
  return game;
}

test('the first screen shows the slugs, the answers and the pencil, and then par', async () => {
  const game = await hunting();
  expect(game.text.match(/o\.o/g)).toHaveLength(3);
  expect(game.text).toContain('Salt all five squares of each hidden slug.');
  expect(game.text).toMatch(/miss: no slug here.*hit: part of a slug\n.*kill: .*last part/);
  expect(game.text).toContain('pencil it in with P or a right click');
  await game.type(KEY.tab).sees(/Hunt +Par \d+/);
  expect(game.text).not.toContain('Each slug');
  expect(await game.type('?').sees(/Par is what the\s+hard computer takes/)).toContain('tip:');
  await game.quit();
});

test('with hidden shapes, it shows what a slug can look like', async () => {
  const game = await hunting('--shapes', 'hidden');
  expect(game.text).toContain('chain of five squares, such as these.');
  expect(game.text.match(/o\.o/g)).toHaveLength(3);
  await game.quit();
});

test('a shape is ticked off once the answers prove it dead', async () => {
  const game = await hunting();
  expect(await game.type(shoot(SLUGS.slice(0, 4))).sees('4 open hits')).not.toContain('✓');
  await game.type(shoot([SLUGS[4]])).sees('2 slugs alive');
  expect(game.text.match(/✓|x\.x/g)).toHaveLength(2);
  await game.quit();
});

test('P or a right click pencils a square in or out, X rubs all out, and none is a shot', async () => {
  const game = await hunting();
  const marks = () => ['G7', 'H8', 'F5'].map((cell) => cellOn(game, 0, cell)[1]).join('');
  const right = (cell) => rightClick(spot(game, 0, cell));
  await game.type('g7p', right('H8'), 'f5pp', 'e4').sees('Aiming at E4');
  expect(marks()).toBe('??·');
  await game.type(right('G7'), rightClick({ x: 70, y: 5 }), 'e5').sees('Aiming at E5');
  expect(marks()).toBe('·?·');
  expect(await game.type('x').loses('rub out')).toContain('0 shots');
  expect(marks()).toBe('···');
  await game.quit();
});

test('a shot takes the place of a pencil mark, and cannot be pencilled over', async () => {
  const game = await hunting();
  await game.type(MISS, 'p').sees('X rub out');
  await game.type(KEY.enter).loses('rub out');
  await game.type('p').sees(`Already fired at ${MISS}`);
  await game.type('a9p').sees('There is no row "9"');
  expect(game.text).not.toContain('rub out');
  await game.quit();
});

test('a hunt can be given up, which shows the slugs', async () => {
  const game = await hunting();
  await game.type(shoot([MISS]), KEY.escape).sees('Give up');
  await game.type('r').sees('This ends the hunt');
  const screen = await game.type('y').sees('Ann gave up.');
  expect(screen.match(/o\.o/g)).toHaveLength(3);
  expect(screen).not.toMatch(/★ ★|resigned/);
  await game.quit();
});

test('a hunt given up before any shot does not offer a replay of its shots', async () => {
  const game = await hunting();
  await game.type(KEY.escape).sees('Give up');
  await game.type('r').sees('This ends the hunt');
  expect(await game.type('y').sees('Ann gave up.')).not.toContain('replays it');
  await game.quit();
});

test("a daily's end has par, accuracy, luck, the streak and the way to the replay", async () => {
  setDate('2026-03-04T12:00');
  const game = launch(['daily', '--player', 'Ann']);
  expect(await game.sees('Daily hunt, 2026-03-04')).not.toContain('T tip');
  await game.type('t').sees('Tips are off in the daily hunt.');
  expect(await game.type('?').sees('How to play')).not.toContain('tip:');
  await game
    .type(KEY.pause, '?', shoot(dailyCells('2026-03-04')))
    .sees(/Accuracy \d+%, luck \+\d+ hits\./);
  expect(game.text).toMatch(/★ ★ ★ {2}Ann cleared the board, \d+ under par!/);
  expect(game.text).toMatch(/shots +par[^]*××××★××××★××××★[^]*Streak: 1 day\.[^]*W replays it/);
  expect(game.text).not.toContain('hunt again');
  await game.type('rw').sees('Shot 1 of 15');
  await game.quit();
});
