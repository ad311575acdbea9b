import { fork } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { build, stop } from 'esbuild';
import { Settings } from '../../src/battleslugs/records/settings.js';
import { followLink, updateFile } from '../../src/files/disk.js';
import { SaveFile } from '../../src/files/save-file.js';
import { newFolder } from '../support/fake-system.js';
import { describeOnPosix, IS_WINDOWS } from '../support/platform.js';

let home;
let file;
const read = (path = file) => fs.readFileSync(path, 'utf8');

beforeEach(() => {
  home = newFolder();
  file = join(home, 'game.json');
});

describe('two windows', () => {
  test("opening a save leaves another's draft alone, and a dead draft does not block saving", () => {
    const draft = join(`${file}.drafts`, 'other.draft');
    fs.mkdirSync(`${file}.drafts`);
    fs.writeFileSync(draft, '{"half');
    const save = new SaveFile(file);
    expect(read(draft)).toBe('{"half');
    expect([save.replace('one'), read(), fs.readdirSync(home)]).toEqual([
      true,
      'one',
      ['game.json'],
    ]);
  });

  test('an edit is made again if the file changes under it', () => {
    updateFile(file, 100, (text) => {
      if (text === undefined) fs.writeFileSync(file, 'theirs');
      return `${text} and ours`;
    });
    expect(read()).toBe('theirs and ours');
  });

  test('of three real processes that save at the same moment, exactly one succeeds', async () => {
    const outfile = join(newFolder(), 'window.cjs');
    const contents = `
      import { SaveFile } from './src/files/save-file.js';
      process.on('message', ({ file, before, text, at }) => {
        const save = new SaveFile(file, before);
        while (Date.now() < at);
        process.send(save.replace(text));
      });`;
    const options = { stdin: { contents, resolveDir: '.' }, outfile, bundle: true };
    await build({ ...options, platform: 'node' }).finally(stop);
    const windows = [0, 1, 2].map(() => fork(outfile, { execArgv: [] }));
    try {
      for (let round = 0, before; round < 300; round++, before = read()) {
        const at = Date.now() + 2;
        windows.forEach((each, n) => each.send({ file, before, text: `${round} ${n}`, at }));
        const replies = await Promise.all(windows.map((each) => once(each, 'message')));
        const saved = replies.flatMap(([isSaved], n) => (isSaved ? [`${round} ${n}`] : []));
        expect(saved).toEqual([read()]);
      }
    } finally {
      windows.forEach((each) => each.kill());
    }
    expect(fs.readdirSync(home)).toEqual(['game.json']);
  });
});

describeOnPosix('symbolic links', () => {
  test('settings are written through a chain of links to a file that does not exist yet', () => {
    fs.symlinkSync('second', join(home, 'settings.json'));
    fs.symlinkSync('dotfiles/real.json', join(home, 'second'));
    const settings = new Settings(home, (error) => expect(error).toBeUndefined());
    settings.change({ size: 8 });
    settings.change({ mouse: false });
    expect(JSON.parse(read(join(home, 'dotfiles/real.json')))).toEqual({ size: 8, mouse: false });
    expect(fs.readlinkSync(join(home, 'settings.json'))).toBe('second');
  });

  test('a save is written through its link, which still leads there after a move', () => {
    const [real, moved] = [join(home, 'real'), join(home, 'finished', 'game.json')];
    fs.writeFileSync(real, 'one');
    fs.symlinkSync('real', file);
    const save = new SaveFile(file, 'one');
    save.replace('two');
    save.moveTo(moved);
    expect([read(real), read(moved), fs.existsSync(file)]).toEqual(['two', 'two', false]);
    expect([save.replace('three'), read(real)]).toEqual([true, 'three']);
  });

  test('a link to itself is reported, and kept', () => {
    fs.symlinkSync(file, file);
    expect(() => new SaveFile(file).replace('one')).toThrow('too many symbolic links');
    expect(() => followLink(file)).toThrow('ELOOP');
    expect(fs.readlinkSync(file)).toBe(file);
  });
});

test('a folder that the system refuses to make is an error', () => {
  fs.writeFileSync(file, 'a file');
  expect(() => new SaveFile(join(file, 'inner.json')).replace('text')).toThrow(
    IS_WINDOWS ? 'ENOENT' : 'ENOTDIR',
  );
});
