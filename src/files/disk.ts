// Changes files safely. `updateFile` is an atomic compare-and-swap with optimistic retries: it
// takes a function from a file's text to its next text, and no crash or second process can leave
// the file half written or make it lose an update.
import { randomUUID } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmdirSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { FileError, readTextOnce } from './json-file.js';
import { codeOf, retryChange } from './locks.js';

const MOST_ATTEMPTS = 100;
const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;

/** Whether the operating system refused something, as opposed to the program going wrong. */
export function isSystemError(error: unknown, ...codes: string[]): error is NodeJS.ErrnoException {
  const { code, syscall } = Object(error) as NodeJS.ErrnoException;
  return codes.length > 0 ? codes.includes(String(code)) : syscall !== undefined;
}

/** Avoids `rmSync`, which does nothing to a non-ASCII path on Windows in Node 24.0 to 24.13. */
export function deleteFile(file: string): void {
  retryChange(file, () => unlinkSync(file));
}

/** Avoids `recursive`, with which Node reports a read-only disk or a full quota as ENOENT. */
export function makeFolder(path: string): void {
  if (dirname(path) !== path && !existsSync(dirname(path))) makeFolder(dirname(path));
  try {
    mkdirSync(path, PRIVATE_FOLDER);
  } catch (error) {
    if (!isSystemError(error, 'EEXIST')) throw error;
  }
}

/** The file that a symbolic link leads to, even if it does not exist yet. Any other path is kept. */
export function followLink(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  try {
    return realpathSync(path);
  } catch (error) {
    if (!isSystemError(error, 'ENOENT')) throw error;
    return followLink(resolve(realpathSync(dirname(path)), readlinkSync(path)));
  }
}

/**
 * Replaces the file with a draft, if `isUnchanged` still holds once the draft is on disk.
 *
 * Each writer puts its draft in the folder FILE.drafts and deletes every other draft there before
 * it checks the file. Of two writers that overlap, at least one therefore sees the other's change
 * or loses its own draft, which throws ENOENT. Unlike a lock, nothing that a killed process leaves
 * behind can hold up the next writer.
 */
function swapIn(file: string, text: string, isUnchanged: () => boolean): boolean {
  const folder = `${file}.drafts`;
  const draft = join(folder, `${randomUUID()}.draft`);
  makeFolder(folder);
  try {
    writeFileSync(draft, text, { mode: PRIVATE_FILE, flush: true });
    for (const name of readdirSync(folder))
      if (join(folder, name) !== draft) unlinkSync(join(folder, name));
    if (!isUnchanged()) return false;
    renameSync(draft, file);
    return true;
  } finally {
    tidyUp(folder, draft);
  }
}

function tidyUp(folder: string, draft: string): void {
  try {
    if (existsSync(draft)) unlinkSync(draft);
    rmdirSync(folder);
  } catch (error) {
    // Another writer is using the folder, or the disk refuses. The next write clears what is left.
    if (!isSystemError(error)) throw error;
  }
}

/** From a file's text (undefined if there is no file) to its next (undefined to leave it alone). */
type Edit = (text: string | undefined) => string | undefined;

/**
 * @param edit is called again if another process writes in between, or if the file is locked.
 * @returns the text that was written, if any.
 */
export function updateFile(path: string, maxBytes: number, edit: Edit): string | undefined {
  return retryChange(path, () => compareAndSwap(path, maxBytes, edit));
}

function compareAndSwap(path: string, maxBytes: number, edit: Edit): string | undefined {
  for (let attempt = 1; ; attempt++) {
    const before = readIfPresent(path, maxBytes);
    const text = edit(before);
    if (text === undefined) return undefined;
    // A file that was written past the limit could never be read again.
    if (Buffer.byteLength(text) > maxBytes)
      throw new FileError(path, `it would be larger than the limit of ${maxBytes / 1024} KB.`);
    try {
      if (swapIn(followLink(path), text, () => readIfPresent(path, maxBytes) === before))
        return text;
    } catch (error) {
      if (!isSystemError(error, 'ENOENT') || attempt >= MOST_ATTEMPTS) throw error;
    }
  }
}

/** Does not ask `existsSync` first, to which a locked file seems to be missing. */
export function readIfPresent(path: string, maxBytes: number): string | undefined {
  try {
    return readTextOnce(path, maxBytes);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(String(codeOf(error)))) return undefined;
    throw error;
  }
}
