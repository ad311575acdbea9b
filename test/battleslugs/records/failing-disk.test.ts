import { beforeEach, expect, jest, test } from '@jest/globals';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Autosave, SaveConflictError } from '../../../src/battleslugs/records/autosave.js';
import { Hunt } from '../../../src/core/battleslugs/hunt.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { runSteps } from '../../../src/core/steps.js';
import { SaveFile } from '../../../src/files/save-file.js';
import { fillDisk } from '../../support/disk.js';
import { KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn } from '../../support/games.js';
import { freeHunt, hunting, onlySaveIn } from '../../support/hunts.js';
import { ManualClock } from '../../support/manual-clock.js';
import { dailyPuzzleGame, freePuzzle } from '../../support/puzzles.js';
import { dailyHunt, ownerWith, storeIn } from '../../support/saves.js';

let home;
let now;
beforeEach(() => {
  home = newFolder();
  now = 0;
});

const shotsOnDisk = () =>
  savesIn(home)
    .map((file) => JSON.parse(readFileSync(file, 'utf8')).shots.map((shot) => shot.slice(0, 2)))
    .sort();

/** A window with a store of its own. With no game, it opens the latest unfinished one. */
function windowOn(game, store = storeIn(home, () => new Date(now))) {
  const from = game ? undefined : runSteps(store.latest('unfinished', () => undefined));
  const warnings = [];
  game ??= from.game;
  const owner = ownerWith((warning) => warnings.push(warning));
  const autosave = Autosave.start(game, store, owner, from);
  const fire = (...cells) => cells.forEach((cell) => game.fire(Square.parse(cell, 8)));
  return { game, store, autosave, warnings, fire };
}

test('a move that could not be saved is still there after the menu, and is then saved in place', async () => {
  const game = await hunting([], { home });
  await game.type('A1\r').sees('1 shot');
  const freeDisk = fillDisk();
  await game.type('A2\r').sees('Cannot save (no space left on device)');
  await game.type(KEY.escape).sees('Your last moves are not saved');
  await game.type('m').sees('▶ Continue');
  await game.type(KEY.enter).sees('2 shots');
  freeDisk();
  await game.type(KEY.escape).sees('The game is saved as it stands.');
  expect(shotsOnDisk()).toEqual([['A1', 'A2']]);
  await game.quit();
});

test('a game that was never written is listed, found and opened, until it is deleted', () => {
  const freeDisk = fillDisk();
  const { store, fire, game, autosave } = windowOn(dailyHunt('Ann', '1970-01-01'));
  fire('A1');
  const { id } = game.daily;
  const found = [store.find(id), store.open(id), ...store.list()];
  expect(found.map((saved) => saved.game.shots.count)).toEqual([1, 1, 1]);
  expect([store.list({ subfolders: ['finished'] }), store.has(id)]).toEqual([[], false]);
  store.delete(autosave.path);
  freeDisk();
  expect([store.list(), savesIn(home)]).toEqual([[], []]);
});

test('a game with unsaved moves goes on in the same save when it is opened again, and no other does', () => {
  const first = windowOn(freeHunt(5));
  first.fire('A1');
  now = 1;
  const other = windowOn(freeHunt(6), first.store);
  const freeDisk = fillDisk();
  other.fire('H8');
  now = 2;
  first.fire('A2');
  const again = windowOn(undefined, first.store);
  expect(again.autosave).toBe(first.autosave);
  freeDisk();
  again.fire('A3');
  other.autosave.catchUp();
  expect(shotsOnDisk()).toEqual([['A1', 'A2', 'A3'], ['H8']]);
});

