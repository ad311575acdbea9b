// Runs the scripts in scripts/build, and records the sources that each output was made from.
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { deleteIfPresent, exists, fromRoot, readIfPresent, run } from './clone.js';

/** @typedef {{ title: string, script: string, entry: string, record: string }} Build */

/** @type {Build} */
export const COMMAND = {
  title: 'Battleslugs',
  script: 'scripts/build/command.ts',
  entry: 'dist/cli/main.js',
  record: 'dist/cli/.sources',
};

/** @type {Build} */
export const LIBRARY = {
  title: 'the library',
  script: 'scripts/build/library.ts',
  entry: 'dist/lib/index.js',
  record: 'dist/lib/.sources',
};

/** A build script's exit status when the fault is in the sources, and not in a package. */
export const SOURCE_FAULT = 2;

/**
 * Each source's path, size and time. The list changes if one is edited, added or deleted.
 * @type {() => string}
 */
function listSources() {
  const inFolders = ['src', 'scripts/build'].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true }).map((path) => `${folder}/${path}`),
  );
  return [...inFolders, 'package.json', 'package-lock.json', 'tsconfig.json']
    .filter((path) => /\.(?:ts|json)$/.test(path))
    .map((path) => {
      const stats = statSync(fromRoot(path), { throwIfNoEntry: false });
      return `${path} ${stats?.size} ${stats?.mtimeMs}\n`;
    })
    .join('');
}

/** @type {(build: Build) => boolean} */
export const isCurrent = ({ entry, record }) =>
  exists(entry) && readIfPresent(record) === listSources();

/** @type {(build: Build) => ReturnType<typeof run>} */
export async function runBuild({ title, script, record }) {
  if (process.stderr.isTTY) console.error(`Building ${title}.`);
  // The sources are listed before the build, so that an edit made during it is noticed next time.
  const sources = listSources();
  deleteIfPresent(record);
  const outcome = await run(process.execPath, ['--import', 'tsx', script], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (outcome.status === 0) writeFileSync(fromRoot(record), sources);
  return outcome;
}
