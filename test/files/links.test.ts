// Windows lets few users make symbolic links, so here they are simulated, on every system.
// save-file.test.ts tries real ones where it can.
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { newFolder } from '../support/fake-system.js';

/** From the path of each link to the target that it names. */
const links = new Map();

function realpathSync(path, depth = 0) {
  if (depth > links.size) throw Object.assign(new Error('ELOOP'), { code: 'ELOOP' });
  if (!links.has(path)) return fs.realpathSync(path);
  return realpathSync(resolve(dirname(path), links.get(path)), depth + 1);
}

jest.unstable_mockModule('node:fs', () => ({
  ...fs,
  realpathSync,
  lstatSync: (path) => ({ isSymbolicLink: () => links.has(path) }),
  readlinkSync: (path) => links.get(path),
  symlinkSync: (target, path) => links.set(path, target),
  unlinkSync: (path) => links.delete(path) || fs.unlinkSync(path),
}));

const { followLink } = await import('../../src/files/disk.js');
const { SaveFile } = await import('../../src/files/save-file.js');

let home;
let link;

beforeEach(() => {
  links.clear();
  home = fs.realpathSync(newFolder());
  link = join(home, 'game.json');
});

test('a chain of links is followed to a file that does not exist yet', () => {
  links.set(link, 'second').set(join(home, 'second'), 'dotfiles/real.json');
  expect(followLink(link)).toBe(join(home, 'dotfiles', 'real.json'));
});

test('a link to itself is an error', () => {
  links.set(link, link);
  expect(() => followLink(link)).toThrow('ELOOP');
});

test('a relative link that is moved still leads to its file, which stays where it was', () => {
  const [real, moved] = [join(home, 'real'), join(home, 'finished', 'game.json')];
  fs.writeFileSync(real, 'one');
  links.set(link, 'real');
  new SaveFile(link, 'one').moveTo(moved);
  expect([[...links], fs.readFileSync(real, 'utf8')]).toEqual([[[moved, real]], 'one']);
});
