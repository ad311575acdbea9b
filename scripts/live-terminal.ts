import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn, type IPty } from '@lydell/node-pty';
import { fromRoot } from './paths.js';

export const BIN = fromRoot('bin/battleslugs.js');

const TIMEOUT_MS = 20_000;

const scratch = mkdtempSync(join(tmpdir(), 'battleslugs-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export interface WindowSize {
  readonly cols: number;
  readonly rows: number;
}

export const SMALL_WINDOW: WindowSize = { cols: 80, rows: 24 };

export function newHome(): string {
  return mkdtempSync(join(scratch, 'home-'));
}

/** A minimal environment, so that no variable such as NO_COLOR changes what is measured. */
export function environment(home = newHome()): NodeJS.ProcessEnv {
  return {
    PATH: process.env.PATH,
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    BATTLESLUGS_HOME: home,
  };
}

/** Node on a real pseudo-terminal. */
export class LiveTerminal {
  readonly exit: Promise<unknown>;
  readonly #child: IPty;
  #output = '';
  #onOutput: ((text: string) => void) | undefined;

  constructor(args: readonly string[], home?: string, size = SMALL_WINDOW) {
    this.#child = spawn(process.execPath, [...args], { ...size, env: environment(home) });
    this.exit = new Promise((resolve) => this.#child.onExit(resolve));
    this.#child.onData((text) => {
      this.#output += text;
      this.#onOutput?.(text);
    });
  }

  get pid(): number {
    return this.#child.pid;
  }

  get output(): string {
    return this.#output;
  }

  /** Types some keys, and returns the output that follows as soon as it contains `wanted`. */
  exchange(keys: string, wanted: string | RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      let answer = '';
      const timeout = setTimeout(() => {
        const latest = JSON.stringify(this.#output.slice(-300));
        reject(new Error(`The game did not write "${String(wanted)}" in: ${latest}`));
      }, TIMEOUT_MS);
      this.#onOutput = (text): void => {
        answer += text;
        if (!(typeof wanted === 'string' ? answer.includes(wanted) : wanted.test(answer))) return;
        clearTimeout(timeout);
        this.#onOutput = undefined;
        resolve(answer);
      };
      if (keys) this.#child.write(keys);
    });
  }

  stop(): Promise<unknown> {
    this.#child.write('\x03');
    return this.exit;
  }
}
