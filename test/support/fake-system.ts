import { afterAll } from '@jest/globals';
import { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';

const scratch = mkdtempSync(join(tmpdir(), 'battleslugs-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'home-'));

class Recorder extends Writable {
  text = '';

  _write(chunk, _encoding, done) {
    this.text += chunk;
    this.emit('text', String(chunk));
    done();
  }
}

/** Stands in for `process`, so that the whole program can run inside a test. */
export class FakeSystem extends EventEmitter {
  stdin = new PassThrough();
  stdout = new Recorder();
  stderr = new Recorder();
  platform = 'linux';
  pid = 4321;
  signalsSent = [];
  clipboard = [];
  writeClipboard = async (text) => void this.clipboard.push(text);

  constructor(args, { home = newFolder(), env = {} } = {}) {
    super();
    this.argv = ['node', 'battleslugs', ...args];
    this.env = { BATTLESLUGS_HOME: home, TERM: 'xterm-256color', ...env };
    this.colourSupport = { level: env.COLORTERM === 'truecolor' ? 3 : 2 };
  }

  becomeTerminal(columns, rows) {
    Object.assign(this.stdout, { isTTY: true, columns, rows });
    Object.assign(this.stdin, { isTTY: true, setRawMode: (raw) => (this.stdin.isRaw = raw) });
  }

  kill(_pid, signal) {
    this.signalsSent.push({ signal, wasRaw: this.stdin.isRaw });
  }
}
