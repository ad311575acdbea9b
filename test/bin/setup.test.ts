// `npm run check-package` does the same with the real npm and the real build.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { stop, transform } from 'esbuild';
import { newFolder } from '../support/fake-system.js';
import { describeOnPosix } from '../support/platform.js';
import { folderOfPrograms, spawnNode } from '../support/process.js';
import { until } from '../support/until.js';

const FIRST_TO_RUN = ['bin/battleslugs.js', 'bin/node-version.js', 'scripts/prepare.js'];
const ESBUILD_BINARY = `node_modules/@esbuild/${process.platform}-${process.arch}`;
const FETCHED = 'Fetching the packages that the game needs.\n';
const FETCHED_ALL = 'Fetching the packages that the game and its tests need.\n';

/** Stands in for `npm ci`. Given a file called `stall`, it stops halfway and ignores Ctrl-C. */
const NPM = `
  const fs = require('node:fs');
  const has = (flag) => process.argv.includes(flag);
  if (fs.existsSync('offline')) console.error('npm error network'), process.exit(1);
  const all = Object.entries(JSON.parse(fs.readFileSync('package-lock.json')).packages);
  const wanted = all.filter(([, { dev, optional }]) =>
    dev ? has('--include=dev') : !optional || has('--include=optional'));
  for (const [path] of all) fs.rmSync(path, { recursive: true, force: true });
  for (const [path] of wanted) fs.mkdirSync(path, { recursive: true });
  if (fs.existsSync('stall')) {
    fs.unlinkSync('stall');
    process.on('SIGINT', () => {});
    fs.writeFileSync('stalled', '');
    setInterval(() => {}, 1000);
  } else {
    fs.writeFileSync('node_modules/tsx/index.js', '');
    const packages = Object.fromEntries(wanted);
    fs.writeFileSync('node_modules/.package-lock.json', JSON.stringify({ packages }));
  }`;

/** Stands in for a build. The command that it makes prints the sources, as they were. */
const build = (entry) => `
  import * as fs from 'node:fs';
  const text = fs.readdirSync('src').map((name) => fs.readFileSync('src/' + name, 'utf8')).join('+');
  if (text.includes('broken')) console.error('bad source'), process.exit(2);
  console.error('built ${dirname(entry)}');
  fs.mkdirSync('${dirname(entry)}', { recursive: true });
  fs.writeFileSync('${entry}', \`export const main = () => console.log('\${text}')\`);`;

/** A tiny fresh clone with the real set-up, and a link to the command, as npx makes. */
function clone() {
  const root = fs.realpathSync(newFolder());
  const has = (path) => fs.existsSync(join(root, path));
  const remove = (path) => fs.rmSync(join(root, path), { recursive: true });
  const write = (path, text = '') => {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), text);
  };
  const lock = (version) => {
    const packages = {
      'node_modules/tsx': { version },
      'node_modules/jest': { version, dev: true },
      [ESBUILD_BINARY]: { version, optional: true },
    };
    write('package-lock.json', JSON.stringify({ packages }));
  };
  const setup = fs.readdirSync('scripts/setup').map((name) => `scripts/setup/${name}`);
  for (const path of [...FIRST_TO_RUN, ...setup]) write(path, fs.readFileSync(path));
  write('package.json', '{ "type": "module" }');
  for (const [name, entry] of [
    ['command', 'dist/cli/main.js'],
    ['library', 'dist/lib/index.js'],
  ]) {
    write(`scripts/build/${name}.js`, build(entry));
    fs.symlinkSync(`${name}.js`, join(root, `scripts/build/${name}.ts`));
  }
  write('src/a.ts', 'a');
  write('src/b.ts', 'b');
  write('npm.cjs', NPM);
  lock('1');
  fs.symlinkSync('bin/battleslugs.js', join(root, 'link'));

  const PATH = folderOfPrograms({ npm: `#!/bin/sh\nexec "${process.execPath}" npm.cjs "$@"\n` });
  const start = (script = 'link', args = [], env = {}) =>
    spawnNode([join(root, script), ...args], { PATH, ...env });
  const run = async (...how) => {
    const running = start(...how);
    return `${await running.exit} ${running.err}${running.out}`;
  };
  return { root, has, remove, write, lock, start, run };
}

