import * as fs from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import * as v from 'valibot';
import { newFolder } from '../support/fake-system.js';

/** The errors that the next calls of each function are to throw. */
const STEPS = 'stat readFile lstat mkdir writeFile readdir rename'
  .split(' ')
  .map((name) => `${name}Sync`);
const faults = Object.fromEntries([...STEPS, 'unlinkSync'].map((name) => [name, []]));
const faulty = Object.keys(faults).map((name) => [
  name,
  (...args) => {
    if (faults[name].length > 0) throw faults[name].shift();
    return fs[name](...args);
  },
]);
jest.unstable_mockModule('node:fs', () => ({ ...fs, ...Object.fromEntries(faulty) }));
afterEach(() => Object.values(faults).forEach((errors) => errors.splice(0)));

const { FieldFile } = await import('../../src/files/field-file.js');
const { readTextFile } = await import('../../src/files/json-file.js');
const { SaveFile } = await import('../../src/files/save-file.js');
const { Autosave } = await import('../../src/battleslugs/records/autosave.js');
const { storeIn } = await import('../support/saves.js');
const { seededGame } = await import('../support/games.js');
const { run } = await import('../support/run.js');
const { sq } = await import('../support/boards.js');

const refusal = (code) => Object.assign(new Error(`${code}: refused, x`), { code, syscall: 'x' });

const always = (code) => Array(1000).fill(refusal(code));

let waited;
beforeEach(() => {
  waited = 0;
  jest.spyOn(Atomics, 'wait').mockImplementation((_cells, _at, _value, ms) => (waited += ms));
});

function saving() {
  const store = storeIn(newFolder());
  const game = seededGame();
  const warnings = [];
  const autosave = Autosave.start(game, store, {
    warn: (warning) => warnings.push(warning),
    namesOf: (name) => [name],
  });
  return {
    store,
    autosave,
    warnings,
    place: (cell) => game.placementOf(0).place(sq(cell)),
    slugsSaved: () => Array.from(store.list(), (saved) => saved.game.placementOf(0).slugs.length),
  };
}

test.each(STEPS)(
  'a save whose %s is briefly locked is tried again, and nothing is said',
  (step) => {
    const { autosave, place, slugsSaved, warnings } = saving();
    autosave.save();
    faults[step].push(...['EPERM', 'EBUSY', 'EACCES'].map(refusal));
    place('F6');
    expect([faults[step], slugsSaved(), warnings]).toEqual([[], [1], []]);
  },
);

test.each(['mkdirSync', 'renameSync'])(
  'a move whose %s is briefly locked is tried again',
  (step) => {
    const home = newFolder();
    const file = new SaveFile(join(home, 'a.json'));
    file.replace('text');
    faults[step].push(refusal('EBUSY'));
    file.moveTo(join(home, 'finished', 'a.json'));
    expect(fs.readdirSync(home, { recursive: true })).toEqual([
      'finished',
      join('finished', 'a.json'),
    ]);
  },
);

test('settings that are briefly locked are not taken to be missing, and so keep every field', () => {
  const path = join(newFolder(), 'settings.json');
  fs.writeFileSync(path, '{ "a": 1 }');
  const number = v.optional(v.number());
  const warn = jest.fn();
  const file = new FieldFile(path, { a: number, b: number }, warn);
  faults.statSync.push(refusal('EBUSY'), refusal('EBUSY'));
  expect(file.write({ b: 2 })).toBeUndefined();
  faults.statSync.push(refusal('EBUSY'));
  expect([file.read(), warn.mock.calls]).toEqual([{ a: 1, b: 2 }, []]);
});

test.each([
  ['EBUSY', 1000],
  ['EACCES', 0],
])('a read that always fails with %s is given up after %d ms', (code, limit) => {
  faults.statSync.push(...always(code));
  expect(() => readTextFile('a.json', 10)).toThrow('it cannot be read (refused)');
  expect(waited).toBe(limit);
});

test.each([
  ['EBUSY', 2000],
  ['EACCES', 1000],
  ['EPERM', 1000],
  ['ENOSPC', 0],
])('two saves that always fail with %s wait for %d ms in all', (code, limit) => {
  const { autosave, place, slugsSaved, warnings } = saving();
  faults.writeFileSync.push(...always(code));
  place('F6');
  autosave.save();
  expect([waited, warnings.length]).toEqual([limit, 1]);
  faults.writeFileSync.splice(0);
  autosave.save();
  expect(slugsSaved()).toEqual([1]);
});

// Windows has no number for a full quota, so there it is given Linux's.
constants.errno.EDQUOT ??= 122;

test.each([
  ['read-only file system', { code: 'EROFS', message: "EROFS: read-only file system, mkdir 'x'" }],
  ['disk quota exceeded', { errno: -constants.errno.EDQUOT, message: 'Unknown system error' }],
])('a folder that cannot be made is tried once, and the cause is "%s"', (cause, error) => {
  const { place, warnings } = saving();
  faults.mkdirSync.push(...Array(2).fill(Object.assign(refusal('UNKNOWN'), error)));
  place('F6');
  expect(warnings).toEqual([expect.stringContaining(`Cannot save (${cause})`)]);
  expect(faults.mkdirSync).toHaveLength(1);
});

test("a draft that could not be deleted is not taken for another window's", () => {
  const { place, slugsSaved, warnings, autosave } = saving();
  faults.renameSync.push(refusal('EIO'));
  faults.unlinkSync.push(refusal('EIO'));
  place('F6');
  expect([fs.existsSync(autosave.path), autosave.isBehind]).toEqual([false, true]);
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

test.each([['games'], ['games', '--json'], ['stats'], ['resume'], ['replay', 'some-id']])(
  '%s %s fails, and says why, if the data folder may not be read',
  async (...args) => {
    const home = newFolder();
    faults.readdirSync.push(...always('EACCES'));
    expect(await run(args, { home })).toMatchObject({
      status: 1,
      out: '',
      err: `battleslugs: ${join(home, 'unfinished')}: it cannot be listed (refused).\n`,
    });
  },
);

test('games fails if no save may be read, and otherwise lists those that may', async () => {
  const { store, autosave } = saving();
  autosave.save();
  faults.statSync.push(refusal('EACCES'));
  const err = expect.stringMatching(/^battleslugs: .*json: it cannot be read \(refused\)\.\n$/);
  expect(await run(['games'], { home: store.folder })).toMatchObject({ status: 1, out: '', err });
  fs.copyFileSync(autosave.path, `${autosave.path}.json`);
  faults.statSync.push(refusal('EACCES'));
  const out = expect.stringContaining('Ann v Bob');
  expect(await run(['games'], { home: store.folder })).toMatchObject({ status: 0, out, err });
});
