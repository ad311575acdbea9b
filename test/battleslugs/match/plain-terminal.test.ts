import { beforeEach, expect, test } from '@jest/globals';
import { CONTROL } from '../../../src/terminal/system.js';
import { freezeTime, skipTime } from '../../support/clock.js';
import { ANN_AND_BOB, ANNS_SLUGS, BOBS_SLUGS } from '../../support/games.js';
import { launch } from '../../support/run.js';

const PLAIN = [...ANN_AND_BOB, '--plain'];
const ANNS_SECRET = `lies on ${ANNS_SLUGS[0]}, ${ANNS_SLUGS[1]}`;

beforeEach(freezeTime);

async function atHandOver() {
  const game = launch(PLAIN).type('scatter\n');
  await game.sees(ANNS_SECRET);
  await game.type('ready\n').sees('Pass the keyboard to Bob');
  return game;
}

test('plain mode on a terminal leaves nothing of a board on screen or in scrollback', async () => {
  const game = await atHandOver();
  expect(game.text).not.toContain('Slug 1');
  await game
    .type('y\nscatter\nready\nslugs\n')
    .sees(`Slug 1, 5 of 5 alive: ${ANNS_SLUGS[0]} alive`);
  expect(await game.type('A1\n').sees('Bob to fire.')).not.toContain('Slug 1');
  await game.type('slugs\n').sees(`${BOBS_SLUGS[0]} alive`);
  game.system.emit('SIGINT');
  expect(await game.exit).toBe(130);
  expect(game.text).not.toContain('Slug 1');
  expect(game.text).toMatch(/battleslugs resume \d{4}-/);
});

test('in plain mode, pasted lines cannot skip the hand-over', async () => {
  const game = await atHandOver();
  expect(await game.type('\n\nB2\n').sees('That came too soon')).not.toContain('Bob, hide');
  skipTime(750);
  await game.type('\n').sees('Bob, hide your five slugs.');
  expect(await game.type('quit\n').exit).toBe(0);
});

test('a command typed after a pause passes the hand-over and is obeyed', async () => {
  const game = await atHandOver();
  skipTime(750);
  await game.type('scatter\n').sees(`lies on ${BOBS_SLUGS[0]}`);
  expect(await game.type('quit\n').exit).toBe(0);
});

test('quit works at the hand-over, however soon', async () => {
  expect(await (await atHandOver()).type('quit\n').exit).toBe(0);
});

test('in plain mode, Ctrl-Z takes the board off the screen before stopping', async () => {
  const game = launch(PLAIN).type('scatter\n');
  await game.sees(ANNS_SECRET);
  let writtenByThen;
  game.system.kill = () => (writtenByThen = game.system.stdout.text);
  game.system.emit('SIGTSTP');
  expect(writtenByThen.endsWith(CONTROL.wipeScreen + CONTROL.leaveAlternateScreen)).toBe(true);
  expect(await game.sees('Your board was hidden.')).not.toContain(ANNS_SECRET);
  await game.type('quit\n').exit;
});

test('TERM=dumb implies plain mode, with no escape sequence', async () => {
  const game = launch(ANN_AND_BOB, { env: { TERM: 'dumb' } });
  expect(await game.type('scatter\nready\nscatter\nready\nslugs\nquit\n').exit).toBe(0);
  expect(game.system.stdout.text).toContain('Slug 1, 5 of 5 alive');
  expect(game.system.stdout.text).not.toContain('\x1b');
});

test('in plain mode too, the second player is told to look away before the first places', async () => {
  const game = launch(PLAIN);
  expect(await game.sees('Ann, hide your five slugs.')).toMatch(/^Bob, look away!$/m);
  await game.type('quit\n').exit;
});