describeOnPosix('a clone', () => {
  const FIRST_PLAY = `0 ${FETCHED}built dist/cli\na+b\n`;

  test('fetches and builds only what each use needs', async () => {
    const { has, run } = clone();
    expect([await run(), has('node_modules/jest')]).toEqual([FIRST_PLAY, false]);
    expect(await run('scripts/prepare.js')).toBe(`0 ${FETCHED_ALL}`);
    expect(has('node_modules/jest')).toBe(true);
    expect(await run('scripts/prepare.js', ['--library'])).toBe('0 built dist/lib\n');
    expect(await run()).toBe('0 a+b\n');
  });

  test("does nothing while npx's own folder is half made", async () => {
    const { has, run } = clone();
    const npx = { npm_command: 'exec', npm_lifecycle_event: 'prepare' };
    expect(await run('scripts/prepare.js', ['--library'], npx)).toBe('0 ');
    expect([has('node_modules'), has('dist')]).toEqual([false, false]);
  });

  test('is built again after an edit, a deletion or a restored file', async () => {
    const { root, remove, write, run } = clone();
    await run();
    write('src/a.ts', 'A');
    expect(await run()).toBe('0 built dist/cli\nA+b\n');
    remove('src/b.ts');
    expect(await run()).toBe('0 built dist/cli\nA\n');
    write('src/a.ts', 'a');
    fs.utimesSync(join(root, 'src/a.ts'), 0, 0);
    expect(await run()).toBe('0 built dist/cli\na\n');
  });

  test('reports a fault in its sources, and neither fetches nor runs the old build', async () => {
    const { write, run } = clone();
    await run();
    write('src/a.ts', 'broken');
    expect(await run()).toBe(
      '1 bad source\nbattleslugs: The build failed, for the reason above.\n',
    );
  });

  test('follows the lock file to another version, and keeps the tools that it had', async () => {
    const { has, lock, run } = clone();
    await run('scripts/prepare.js');
    lock('2');
    expect(await run()).toBe(`0 ${FETCHED_ALL}built dist/cli\na+b\n`);
    expect(has('node_modules/jest')).toBe(true);
  });

  test.each([ESBUILD_BINARY, 'node_modules/.package-lock.json', 'node_modules/tsx/index.js'])(
    'fetches again if it lacks %s',
    async (path) => {
      const { remove, run } = clone();
      await run();
      [path, 'dist'].forEach(remove);
      expect(await run()).toBe(FIRST_PLAY);
    },
  );

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
    'stops npm on %s, and plays next time',
    async (signal) => {
      const { has, write, start, run } = clone();
      write('stall');
      const first = start();
      await until(() => has('stalled'));
      first.child.kill(signal);
      // npm shares the standard error, so this also waits for npm to end.
      expect(await first.exit).toBe(signal);
      expect(await run()).toBe(FIRST_PLAY);
    },
  );

  test('says why it cannot fetch, and plays once it can', async () => {
    const { root, remove, write, run } = clone();
    expect(await run('link', [], { PATH: root })).toBe(
      `1 ${FETCHED}battleslugs: npm is needed, but is not on the PATH.\n`,
    );
    write('offline');
    expect(await run()).toBe(
      `1 ${FETCHED}npm error network\nbattleslugs: The packages could not be fetched, for the reason above.\n`,
    );
    remove('offline');
    expect(await run()).toBe(FIRST_PLAY);
  });

  test('names a lock file that is damaged', async () => {
    const { write, run } = clone();
    write('package-lock.json', '<<<<<<< HEAD');
    expect(await run()).toMatch(/^1 battleslugs: package-lock.json is missing or damaged\..*\n$/);
  });

  test('runs its last build when started by its own path, as an installed package does', async () => {
    const { remove, write, run } = clone();
    expect(await run('bin/battleslugs.js')).toBe(FIRST_PLAY);
    write('src/a.ts', 'A');
    expect(await run('bin/battleslugs.js')).toBe('0 a+b\n');
    remove('scripts');
    expect(await run()).toBe('0 a+b\n');
  });
});

afterAll(stop);

test.each(FIRST_TO_RUN)('%s has no syntax that Node 12 lacks', async (path) => {
  const codeFor = async (target) =>
    (await transform(fs.readFileSync(path, 'utf8'), { target })).code;
  expect(await codeFor('node12.22')).toBe(await codeFor('esnext'));
});
