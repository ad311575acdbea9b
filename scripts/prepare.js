// Makes a clone runnable: installs the dependencies and builds dist/, each only if it is out of date.
// npm runs this for an install from git, and bin/battleslugs.js runs it for `npx battleslugs`.
// It is plain JavaScript that imports no package, because none may be installed yet.
// Node 12 must be able to parse it, so it has no `?.`.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { NODE_COMPLAINT } from '../bin/node-version.js';

/** Lists the sources that the present build was made from. */
const BUILD_RECORD = 'dist/.sources';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const read = (path) => (existsSync(fromRoot(path)) ? readFileSync(fromRoot(path), 'utf8') : '');

function fail(reason) {
  console.error(`battleslugs: ${reason}`);
  // npx hides the output of its own run of this script. Going on lets the command run it again, aloud.
  const { npm_command: npm, npm_lifecycle_event: event } = process.env;
  process.exit(npm === 'exec' && event === 'prepare' ? 0 : 1);
}

/** The output goes to standard error, so that it cannot mix with what a script reads. */
function runOrExit(failure, command, args, shell = false) {
  const stdio = ['ignore', process.stderr, process.stderr];
  if (spawnSync(command, args, { cwd: fromRoot('.'), stdio, shell }).status !== 0) fail(failure);
}

/** Whether each direct dependency is installed at the version in the lock file. */
function hasDependencies() {
  const { packages } = JSON.parse(read('package-lock.json'));
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = JSON.parse(read(`node_modules/${name}/package.json`) || '{}');
    return installed.version === packages[`node_modules/${name}`].version;
  });
}

/** Each source's path, size and time. The list changes if one is edited, added or deleted. */
function listSources() {
  const inFolders = ['src', 'scripts/build'].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true }).map((path) => `${folder}/${path}`),
  );
  return [...inFolders, 'package.json', 'package-lock.json', 'tsconfig.json']
    .filter((path) => /\.(?:ts|json)$/.test(path))
    .map((path) => {
      const { size, mtimeMs } = statSync(fromRoot(path), { throwIfNoEntry: false }) || {};
      return `${path} ${size} ${mtimeMs}\n`;
    })
    .join('');
}

if (NODE_COMPLAINT) fail(NODE_COMPLAINT);

if (!hasDependencies()) {
  console.error('Fetching the dependencies.');
  // The flags undo those of an outer npm command, which reach this one through the environment.
  const flags = '--ignore-scripts --include=dev --global=false --dry-run=false --prefix=.';
  const install = `npm ci ${flags} --no-audit --no-fund --loglevel=error`;
  runOrExit('The dependencies could not be fetched.', install, [], true);
}

// The sources are listed before the build, so that an edit made during it is noticed next time.
const sources = listSources();
if (sources !== read(BUILD_RECORD) || !existsSync(fromRoot('dist/cli/main.js'))) {
  if (process.stderr.isTTY) console.error('Building Battleslugs.');
  const build = ['--import', 'tsx', 'scripts/build/main.ts'];
  runOrExit('The build failed, for the reason above.', process.execPath, build);
  writeFileSync(fromRoot(BUILD_RECORD), sources);
}
