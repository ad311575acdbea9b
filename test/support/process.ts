import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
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

/** Tells `until` of a process for as long as it runs. */
function watched(exit) {
  runningProcesses.add(exit);
  return exit.finally(() => runningProcesses.delete(exit));
}

/** The built command as a real process, on pipes. */
export function spawnPiped(args, home) {
  const child = spawn(process.execPath, [BIN, ...args], { env: environment(home) });
  const running = {
    child,
    home,
    out: '',
    err: '',
    exit: watched(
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
