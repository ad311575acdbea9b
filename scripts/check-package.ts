// Meets the package as its users do: plays in a fresh copy of the checkout, then installs it
// elsewhere, plays a whole game, and compiles and runs the example in docs/library.md.
// It installs the `npm pack` tarball, or with --git the last commit by a local git URL.
import assert from 'node:assert/strict';
import { execSync, type ExecSyncOptions } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from './paths.js';
import { WHOLE_GAME } from './whole-game.js';

const SHIPS = `
import { Alignment, Battleship, Cruiser, chooseShot, type Ship, type Shot } from 'battleslugs';

const target: Ship = new Cruiser('Swift', 6, 8, Alignment.Them);
new Battleship('Resolute', 0, 0, Alignment.Us).attack(target);
const shots: Shot[] = [{ cell: 'B7', result: 'hit' }];
console.log(target.status(), chooseShot('hard', shots, 1));
`;

const project = mkdtempSync(join(tmpdir(), 'battleslugs-package-'));
// npm 12 refuses a git URL unless it is allowed, and older ones do not know the flag.
const env = {
  ...process.env,
  BATTLESLUGS_HOME: join(project, 'home'),
  npm_config_allow_git: 'all',
};
const run = (command: string, options?: ExecSyncOptions): string =>
  execSync(command, { cwd: project, env, ...options, encoding: 'utf8' });

function source(): string {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(fromRoot('.')).href}`;
  run(`npm pack --silent --pack-destination "${project}"`, { cwd: fromRoot('.') });
  return `./${readdirSync(project).find((name) => name.endsWith('.tgz'))!}`;
}

function checkFirstRun(): void {
  const clone = join(project, 'clone');
  const files = run('git ls-files -z --cached --others --exclude-standard', { cwd: fromRoot('.') });
  for (const file of files.split('\0').filter((path) => path && existsSync(fromRoot(path))))
    cpSync(fromRoot(file), join(clone, file));

  // A user's settings may omit optional packages, of which esbuild's binary is one.
  const settings = { npm_config_cache: join(project, 'cache'), npm_config_omit: 'optional' };
  checkGame({ cwd: clone, env: { ...env, ...settings } });
  assert.ok(!existsSync(join(clone, 'node_modules/jest')), 'Playing fetched the tools.');
}

function checkGame(options?: ExecSyncOptions): void {
  const play = 'npx battleslugs play --computer hard --seed 1';
  assert.match(run(play, { ...options, input: WHOLE_GAME }), /^Computer wins!$/m);
}

function checkLibrary(): void {
  const page = readFileSync(join(project, 'node_modules/battleslugs/docs/library.md'), 'utf8');
  const example = /^```ts$(.+?)^```$/ms.exec(page)?.[1];
  assert.ok(example, 'docs/library.md has no example.');
  writeFileSync(join(project, 'example.ts'), example);
  writeFileSync(join(project, 'ships.ts'), SHIPS);
  const tsc = `node "${fromRoot('node_modules/typescript/bin/tsc')}"`;
  run(`${tsc} --strict --noUncheckedIndexedAccess --module nodenext example.ts ships.ts`, {
    stdio: 'inherit',
  });
  assert.equal(run('node example.js'), 'Hard won.\n');
  assert.match(
    run('node ships.js'),
    /^Swift\ntype: Cruiser\nhealth: 30\nlocation: \(6, 8\) [A-L]\d+\n$/,
  );
}

function deadLinksIn(page: string): string[] {
  const links = readFileSync(page, 'utf8').matchAll(/\]\((?!\w+:)([^)#]+)/g);
  return Array.from(links, ([, path]) => path!).filter(
    (path) => !existsSync(join(dirname(page), path)),
  );
}

try {
  checkFirstRun();
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(`npm install --engine-strict --no-audit --no-fund "${source()}"`);
  const notices = join(project, 'node_modules/battleslugs/dist/THIRD-PARTY-NOTICES.txt');
  assert.match(readFileSync(notices, 'utf8'), /^commander [\d.]+ \(MIT\)$/m);
  assert.ok(existsSync(join(project, 'node_modules/battleslugs/CHANGELOG.md')));
  assert.deepEqual(deadLinksIn(join(project, 'node_modules/battleslugs/README.md')), []);
  for (const tool of ['esbuild', 'tsx', 'typescript'])
    assert.ok(!existsSync(join(project, 'node_modules', tool)), `The package brought ${tool}.`);

  checkGame();
  assert.match(run('npx battleslugs trekwars demo'), /^type: Battleship$/m);
  assert.match(run('npx battleslugs trekwars missions'), /First Command/);

  checkLibrary();
  console.log('A clone plays, and the package installs, plays and imports.');
} finally {
  rmSync(project, { recursive: true, force: true });
}
