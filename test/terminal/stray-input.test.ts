import { beforeEach, expect, test } from '@jest/globals';
import { freezeTime, skipTime } from '../support/clock.js';
import { click, hover, KEY, paste } from '../support/emulator.js';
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
  expect(await settled(game.type(key))).toBe(opened);
  await game.quit();
});
