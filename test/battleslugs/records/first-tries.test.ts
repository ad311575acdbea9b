import { beforeEach, expect, test } from '@jest/globals';
import { fieldPattern } from '../../../src/battleslugs/records/solo-format.js';
import { firstTries } from '../../../src/battleslugs/records/solo-game.js';
import { setDate } from '../../support/clock.js';
import { newFolder } from '../../support/fake-system.js';
import { freeHunt, huntCells, missesOf } from '../../support/hunts.js';
import { EASY_PUZZLE, freePuzzle, solved, TO_MARK } from '../../support/puzzles.js';
import { run, start } from '../../support/run.js';
import { finishedHunt, gameOf, olderTextOf, textOf, writeSave } from '../../support/saves.js';
import { until } from '../../support/until.js';
import { savesIn } from '../../support/games.js';
import { readFileSync } from 'node:fs';

let home;
beforeEach(() => (home = newFolder()));

const at = (hour) => new Date(Date.UTC(2026, 0, 1, hour));
const easy = async () =>
  JSON.parse((await run(['stats', '--json'], { home })).out).puzzles[0].grades[0];

/** A solved puzzle on one board, which was begun and ended at these hours. */
function tried(begun, ended, seed = 0) {
  const game = solved(freePuzzle('easy', seed));
  game.noteBegun(at(begun).toISOString());
  return { game, savedAt: at(ended).toISOString() };
}

test.each([
  ['one after the other', [1, 2], [3, 4], [0]],
  ['listed in any order', [3, 4], [1, 2], [1]],
  ['the second begun as the first ends', [1, 2], [2, 4], [0]],
  ['overlapping', [1, 3], [2, 4], []],
  ['copies of one game', [1, 3], [1, 4], [0]],
  ['copies, listed in any order', [1, 4], [1, 3], [1]],
  ['copies that ended together', [1, 3], [1, 3], [0]],
  ['on different boards', [1, 3], [2, 4, 1], [0, 1]],
])('of two tries, %s, these are first', (_how, one, other, expected) => {
  const tries = [tried(...one), tried(...other)];
  const indices = firstTries(tries).map((first) => tries.findIndex(({ game }) => game === first));
  expect(indices).toEqual(expected);
});

test('a try that is known to follow the first takes nothing from it, whatever the clock said', () => {
  const [first, second, overlapping] = [tried(3, 4), tried(1, 2), tried(1, 2)];
  second.game.noteMetBefore(true);
  overlapping.game.noteMetBefore(false);
  overlapping.game.noteMetBefore(true);
  expect(firstTries([second, first]).map((game) => game === first.game)).toEqual([true]);
  expect(firstTries([overlapping, first])).toEqual([]);
});

test('a game that is not over is no first try yet', () => {
  expect(firstTries([{ game: freePuzzle('easy', 0), savedAt: at(1).toISOString() }])).toEqual([]);
});

test('an older save counts as begun when it was saved, if it had shown its board', () => {
  const repeat = finishedHunt();
  repeat.noteMetBefore(true);
  const reopened = [finishedHunt(), freeHunt(5), repeat].map((game) =>
    gameOf(olderTextOf(game, 4, at(7))),
  );
  expect(reopened.map(({ begunAt }) => begunAt)).toEqual([
    at(7).toISOString(),
    undefined,
    undefined,
  ]);
  expect(gameOf(textOf(tried(1, 2).game, at(2))).begunAt).toBe(at(1).toISOString());
});

test.each([[['quit']], [['slug B1', 'quit']], [[`slug ${TO_MARK}`]]])(
  'after %j in a hinted first try of version 3, the second is still no unaided best',
  async (input) => {
    const first = freePuzzle('easy', 0);
    first.takeHint(true);
    writeSave(home, 'unfinished', 'first', olderTextOf(first, 3, at(1)));
    writeSave(home, 'finished', 'second', olderTextOf(solved(freePuzzle('easy', 0)), 3, at(2)));
    await run(['resume', 'first'], { home, input });
    expect(await easy()).toMatchObject({ withoutHints: 0, bestSeconds: null });
    expect((await run(['resume', 'second'], { home })).out).toContain('on a board met before');
  },
);

test('opening a board again with the clock put back leaves the best that was set on it', async () => {
  setDate(at(13));
  await run(EASY_PUZZLE, { home, input: [`slug ${TO_MARK}`] });
  setDate(at(12));
  const again = start(EASY_PUZZLE, { home });
  const isNoted = () =>
    savesIn(home).some((file) => readFileSync(file, 'utf8').includes('metBefore'));
  await until(isNoted, () => again.out);
  again.send('quit');
  await again.exit;
  expect(await easy()).toMatchObject({ withoutHints: 1 });
});

test('a worse hunt is no personal best because the clock was put back', async () => {
  writeSave(home, 'finished', 'poor', textOf(finishedHunt({ misses: 9, par: 15 }), at(11)));
  writeSave(home, 'finished', 'best', textOf(finishedHunt({ par: 24 }), at(13)));
  setDate(at(12));
  const input = [...missesOf(huntCells(5), 1), ...huntCells(5)];
  const { lines } = await run(['hunt', '--seed', '5', '--player', 'Ann'], { home, input });
  expect(lines.filter((line) => /best(?! odds)/.test(line))).toEqual(['Your best is 9 under par.']);
});

test.each([
  ['{"seed":12,"a":1}', true],
  ['{ "seed" :\n 12\n}', true],
  ['{"seed":123}', false],
  ['{"seed":-12}', false],
  ['{"reseed":12}', false],
])('the pattern of seed 12 in %j: %s', (text, isMatch) => {
  expect(fieldPattern('seed', 12).test(text)).toBe(isMatch);
});
