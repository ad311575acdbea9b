import { mkdtempSync, rmSync } from 'node:fs';
import { clearTimeout, setTimeout } from 'node:timers';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pty from '@lydell/node-pty';
import { fromRoot } from './paths.js';

export const BIN = fromRoot('bin/battleslugs.js');

const PATIENCE_MS = 20_000;

const scratch = mkdtempSync(join(tmpdir(), 'battleslugs-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newHome = () => mkdtempSync(join(scratch, 'home-'));

/** Bare, so that nothing such as NODE_EXTRA_CA_CERTS or NO_COLOR changes what is measured. */
export function environment(home = newHome()) {
  return {
    PATH: process.env.PATH,
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    BATTLESLUGS_HOME: home,
  };
}

/** Node on a real 80×24 pseudo-terminal. */
export class LiveTerminal {
  output = '';
  #onOutput;

  constructor(args, home) {
    this.child = pty.spawn(process.execPath, args, { cols: 80, rows: 24, env: environment(home) });
    this.exit = new Promise((resolve) => this.child.onExit(resolve));
    this.child.onData((text) => {
      this.output += text;
      this.#onOutput?.();
    });
  }

  /** Types some keys, and settles as soon as the text has been written in answer. */
  exchange(keys, text) {
    const from = this.output.length;
    return new Promise((resolve, reject) => {
      const giveUp = () =>
        reject(
          new Error(
            `The game did not write "${text}" in: ${JSON.stringify(this.output.slice(-300))}`,
          ),
        );
      const patience = setTimeout(giveUp, PATIENCE_MS);
      this.#onOutput = () => {
        if (!this.output.includes(text, from)) return;
        clearTimeout(patience);
        resolve();
      };
      if (keys) this.child.write(keys);
    });
  }

  stop() {
    this.child.write('\x03');
    return this.exit;
  }
}
