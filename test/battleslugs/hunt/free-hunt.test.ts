import { readFileSync } from 'node:fs';
import { MessageChannel } from 'node:worker_threads';
import { expect, jest, test } from '@jest/globals';
import { parOf } from '../../../src/battleslugs/computer/par.js';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { QUICK, Variant } from '../../../src/core/battleslugs/variant.js';
import { chooseShot } from '../../../src/index.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn, shotLines } from '../../support/games.js';
import { huntCells, missesOf } from '../../support/hunts.js';
import { launch, run } from '../../support/run.js';
import { finishedHunt, store } from '../../support/saves.js';
import { shoot } from '../../support/screens.js';

const HUNT = ['hunt', '--seed', '7', '--player', 'Ann'];
const CELLS = huntCells(7);
const BOARD = HuntGame.laid({ name: 'Ann', variant: QUICK, seed: 7 }).boardOf(1);
const PAR = parOf(BOARD, QUICK);

test("a seed's board never changes, since cards name it", () => {
  expect(BOARD.slugs.join(', ')).toBe('E7 D6 E5 E4 F4, B2 B1 C1 D1 E2, C7 C6 C5 B4 C4');
});

test('par is the rounded mean of eight runs of hard', () => {
  const options = { size: 8, shapes: BOARD.slugs.map(({ shape }) => String(shape)) };
  const slugs = BOARD.slugs.map((slug) => slug.squares.map(String));
  let total = 0;
  for (let seed = 0; seed < 8; seed++) {
    const shots = [];
    const isFired = (cell) => shots.some((shot) => shot.cell === cell);
    for (; !CELLS.every(isFired); total++) {
      const cell = chooseShot('hard', shots, seed, options);
      const rest = slugs.find((slug) => slug.includes(cell))?.filter((each) => each !== cell);
      shots.push({ cell, result: rest ? (rest.every(isFired) ? 'kill' : 'hit') : 'miss' });
    }
  }
  expect(PAR).toBe(Math.round(total / 8));
});

test('the worker answers with the par of the board that it is given', async () => {
  const { port1, port2 } = new MessageChannel();
  const workerData = { choices: QUICK, slugs: BOARD.slugs.map(String) };
  jest.unstable_mockModule('node:worker_threads', () => ({ parentPort: port1, workerData }));
  await import('../../../scripts/build/par-worker.js');
  expect(await new Promise((resolve) => port2.once('message', resolve))).toBe(PAR);
  port2.close();
});

test('a hunt announces its shots, allows tips, and keeps its par in the save', async () => {
  const home = newFolder();
  const input = ['tip', ...missesOf(CELLS, 30), ...CELLS];
  const { status, out, lines } = await run(HUNT, { home, input });
  expect([status, shotLines(out).length]).toEqual([0, 45]);
  expect(lines).toEqual(
    expect.arrayContaining([
      `Ann cleared the board, ${45 - PAR} over par!`,
      'Ann: 45 shots, 15 hits, 33.3%',
      `Par: ${PAR}`,
      'A game with tips sets no record.',
      `45 shots, ${45 - PAR} over par, with 1 tip`,
    ]),
  );
  expect(JSON.parse(readFileSync(savesIn(home)[0], 'utf8')).hunt).toEqual({ par: PAR });
  expect((await run(['replay'], { home })).lines).toContain(`Par: ${PAR}`);
});

test("the card's command sets a friend the same board", async () => {
  const variant = new Variant({ size: 10, shapes: 'open' });
  const { out } = await run(['hunt', '--size', '10'], { input: ['resign'] });
  const [, command, seed] = /^npx battleslugs (hunt .* --seed (\d+))$/m.exec(out);
  const cells = huntCells(Number(seed), variant);
  expect(out).toContain(`lay on ${cells.slice(0, 5).join(', ')}.`);
  const friend = await run(command.split(' '), { input: cells });
  expect(friend.lines).toEqual(
    expect.arrayContaining(['Player 1: 20 shots, 20 hits, 100.0%', /^Par: .*/m.exec(out)[0]]),
  );
});

test('a hunt that is left untouched leaves no save, and one that is begun resumes', async () => {
  const home = newFolder();
  await run(HUNT, { home, input: ['quit'] });
  expect(savesIn(home)).toEqual([]);
  await run(HUNT, { home, input: [CELLS[0], 'quit'] });
  const { lines } = await run(['resume'], { home, input: CELLS.slice(1) });
  expect(lines).toEqual(expect.arrayContaining(['Ann: 15 shots, 15 hits, 100.0%', `Par: ${PAR}`]));
});

test('par is saved only once the hunt has been touched', () => {
  const game = HuntGame.laid({ name: 'Ann', variant: QUICK, seed: 7 });
  const saved = jest.fn();
  game.onChange(saved);
  game.setPar(PAR);
  expect([game.facts.par, saved.mock.calls.length]).toEqual([PAR, 0]);
});

test('a hunt that ended before its par was known gets one when it is resumed', async () => {
  const home = newFolder();
  store(home, finishedHunt({ par: null }));
  expect((await run(['games'], { home })).out).toMatch(/Ann, hunt, 8×8, open shapes +15 shots$/m);
  expect((await run(['replay'], { home })).out).toMatch(/^Ann cleared the board!\nAnn: .*\nTips/m);
  expect(
    JSON.parse((await run(['stats', '--json'], { home })).out).players[0].hunts.spread,
  ).toEqual([]);
  const game = launch(['resume'], { home });
  await game.sees('under par');
  await game.quit();
  expect((await run(['games'], { home })).out).toMatch(/15 shots, \d+ under par$/m);
});

test('a fault in working out par stops the game at once, and loses nothing', async () => {
  const home = newFolder();
  jest.spyOn(HuntGame.prototype, 'setPar').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  const { status, err } = await run(HUNT, { home, input: CELLS });
  expect([status, err]).toEqual([1, expect.stringContaining('a bug')]);
  expect(savesIn(home)).toHaveLength(1);
});

test('on the full screen, another hunt follows, and the card is left in the shell', async () => {
  const home = newFolder();
  const game = launch(HUNT, { home });
  await game.type(shoot(CELLS)).sees('under par');
  await game.type('r').loses('under par');
  await game.quit();
  expect(game.text).toMatch(/Battleslugs hunt, 8×8, open shapes\n15 shots[^]*--seed 7\n/);
});