test('a window that has only looked at a daily puzzle stops no other, and gives way in silence', () => {
  const [idle, playing] = [0, 1].map(() => windowOn(dailyPuzzleGame('1970-01-01')));
  idle.autosave.save('detail');
  playing.game.toggle(
    playing.game.puzzle.answer
      .flatMap(({ slug }) => slug.squares)
      .find((square) => !playing.game.puzzle.givenAt(square)),
    'slug',
  );
  idle.autosave.save('detail');
  expect([
    onlySaveIn(home).notes.length,
    idle.warnings,
    idle.autosave.isBehind,
    idle.store.unwritten.size,
  ]).toEqual([1, [], false, 0]);
});

test('noting that a board was met before is no move', () => {
  const { game, fire } = windowOn(freeHunt(5));
  fire('A1');
  now = 5000;
  game.noteMetBefore(false);
  expect(onlySaveIn(home)).toMatchObject({
    savedAt: new Date(0).toISOString(),
    hunt: { metBefore: true },
  });
});

test('a move makes a daily game late, but a change after its end does not', () => {
  const [late, over] = ['Ann', 'Bob'].map((name) => windowOn(dailyHunt(name, '1970-01-01')));
  over.game.giveUp();
  now = 9 * 86_400_000;
  late.fire('A1');
  over.autosave.save();
  expect([late, over].map(({ game }) => game.daily.onTime)).toEqual([false, true]);
});

test('a fault in the program is not taken for one of the disk', () => {
  const { fire, store, autosave } = windowOn(freeHunt(5));
  fire('A1');
  jest.spyOn(SaveFile.prototype, 'replace').mockImplementation(() => null.bug);
  expect(() => fire('A2')).toThrow(TypeError);
  expect(() => store.delete({ path: autosave.path })).toThrow('must be of type string');
});

test('deleting a game that is only partly saved deletes its file too', () => {
  const { store, fire, autosave } = windowOn(freeHunt(5));
  fire('A1');
  fillDisk();
  fire('A2');
  store.delete(autosave.path);
  expect([store.list(), savesIn(home)]).toEqual([[], []]);
});

test.each([
  ['list', (store) => store.list()],
  ['find', (store, id) => store.find(id)],
  ['open', (store, id) => store.open(id)],
])('%s first writes what a disk that has recovered is missing', (_how, read) => {
  const { store, fire, game, autosave } = windowOn(dailyHunt('Ann', '1970-01-01'));
  const freeDisk = fillDisk();
  now = 5000;
  fire('A1');
  now = 9000;
  freeDisk();
  read(store, game.daily.id);
  expect([autosave.isBehind, store.unwritten.size]).toEqual([false, 0]);
  expect(onlySaveIn(home).savedAt).toBe(new Date(5000).toISOString());
});

