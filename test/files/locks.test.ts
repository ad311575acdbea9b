import * as fs from 'node:fs';
import { afterEach, expect, jest, test } from '@jest/globals';
import { newFolder } from '../support/fake-system.js';

/** The errors that the next calls of each function are to throw. */
const faults = { renameSync: [], unlinkSync: [], readdirSync: [] };
const faulty = Object.keys(faults).map((name) => [
  name,
  (...args) => {
    if (faults[name].length > 0) throw faults[name].shift();
    return fs[name](...args);
  },
]);
jest.unstable_mockModule('node:fs', () => ({ ...fs, ...Object.fromEntries(faulty) }));
afterEach(() => Object.values(faults).forEach((errors) => errors.splice(0)));

const { retryWhileLocked } = await import('../../src/files/disk.js');
const { Autosave } = await import('../../src/battleslugs/records/autosave.js');
const { storeIn } = await import('../support/saves.js');
const { seededGame } = await import('../support/games.js');
const { sq } = await import('../support/boards.js');

const refusal = (code) => Object.assign(new Error(`${code}: refused, x`), { code, syscall: 'x' });

function saving() {
  const store = storeIn(newFolder());
  const game = seededGame();
  const warnings = [];
  const autosave = new Autosave(game, store, (warning) => warnings.push(warning));
  return {
    store,
    autosave,
    warnings,
    place: (cell) => game.placementOf(0).place(sq(cell)),
    slugsSaved: () => Array.from(store.list(), (saved) => saved.game.placementOf(0).slugs.length),
  };
}

test('a rename that is briefly locked is tried again, and nothing is said', () => {
  const { place, slugsSaved, warnings } = saving();
  faults.renameSync.push(...['EPERM', 'EBUSY', 'EACCES'].map(refusal));
  place('F6');
  expect([slugsSaved(), warnings, faults.renameSync]).toEqual([[1], [], []]);
});

test.each([
  ['EPERM', 1000],
  ['ENOSPC', 0],
])('an action that always fails with %s is given up after %d ms', (code, limit) => {
  let waited = 0;
  const fail = () => {
    throw refusal(code);
  };
  expect(() => retryWhileLocked(fail, (ms) => (waited += ms))).toThrow(code);
  expect(waited).toBe(limit);
});

test("a draft that could not be deleted is not taken for another window's", () => {
  const { place, slugsSaved, warnings, autosave } = saving();
  faults.renameSync.push(refusal('EIO'));
  faults.unlinkSync.push(refusal('EIO'));
  place('F6');
  expect([slugsSaved(), autosave.isBehind]).toEqual([[], true]);
  autosave.save();
  expect([slugsSaved(), autosave.isBehind]).toEqual([[1], false]);
  expect(warnings).toEqual([expect.stringContaining('Cannot save (refused)')]);
});

test('a save whose draft another window has cleared away is written again', () => {
  const { place, slugsSaved, warnings } = saving();
  faults.renameSync.push(refusal('ENOENT'), refusal('ENOENT'));
  place('F6');
  expect([slugsSaved(), warnings]).toEqual([[1], []]);
});

test('a fault in the program is not blamed on the disk', () => {
  const { place, autosave, store, warnings } = saving();
  faults.renameSync.push(new TypeError('a bug'));
  expect(() => place('F6')).toThrow('a bug');
  faults.renameSync.push(refusal('EIO'));
  faults.unlinkSync.push(new TypeError('another'));
  expect(() => autosave.save()).toThrow('another');
  faults.readdirSync.push(new TypeError('a third'));
  expect(() => store.list()).toThrow('a third');
  expect(warnings).toEqual([]);
});
