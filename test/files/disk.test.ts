import * as fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, jest, test } from '@jest/globals';
import * as v from 'valibot';
import { newFolder } from '../support/fake-system.js';

const WATCHED = ['mkdirSync', 'renameSync', 'writeFileSync'];
const spies = Object.fromEntries(WATCHED.map((name) => [name, jest.fn()]));
jest.unstable_mockModule('node:fs', () => ({ ...fs, ...spies }));

const { makeFolder, updateFile } = await import('../../src/files/disk.js');
const { FieldFile } = await import('../../src/files/field-file.js');
const { causeOf, parseJson, readTextFile } = await import('../../src/files/json-file.js');
const { retryChange } = await import('../../src/files/locks.js');
const { SaveFile } = await import('../../src/files/save-file.js');

let home;
let file;
beforeEach(() => {
  for (const name of WATCHED) spies[name].mockReset().mockImplementation(fs[name]);
  home = newFolder();
  file = join(home, 'a.json');
});

const read = () => fs.readFileSync(file, 'utf8');
const failWith = (code) => () => {
  throw Object.assign(new Error(`${code}: refused, x`), { code, syscall: 'x' });
};

test('a draft is private, and is flushed before it takes the place of the file', () => {
  expect(updateFile(file, 10, () => 'text')).toBe('text');
  expect(spies.writeFileSync.mock.calls[0][2]).toEqual({ mode: 0o600, flush: true });
});

test('only the folders that are missing are made', () => {
  makeFolder(join(home, 'a', 'b'));
  expect(spies.mkdirSync.mock.calls.map(([path]) => path)).toEqual([
    join(home, 'a'),
    join(home, 'a', 'b'),
  ]);
});

test('an edit that gives no text writes nothing', () => {
  expect([updateFile(file, 10, () => undefined), fs.readdirSync(home)]).toEqual([undefined, []]);
});

test('a write that fails leaves no draft behind', () => {
  spies.renameSync.mockImplementation(failWith('EIO'));
  expect(() => updateFile(file, 10, () => 'text')).toThrow('EIO');
  expect(fs.readdirSync(home)).toEqual([]);
});

test('a draft that vanishes every time is given up after 100 tries', () => {
  spies.renameSync.mockImplementation(() =>
    failWith(spies.renameSync.mock.calls.length > 200 ? 'EIO' : 'ENOENT')(),
  );
  expect(() => updateFile(file, 10, () => 'text')).toThrow('ENOENT');
  expect(spies.renameSync).toHaveBeenCalledTimes(100);
});

test('a file of exactly the limit is written and read, and one byte more is neither', () => {
  const text = 'é'.repeat(1024);
  updateFile(file, 2048, () => text);
  expect(() => updateFile(file, 2048, () => `${text}x`)).toThrow(
    'it would be larger than the limit of 2 KB.',
  );
  expect(readTextFile(file, 2048)).toBe(text);
  fs.appendFileSync(file, 'x');
  expect(() => readTextFile(file, 2048)).toThrow(`${file}: it is larger than the limit of 2 KB.`);
});

test('a folder, or text in another encoding, is refused by name', () => {
  expect(() => readTextFile(home, 1e6)).toThrow(`${home}: it is not a file.`);
  fs.writeFileSync(file, '"Zoë"', 'latin1');
  expect(() => readTextFile(file, 10)).toThrow(`${file}: it must be UTF-8 text.`);
});

test("the parser's complaint is put on one line", () => {
  expect(() => parseJson('a.json', '[1,\n\n  x]')).toThrow('"[1, x]" is not valid JSON');
});

test('only a code at the start of a message is taken off', () => {
  expect(causeOf(new Error('near EOF: a, b'))).toBe('near EOF: a, b');
});

test('a failure that is no refusal does not stop the next refusal from being waited for', () => {
  const wait = jest.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  expect(() => retryChange(file, failWith('ENOSPC'))).toThrow('ENOSPC');
  expect(() => retryChange(file, failWith('EACCES'))).toThrow('EACCES');
  expect(wait).toHaveBeenCalledTimes(8);
});

test("a save is never written over another process's text, unless that is merged", () => {
  const save = new SaveFile(file);
  fs.writeFileSync(file, 'theirs');
  expect([save.replace('ours'), save.replace('ours', () => undefined)]).toEqual([false, false]);
  expect([read(), save.isWritten]).toEqual(['theirs', false]);
  expect([save.replace('ours', (theirs) => `${theirs} and ours`), read()]).toEqual([
    true,
    'theirs and ours',
  ]);
  expect([save.isWritten, save.replace('next'), read()]).toEqual([true, true, 'next']);
  fs.rmSync(file);
  expect([save.replace('again', () => 'merged'), fs.existsSync(file)]).toEqual([false, false]);
});

test('a save that is moved to where it is stays untouched', () => {
  new SaveFile(file).moveTo(file);
  expect(spies.renameSync).not.toHaveBeenCalled();
});

test('a file of fields tells a fault of the disk or the file from a fault of the program', () => {
  const warnings = [];
  const fields = new FieldFile(file, { a: v.optional(v.any()) }, ({ message }) =>
    warnings.push(message),
  );
  expect(() => fields.write({ a: 1n })).toThrow('BigInt');
  spies.renameSync.mockImplementation(failWith('EIO'));
  expect(fields.write({ a: 1 }).message).toBe(`${file}: it cannot be saved (refused).`);
  fs.writeFileSync(file, '5');
  expect([fields.read(), warnings]).toEqual([
    {},
    [`${file}: it must be a JSON object, in { and }.`],
  ]);
  fs.writeFileSync(file, '{"a":1}');
  const broken = new FieldFile(file, { a: v.custom(() => null.bug) }, () => undefined);
  expect(() => broken.read()).toThrow(TypeError);
});
