import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach } from '@jest/globals';
import pty from '@lydell/node-pty';
import { Emulator } from './emulator.js';
import { IS_WINDOWS } from './platform.js';
import { runningProcesses, until } from './until.js';

export const BIN = fileURLToPath(new URL('../../bin/battleslugs.js', import.meta.url));

export const environment = (home) => ({
  PATH: process.env.PATH,
  // Without this, Node on Windows can open no socket and draw no random number.
  ...(IS_WINDOWS && { SystemRoot: process.env.SystemRoot }),
  TERM: 'xterm-256color',
  LANG: 'C.UTF-8',
  BATTLESLUGS_HOME: home,
});

const cleanUps = [];

// A test that fails halfway must leave no process behind.
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** Kills a process, and on POSIX the group that it leads, so that its children go too. */
function killGroup(pid) {
  try {
    process.kill(IS_WINDOWS ? pid : -pid, 'SIGKILL');
  } catch (error) {
    // macOS says EPERM of a group whose members have all died.
    if (!['ESRCH', 'EPERM'].includes(error.code)) throw error;
  }
}

/** Tells `until` of a process for as long as it runs, and ends it with the test. */
function watched({ pid }, exit) {
  runningProcesses.add(exit);
  cleanUps.push(() => {
    // Windows soon gives a finished process's id to another.
    if (!IS_WINDOWS || runningProcesses.has(exit)) killGroup(pid);
    return exit;
  });
  return exit.finally(() => runningProcesses.delete(exit));
}

/**
 * A folder of scripts, by name, to put on the PATH. It is not among the temporary files, since
 * Docker and hardened systems let nothing be run from there.
 */
export function folderOfPrograms(scripts) {
  const cache = resolve('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'programs-'));
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  return folder;
}

/** The built command as a real process, on pipes. */
export function spawnPiped(args, home) {
  return Object.assign(spawnNode([BIN, ...args], environment(home)), { home });
}

export function spawnNode(args, env) {
  const child = spawn(process.execPath, args, { env, detached: !IS_WINDOWS });
  const running = {
    child,
    out: '',
    err: '',
    exit: watched(
      child,
      new Promise((resolve) => child.on('close', (status, signal) => resolve(status ?? signal))),
    ),
    send: (...lines) => child.stdin.write(`${lines.join('\n')}\n`),
    says: (text) =>
      until(
        () => running.out.includes(text),
        () => `Wanted ${text} in:\n${running.out}${running.err}`,
      ).then(() => running.out),
  };
  child.stdin.on('error', () => undefined);
  child.stdout.setEncoding('utf8').on('data', (text) => (running.out += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (running.err += text));
  return running;
}

/** A real program on a real pseudo-terminal. */
export class OnPty extends Emulator {
  constructor(program, args, env) {
    super(80, 24);
    this.child = pty.spawn(program, args, { cols: 80, rows: 24, env });
    this.child.onData((text) => this.write(text));
    this.exit = watched(
      this.child,
      new Promise((resolve) =>
        this.child.onExit(({ exitCode, signal }) =>
          resolve(signal ? `signal ${signal}` : exitCode),
        ),
      ),
    );
  }

  type(...keys) {
    this.child.write(keys.join(''));
    return this;
  }
}
