// Fetches packages at the versions in the lock file: those that build the game, or all of them.
import { deleteIfPresent, exists, readIfPresent, run, SetupError } from './clone.js';

/** npm writes this last, so it is missing after an install that was cut short. */
const INSTALL_RECORD = 'node_modules/.package-lock.json';

/** npm calls this optional, but nothing builds without it. */
const ESBUILD_BINARY = `node_modules/@esbuild/${process.platform}-${process.arch}`;

/** These undo the user's settings, and an outer npm's, which reach this one in the environment. */
const NPM_FLAGS = [
  ...['--prefix=.', '--global=false', '--dry-run=false', '--ignore-scripts'],
  ...['--include=optional', '--include=peer', `--os=${process.platform}`, `--cpu=${process.arch}`],
  // Its spinner would leave the cursor hidden if it were killed.
  ...['--no-progress', '--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error'],
];

/** @typedef {'link' | 'dev' | 'optional' | 'devOptional'} Flag */
/** @typedef {{ version?: string } & Partial<Record<Flag, true>>} LockEntry */

/** @type {(lockFile: string) => Record<string, LockEntry>} */
function packagesIn(lockFile) {
  try {
    return JSON.parse(readIfPresent(lockFile)).packages;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (lockFile === INSTALL_RECORD) return {};
    throw new SetupError(`${lockFile} is missing or damaged. Restore it from git.`);
  }
}

/** @type {(path: string, entry: LockEntry, withTools: boolean) => boolean} */
function isRequired(path, { link, dev, optional, devOptional }, withTools) {
  if (path === ESBUILD_BINARY) return true;
  const isFetched = path.startsWith('node_modules/') && !link;
  return isFetched && !optional && !devOptional && (withTools || !dev);
}

/** @type {(withTools: boolean) => boolean} */
export function hasPackages(withTools) {
  const installed = packagesIn(INSTALL_RECORD);
  return Object.entries(packagesIn('package-lock.json'))
    .filter(([path, entry]) => isRequired(path, entry, withTools))
    .every(([path, { version }]) => installed[path]?.version === version && exists(path));
}

/** @type {(withTools: boolean) => Promise<void>} */
export async function fetchPackages(withTools) {
  // `npm ci` empties node_modules, and playing must not cost a developer their tools.
  const isAll = withTools || Object.values(packagesIn(INSTALL_RECORD)).some(({ dev }) => dev);
  console.error(`Fetching the packages that the game${isAll ? ' and its tests need' : ' needs'}.`);
  deleteIfPresent(INSTALL_RECORD);

  // Ignoring peers lets npm 11 leave out TypeScript, an optional peer that outweighs all the rest.
  const scope = isAll ? ['--include=dev'] : ['--omit=dev', '--legacy-peer-deps'];
  const args = ['ci', ...scope, ...NPM_FLAGS];
  /** @type {import('node:child_process').StdioOptions} */
  const stdio = ['ignore', 'ignore', 'inherit'];
  // On Windows npm is a batch file, which only a shell can run.
  const { status } = await (process.platform === 'win32'
    ? run(`npm ${args.join(' ')}`, [], { stdio, shell: true })
    : run('npm', args, { stdio }));
  if (status !== 0)
    throw new SetupError('The packages could not be fetched, for the reason above.');
}
