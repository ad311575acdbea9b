import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { transform } from 'esbuild';
import { newFolder } from '../support/fake-system.js';

const FIRST_TO_RUN = ['bin/battleslugs.js', 'bin/node-version.js', 'scripts/prepare.js'];

/** Stands in for the build. The command that it makes prints the sources, as they were. */
const BUILD = `
  import * as fs from 'node:fs';
  const text = fs.readdirSync('src').map((name) => fs.readFileSync('src/' + name, 'utf8')).join('+');
  if (text.includes('broken')) process.exit(1);
  console.log('built');
  fs.mkdirSync('dist/cli', { recursive: true });
  fs.writeFileSync('dist/cli/main.js', \`export const main = () => console.log('\${text}')\`);`;

/** A tiny clone with the real bin/ and prepare script, and a link to the command, as npx makes. */
function clone() {
  const root = newFolder();
  const write = (path, text) => {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), text);
  };
  const lock = (version) =>
    write(
      'package-lock.json',
      JSON.stringify({
        packages: { '': { devDependencies: { tsx: version } }, 'node_modules/tsx': { version } },
      }),
    );
  for (const path of FIRST_TO_RUN) write(path, fs.readFileSync(path));
  write('package.json', '{ "type": "module" }');
  write('node_modules/tsx/package.json', '{ "version": "1" }');
  write('node_modules/tsx/index.js', '');
  write('scripts/build/main.js', BUILD);
  fs.symlinkSync('main.js', join(root, 'scripts/build/main.ts'));
  write('src/a.ts', 'a');
  write('src/b.ts', 'b');
  lock('1');
  fs.symlinkSync('bin/battleslugs.js', join(root, 'link'));
  const start = () => {
    // With no PATH there is no npm, so nothing is ever fetched.
    const options = { encoding: 'utf8', env: { PATH: root } };
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, 'link')], options);
    return `${status} ${stderr}${stdout}`;
  };
  return { root, write, lock, start };
}

const onUnix = process.platform === 'win32' ? test.skip : test;

onUnix('a clone is built again after an edit, a deletion or a restored file, and only then', () => {
  const { root, write, start } = clone();
  expect([start(), start()]).toEqual(['0 built\na+b\n', '0 a+b\n']);
  write('src/a.ts', 'A');
  expect(start()).toBe('0 built\nA+b\n');
  fs.unlinkSync(join(root, 'src/b.ts'));
  expect(start()).toBe('0 built\nA\n');
  write('src/a.ts', 'a');
  fs.utimesSync(join(root, 'src/a.ts'), 0, 0);
  expect([start(), start()]).toEqual(['0 built\na\n', '0 a\n']);
});

onUnix('a build that fails says so, and the old one is not run instead', () => {
  const { write, start } = clone();
  start();
  write('src/a.ts', 'broken');
  expect(start()).toBe('1 battleslugs: The build failed, for the reason above.\n');
});

onUnix('dependencies are fetched again when the lock file names another version', () => {
  const { lock, start } = clone();
  lock('2');
  expect(start()).toMatch(/^1 Fetching the dependencies\.\n.*\n.*could not be fetched\.\n$/);
});

onUnix('an installed package, which has no scripts, runs as it is', () => {
  const { root, write, start } = clone();
  start();
  fs.unlinkSync(join(root, 'scripts/prepare.js'));
  write('src/a.ts', 'A');
  expect(start()).toBe('0 a+b\n');
});

test.each(FIRST_TO_RUN)('%s has no syntax that Node 12 lacks', async (path) => {
  const codeFor = async (target) =>
    (await transform(fs.readFileSync(path, 'utf8'), { target })).code;
  expect(await codeFor('node12.22')).toBe(await codeFor('esnext'));
});
