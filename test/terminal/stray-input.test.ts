import { beforeEach, expect, test } from '@jest/globals';
import { BoardScreen } from '../../src/battleslugs/board/board-screen.js';
import { Theme } from '../../src/terminal/theme.js';
import { freezeTime, skipTime } from '../support/clock.js';
import { click, hover, KEY, paste } from '../support/emulator.js';
import { newFolder } from '../support/fake-system.js';
import { ANN_AND_BOB } from '../support/games.js';
import { launch } from '../support/run.js';
import { inBattle, spot } from '../support/screens.js';

beforeEach(freezeTime);

/** Keys are taken in order, so once the help has opened and closed, all before it are done. */
async function settled(game) {
  await game.type('?').sees('Esc back');
  return game.type(KEY.pause, '?').loses('Esc back');
}

async function atHandOver() {
  const game = launch(ANN_AND_BOB).type('ys', KEY.enter);
  await game.sees('Pass the keyboard to Bob');
  skipTime(1000);
  return game;
}

test.each(['yes\r', 'y', '\r', ' ', 'q'])('pasting %j leaves the hand-over up', async (text) => {
  const game = await atHandOver();
  expect(await settled(game.type(paste(text)))).toContain('Pass the keyboard to Bob');
  await game.quit();
});

test.each(['yes\r', 'YES\r', 'y\r', 'yes'])(
  'typing %j passes each hand-over, and neither places nor fires',
  async (answer) => {
    const game = await atHandOver();
    expect(await settled(game.type(answer))).toMatch(/Bob, hide your slugs[^]*0 of 5 placed/);
    skipTime(1000);
    await game.type('s', KEY.enter).sees('Both boards are hidden');
    skipTime(1000);
    expect(await settled(game.type(answer))).toContain('Ann to fire');
    await game.type('B7', KEY.enter).sees('Ann fires at B7');
    await game.quit();
  },
);

test('a square that starts with E can be typed straight after a Y', async () => {
  const game = await inBattle();
  expect(await game.type('e5', KEY.enter).sees('Bob to fire')).toContain('Ann fires at E5');
  await game.quit();
});

test('a pasted square is aimed at, and not fired at', async () => {
  const game = await inBattle();
  const text = await settled(game.type(paste(' b7\r\n')));
  expect(text).toContain('Ann to fire. Aiming at B7.');
  await game.quit();
});

test('a click in the old form fires at the square under it', async () => {
  const game = await inBattle();
  const { x, y } = spot(game, 0, 'C9');
  const place = String.fromCharCode(33 + x, 33 + y);
  const text = await game.type(`\x1b[M ${place}\x1b[M#${place}`).sees('Bob to fire');
  expect(text).toContain('Ann fires at C9');
  await game.quit();
});

test.each([
  ['a click', (at) => click(at)],
  ['Enter', () => KEY.enter],
  ['T', () => 't'],
])('%s twice on the daily hunt opens it and does nothing more', async (_name, press) => {
  const game = launch([]);
  await game.sees('Daily hunt');
  await game.type(hover(game.find('Daily hunt'))).sees('▶ Daily hunt');
  const key = press(game.find('Daily hunt'));
  const opened = await game.type(key).sees('0 shots');
  skipTime(150);
  // The first line gains the par when that has been worked out.
  const below = (text) => text.split('\n').slice(1);
  expect(below(await settled(game.type(key)))).toEqual(below(opened));
  expect(game.text).toContain('0 shots');
  await game.quit();
});

test('Enter and Enter, 0.3 seconds apart, start a game from the menu', async () => {
  const game = launch([]);
  await game.type(KEY.enter).sees('Level:');
  skipTime(300);
  expect(await game.type(KEY.enter).sees('0 of 5 placed')).toContain('Hide your slugs');
  await game.quit();
});

test('typing "easy" and Enter chooses that free puzzle', async () => {
  const game = launch([]);
  await game.type('more', KEY.enter).sees('▶ Quick game');
  await game.type(click(game.find('Free puzzle'))).sees('Expert');
  expect(await game.type(KEY.down, 'easy', KEY.enter).sees('/15')).toMatch(/easy/i);
  await game.quit();
});

test('Enter just after the fifth slug says to press again, and then confirms', async () => {
  const game = launch(ANN_AND_BOB).type('ysu', KEY.enter);
  await game.sees('All five are down');
  skipTime(500);
  expect(await game.type(KEY.enter).sees('press it again')).toContain('All five are down');
  skipTime(500);
  expect(await game.type(KEY.enter).sees('Pass the keyboard')).not.toContain('press it again');
  await game.quit();
});

test('a double click that pins, and slips into the next square, fires nothing', async () => {
  const game = launch(['daily']);
  await game.type('s').sees('Shape 1');
  const { x, y } = spot(game, 0, 'D4');
  const clicks = [x + 1, x + 2, x + 3].map((column) => click({ x: column, y }));
  for (const first of [0, 1]) {
    await game.type(KEY.pause, clicks[first]).sees(`Aiming at`);
    skipTime(150);
    expect(await settled(game.type(clicks[first + 1]))).toMatch(/0 shots[^]*pinned/);
    await game.type('s').sees('Shape');
  }
  await game.quit();
});

test('the click that focuses the window fires nothing, and the next one does', async () => {
  const game = launch(['daily']);
  await game.sees('Aiming at');
  const c3 = spot(game, 0, 'C3');
  await game.type('\x1b[O', hover(c3), '\x1b[I', click(c3)).sees('click again');
  expect(game.text).toContain('Aiming at C3');
  await game.type(KEY.pause, click(c3)).sees('1 shot ');
  await game.quit();
});

test('a slow double click on Delete does not answer the question that it opens', async () => {
  const home = newFolder();
  await (await inBattle([], { home })).quit();
  const game = launch([], { home });
  await game.type('records', KEY.enter).sees('Calendar');
  await game.type('saved', KEY.enter).sees('Del delete');
  await game.type(KEY.pause, KEY.enter).sees('▶ Resume');
  const twice = click(game.find('Delete'));
  await game.type(twice).sees('Yes, delete it');
  skipTime(500);
  expect(await game.type(twice).sees('click again')).toContain('Yes, delete it');
  await game.quit();
});

test.each(['A', 'L', '7'])('a board that binds %s, which spells a square, is refused', (label) => {
  class Clashing extends BoardScreen {
    board = () => [];
    boardKeys = () => [{ label: 'M' }, { label, isOff: true }];
  }
  const screen = new Clashing(new Theme(0, false));
  expect(() => screen.draw({ width: 80, height: 24 })).toThrow('spell a square');
});
