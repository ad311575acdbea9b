import { expect, jest, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmdirSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { parOf } from '../../../src/battleslugs/computer/par.js';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { QUICK, Variant } from '../../../src/core/battleslugs/variant.js';
import { chooseShot } from '../../../src/index.js';
import { KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn, shotLines } from '../../support/games.js';
import { freeHunt, huntCells, missesOf, onlySaveIn } from '../../support/hunts.js';
import { testOnPosix } from '../../support/platform.js';
import { BIN, environment } from '../../support/process.js';
import { launch, run } from '../../support/run.js';
import {
  dailyHunt,
  finishedHunt,
  finishedMatch,
  gameOf,
  store,
  textOf,
} from '../../support/saves.js';
import { shoot } from '../../support/screens.js';

const HUNT = ['hunt', '--seed', '7', '--player', 'Ann'];
const CELLS = huntCells(7);
const BOARD = freeHunt(7).board;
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

// Windows does not let a working directory be deleted.
testOnPosix('the built program gets par in a working directory that has been deleted', () => {
  const script = 'cd "$1" && rmdir "$1" && shift && exec "$@"';
  const args = ['-c', script, 'sh', newFolder(), process.execPath, BIN, ...HUNT];
  const options = { env: environment(newFolder()), input: CELLS.join('\n'), encoding: 'utf8' };
  expect(execFileSync('sh', args, options)).toContain(`\nPar: ${PAR}\n`);
});

testOnPosix('par appears during play even if its thread cannot start', async () => {
  const [original, deleted] = [process.cwd(), newFolder()];
  process.chdir(deleted);
  rmdirSync(deleted);
  const game = launch(HUNT);
  await game.sees(`Par ${PAR}`).finally(() => process.chdir(original));
  expect(await game.quit()).toBe(0);
});

test('par appears during play even if its thread fails', async () => {
  const { emit } = Worker.prototype;
  jest.spyOn(Worker.prototype, 'emit').mockImplementation(function (event, ...details) {
    return emit.apply(this, event === 'message' ? ['error', new Error()] : [event, ...details]);
  });
  const game = launch(HUNT);
  await game.sees(`Par ${PAR}`);
  expect(await game.quit()).toBe(0);
});

test('a hunt announces its shots, allows tips, and keeps its par and accuracy in the save', async () => {
  const home = newFolder();
  const input = ['tip', ...missesOf(CELLS, 30), ...CELLS];
  const { status, out, lines } = await run(HUNT, { home, input });
  expect([status, shotLines(out).length]).toEqual([0, 45]);
  expect(lines).toEqual(
    expect.arrayContaining([
      `Ann cleared the board, ${45 - PAR} over par!`,
      'Ann: 45 shots, 15 hits, 33.3%',
      `Par: ${PAR}`,
      'A hunt with tips sets no personal best.',
      `45 shots, ${45 - PAR} over par, with 1 tip`,
    ]),
  );
  const { accuracy } = JSON.parse((await run(['replay', '--json'], { home })).out).players[0];
  expect(onlySaveIn(home).hunt).toEqual({ par: PAR, accuracy, begunAt: expect.any(String) });
  expect(lines).toContain(`Accuracy ${Math.round(accuracy * 100)}% of the best odds`);
  expect((await run(['replay'], { home })).lines).toContain(`Par: ${PAR}`);
});

test("the card's command sets a friend the same board", async () => {
  const variant = new Variant({ size: 10, shapes: 'open' });
  const { out } = await run(['hunt', '--size', '10', '--seed', '4'], { input: ['resign'] });
  const [, command, seed] = /^battleslugs (hunt .* --seed (\d+))$/m.exec(out);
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

test('learning par does not by itself write the save', () => {
  const game = freeHunt(7);
  const saved = jest.fn();
  game.onChange(saved);
  game.learnPar(PAR);
  expect([game.par, saved.mock.calls.length]).toEqual([PAR, 0]);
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
  await game.sees('Your card');
  await game.quit();
  expect((await run(['games'], { home })).out).toMatch(/15 shots, \d+ under par$/m);
});

test('a fault in working out par stops the game at once, and loses nothing', async () => {
  const home = newFolder();
  jest.spyOn(HuntGame.prototype, 'learnPar').mockImplementation(() => {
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
  expect(game.text).not.toMatch(/cleared the board|hits|Par:|Tips taken/);
});

test('a personal best goes by shots against par, and a board met before sets none', async () => {
  const home = newFolder();
  const remark = async (seed, misses) => {
    const input = [...missesOf(huntCells(seed), misses), ...huntCells(seed)];
    const { out } = await run(['hunt', '--player', 'Ann', '--seed', `${seed}`], { home, input });
    return /^.*best.*$/im.exec(out)[0];
  };
  store(home, finishedHunt({ par: 18, seed: 99 }));
  // Seed 5 has par 23, so its 17 shots beat the 15 shots that were only 3 under.
  expect(await remark(5, 2)).toBe('A personal best for Ann: 6 under par.');
  expect(await remark(5, 0)).toBe('A board that you have met before sets no personal best.');
  expect(await remark(7, PAR - 15)).toBe('Your best is 6 under par.');
  const [setup] = JSON.parse((await run(['stats', '--json'], { home })).out).players[0].setups;
  expect(setup).toMatchObject({ wins: 4, best: { shots: 15 }, bestOverPar: -6 });
  expect((await run(['games'], { home })).out.match(/met before/g)).toHaveLength(1);
});

test('stats gives the trends of score and accuracy, and the spread of scores', async () => {
  const home = newFolder();
  const hunts = (count, score) => Array.from({ length: count }, () => finishedHunt(score));
  store(home, ...hunts(2, { misses: 9, accuracy: 0.6 }), ...hunts(10, { accuracy: 0.85 }));
  expect((await run(['stats'], { home })).lines).toEqual(
    expect.arrayContaining([
      'Hunts on 8×8, open shapes: cleared 12, gave up 0, accuracy 81%, best 5 under par.',
      'Last 10 hunts: mean 5.0 under par. The 2 before: mean 4.0 over par.',
      'Last 10 hunts: accuracy 85%. The 2 before: accuracy 60%.',
      'Against par: 4 or more under, 10 hunts; 4 to 7 over, 2 hunts.',
    ]),
  );
  const onTerminal = launch(['stats'], { home, rows: 40 });
  await onTerminal.exit;
  expect(onTerminal.text).toMatch(/4 or more under +█{20} 10\n +1 to 3 under +·[^]*7 over +█{4} 2/);
});

test("a hunt saved without an accuracy is left out of that figure's trend only", async () => {
  const home = newFolder();
  store(home, finishedHunt({ accuracy: 0.7 }));
  const fixture = new URL('../../fixtures/save-v2-daily.json', import.meta.url);
  copyFileSync(fixture, `${home}/finished/${dailyHunt('Ann', '2026-01-15').daily.id}.json`);
  const [{ hunts }] = JSON.parse((await run(['stats', '--json'], { home })).out).players;
  expect(hunts).toMatchObject({ recent: [-5, 29], recentAccuracy: [0.7] });
});

test('stats claims no best and no trend for a player who has only given up', async () => {
  const home = newFolder();
  await run(HUNT, { home, input: ['resign'] });
  const { out } = await run(['stats'], { home });
  expect(out).toContain('Hunts on 8×8, open shapes: cleared 0, gave up 1.');
  expect(out).not.toMatch(/best|Last|par/);
});

test('games lists a hunt in play by its shots, with a null par until one is saved', async () => {
  const [home, game] = [newFolder(), freeHunt(7)];
  game.fire(QUICK.squares[0]);
  store(home, game);
  expect((await run(['games'], { home })).out).toMatch(/Ann, hunt, 8×8, open shapes +1 shot in$/m);
  expect(JSON.parse((await run(['games', '--json'], { home })).out).games).toMatchObject([
    { winner: null, resigned: null, hunt: { par: null, accuracy: null } },
  ]);
});

test('the JSON of a daily that is cleared but not yet scored has a winner and no par', async () => {
  const home = newFolder();
  store(home, finishedHunt({ date: '2026-01-02', par: null }));
  const json = async (command) => JSON.parse((await run([command, '--json'], { home })).out);
  const result = { winner: 'Ann', resigned: null, hunt: { date: '2026-01-02', par: null } };
  expect(await json('replay')).toMatchObject(result);
  expect((await json('games')).games).toMatchObject([{ ...result, credited: 'Ann' }]);
  expect((await run(['games'], { home })).out).toMatch(/Ann, daily 2026-01-02 +15 shots$/m);
});

test('stats counts no hunt that is still in play, and keeps players apart', async () => {
  const [home, begun] = [newFolder(), freeHunt(7)];
  begun.fire(QUICK.squares[0]);
  store(home, begun, finishedHunt({ name: 'Bob' }), finishedMatch({ names: ['Cy', 'Computer'] }));
  const { players } = JSON.parse((await run(['stats', '--json'], { home })).out);
  expect(players.map(({ name, hunts }) => [name, hunts.played]).sort()).toEqual([
    ['Bob', 1],
    ['Cy', 0],
  ]);
});

test("the board's name in a save never clashes with the player's", () => {
  const { players } = JSON.parse(textOf(finishedHunt({ name: '(The Garden)' })));
  expect(players.map(({ name }) => name)).toEqual(['(The Garden)', '(the lawn)']);
});

test('a save whose answers do not come from its board is refused', () => {
  const text = textOf(finishedHunt({ seed: 7 })).replace('E7 hit', 'E7 miss');
  expect(() => gameOf(text)).toThrow('The shot at E7 was not a miss.');
});

test('a hunt on a board that was met before says so, and counts toward no unaided figure', async () => {
  const home = newFolder();
  await run(HUNT, { home, input: [...CELLS.slice(0, -1), 'quit'] });
  const second = await run(HUNT, { home, input: CELLS });
  expect(second.lines).toContain(`15 shots, ${PAR - 15} under par, on a board met before`);
  // The second try has shown the board, so the first is no longer a first look either.
  await run(['resume'], { home, input: CELLS.slice(-1) });
  const [ann] = JSON.parse((await run(['stats', '--json'], { home })).out).players;
  expect(ann).toMatchObject({
    setups: [{ wins: 2, best: null, bestOverPar: null }],
    hunts: { played: 2, recent: [], recentAccuracy: [], spread: [] },
  });
});

test('a hunt with only pencil marks has shown nothing, and a first hunt beats no best', async () => {
  const [home, pencilled] = [newFolder(), freeHunt(7)];
  pencilled.notes.mark([QUICK.squares[0]], 'slug');
  store(home, pencilled, finishedHunt({ name: 'Bob', seed: 7 }));
  expect((await run(HUNT, { home, input: CELLS })).out).not.toMatch(/met before|best(?! odds)/);
});

test("on the full screen, a seed's command offers to go on with that very hunt", async () => {
  const home = newFolder();
  await run(HUNT, { home, input: [CELLS[0], 'quit'] });
  const again = launch(HUNT, { home });
  await again.sees('You have not finished this hunt.');
  await again.type(KEY.enter).sees('1 shot');
  await again.quit();
  const hidden = launch([...HUNT, '--shapes', 'hidden'], { home });
  await hidden.sees('0 shots');
  await hidden.quit();
});
