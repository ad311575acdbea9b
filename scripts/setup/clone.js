// The clone's files, and the programs that are run in it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, unlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'];

/** A step of the set-up that failed. The message is for the user. */
export class SetupError extends Error {}

/** @type {(path: string) => string} */
export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @type {(path: string) => boolean} */
export const exists = (path) => existsSync(fromRoot(path));

/** @type {(path: string) => string} */
export const readIfPresent = (path) => (exists(path) ? readFileSync(fromRoot(path), 'utf8') : '');

/** @type {(path: string) => void} */
export function deleteIfPresent(path) {
  if (exists(path)) unlinkSync(fromRoot(path));
}

/**
 * Runs a program to its end. A signal that stops this process kills the program first: left to
 * itself, an interrupted npm goes on fetching, and then deletes what the next run has fetched.
 *
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @returns {Promise<{ status: number | null, errors: string }>} `errors` is a piped standard error.
 */
export async function run(program, args, options) {
  const child = spawn(program, args, { cwd: fromRoot('.'), ...options });
  let errors = '';
  child.stderr?.setEncoding('utf8').on('data', (text) => (errors += text));

  /** @type {(signal: NodeJS.Signals) => void} */
  const stop = (signal) => {
    child.kill('SIGKILL');
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    const [status] = await once(child, 'close');
    return { status, errors };
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    throw code === 'ENOENT'
      ? new SetupError(`${program} is needed, but is not on the PATH.`)
      : error;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
