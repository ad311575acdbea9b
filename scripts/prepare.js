// Makes a checkout runnable: fetches the build tools if they are missing, and builds if needed.
// npm runs this for `npx battleslugs` in a clone, and for an install from git, without fetching them.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const options = { cwd: fromRoot('.'), stdio: ['ignore', process.stderr, process.stderr] };

function modified(path) {
  return statSync(fromRoot(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

if (!existsSync(fromRoot('node_modules/tsx'))) {
  console.error('Fetching the dependencies, once.');
  // The flags undo those of an outer npm command, which reach this one through the environment.
  const flags = '--ignore-scripts --include=dev --global=false --dry-run=false --prefix=.';
  execSync(`npm ci ${flags} --no-audit --no-fund --loglevel=error`, options);
}

const sources = ['src', 'scripts/build'].flatMap((folder) =>
  readdirSync(fromRoot(folder), { recursive: true }).map((path) => `${folder}/${path}`),
);
const inputs = [...sources, 'package-lock.json', 'tsconfig.json'];
if (Math.max(...inputs.map(modified)) > modified('dist/cli/main.js')) {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build/main.ts'], options);
}