test('each time that the disk fails anew, there is one warning', () => {
  const { fire, warnings, game } = windowOn(freeHunt(5));
  const freeDisk = fillDisk();
  fire('A1', 'A2');
  expect([game.ensureSaved(), warnings.length]).toEqual([false, 1]);
  freeDisk();
  expect(game.ensureSaved()).toBe(true);
  fillDisk();
  fire('A3', 'A4');
  expect(warnings).toEqual(Array(2).fill(expect.stringMatching(/^Cannot save \(no space/)));
});

test('a game with nothing to save is not written by being paused', () => {
  const { game } = windowOn(freeHunt(5));
  expect([game.ensureSaved(), freeHunt(5).ensureSaved(), savesIn(home)]).toEqual([true, true, []]);
});

test('time that could not be saved gives no warning, and is saved later', () => {
  const [{ game, warnings, store }, clock] = [windowOn(freePuzzle('easy', 0)), new ManualClock()];
  game.startClock(clock);
  const freeDisk = fillDisk();
  clock.advance(30_000);
  now = 30_000;
  game.stopClock();
  freeDisk();
  store.unwritten.catchUp();
  expect([warnings, onlySaveIn(home)]).toMatchObject([
    [],
    { milliseconds: 30_000, savedAt: new Date(0).toISOString() },
  ]);
});

test('unsaved moves go to a copy, which is announced once it exists, if another window has moved', () => {
  const first = windowOn(freeHunt(5));
  first.fire('A1');
  const second = windowOn();
  const freeDisk = fillDisk();
  first.fire('B1');
  freeDisk();
  second.fire('C1');
  first.autosave.catchUp();
  first.fire('B2');
  expect(shotsOnDisk()).toEqual([
    ['A1', 'B1', 'B2'],
    ['A1', 'C1'],
  ]);
  expect(first.warnings.slice(1)).toEqual([
    `This game was changed elsewhere. Yours is now saved as ${first.autosave.reference}.`,
  ]);
});

test('those of a daily game are given up, and the player is told', () => {
  const first = windowOn(dailyHunt('Ann', '1970-01-01'));
  first.fire('A1');
  const second = windowOn();
  const freeDisk = fillDisk();
  first.fire('B1');
  freeDisk();
  second.fire('C1');
  first.autosave.save('detail');
  expect([first.game.ensureSaved(), first.store.unwritten.size]).toEqual([false, 0]);
  expect(first.warnings.at(-1)).toMatch(/so this one stops\. Its last moves are not saved\.$/);
  expect(() => first.fire('B2')).toThrow(SaveConflictError);
  expect([shotsOnDisk(), first.autosave.isBehind]).toEqual([[['A1', 'C1']], true]);
});

test('a move that stops a daily game was never shown, so nothing is left unsaved', () => {
  const [first, second] = [0, 1].map(() => windowOn(dailyHunt('Ann', '1970-01-01')));
  second.fire('C1');
  expect(() => first.fire('B1')).toThrow('this game has moved on in another window');
  expect([first.autosave.isBehind, first.store.unwritten.size]).toEqual([false, 0]);
});

test('two windows that make the same moves stay in one save, but one that has fallen behind does not', () => {
  const first = windowOn(freeHunt(5));
  first.fire('A1');
  const [second, third] = [windowOn(), windowOn()];
  first.fire('B1');
  second.fire('B1', 'C1');
  expect([shotsOnDisk(), second.warnings]).toEqual([[['A1', 'B1', 'C1']], []]);
  third.fire('B1');
  expect(shotsOnDisk()).toHaveLength(2);
});

test('a move that another window has taken back is not made again from this one', () => {
  const first = windowOn(dailyPuzzleGame('1970-01-01'));
  first.game.notes.mark([Square.parse('A1', 8)], 'empty');
  first.game.notes.mark([Square.parse('B1', 8)], 'empty');
  windowOn().game.notes.undo();
  first.autosave.save('detail');
  expect(onlySaveIn(home).notes).toEqual(['empty A1']);
});

test('a save that has been damaged meanwhile is left as it is, and play goes on in a copy', () => {
  const { fire, autosave } = windowOn(freeHunt(5));
  fire('A1');
  const damaged = autosave.path;
  writeFileSync(damaged, '{');
  fire('A2');
  expect([readFileSync(damaged, 'utf8'), existsSync(autosave.path)]).toEqual(['{', true]);
  expect(autosave.path).not.toBe(damaged);
});

test("a fault in the program is not taken for damage to another window's save", () => {
  const { store, fire, autosave } = windowOn(freeHunt(5));
  fire('A1');
  jest.spyOn(Hunt.prototype, 'fire').mockImplementation(() => null.bug);
  expect(() => store.codec.gameIn(autosave.text)).toThrow(TypeError);
});

test('the game that this window last had comes before a later one, unless it is finished', () => {
  const [first, second] = [windowOn(freeHunt(5)), windowOn(freeHunt(6))];
  first.fire('A1');
  now = 1;
  second.fire('A1');
  const { store, autosave } = first;
  const latest = () => runSteps(store.latest('unfinished', () => undefined, autosave.path));
  expect(latest().game.seed).toBe(5);
  first.game.giveUp();
  first.game.score(0);
  expect(latest().game.seed).toBe(6);
});
