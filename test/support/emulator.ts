import xterm from '@xterm/headless';
import { until } from './until.js';

export const KEY = {
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  delete: '\x1b[3~',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  ctrlC: '\x03',
  ctrlD: '\x04',
  ctrlL: '\x0c',
  ctrlZ: '\x1a',
  /** Not a key: `Launched` lets a second go by here, so that the next key is no double press. */
  pause: '\ue000',
};

const mouse = (button, { x, y }, end) => `\x1b[<${button};${x + 1};${y + 1}${end}`;
const dragWith =
  (button) =>
  (...path) =>
    mouse(button, path[0], 'M') +
    path
      .slice(1)
      .map((at) => mouse(button + 32, at, 'M'))
      .join('') +
    mouse(button, path.at(-1), 'm');
export const drag = dragWith(0);
export const rightDrag = dragWith(2);
export const click = (at) => mouse(0, at, 'M') + mouse(0, at, 'm');
export const rightClick = (at) => mouse(2, at, 'M') + mouse(2, at, 'm');
export const paste = (text) => `\x1b[200~${text}\x1b[201~`;
export const hover = (at) => mouse(35, at, 'M');

const matches = (text, wanted) =>
  typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);

/** A terminal emulator: bytes in, the screen as a player sees it out. */
export class Emulator {
  constructor(cols, rows) {
    this.xterm = new xterm.Terminal({ cols, rows, allowProposedApi: true, convertEol: true });
  }

  write(text) {
    this.xterm.write(text);
  }

  /** Unlike `write`, this needs no `flush`, which waits for a timer. */
  writeNow(text) {
    this.xterm._core._writeBuffer.writeSync(text);
  }

  flush() {
    return new Promise((resolve) => this.xterm.write('', resolve));
  }

  /** Scrollback included. */
  get lines() {
    const buffer = this.xterm.buffer.active;
    return Array.from({ length: buffer.length }, (_, y) =>
      buffer.getLine(y).translateToString(true).trimEnd(),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  charAt({ x, y }) {
    return this.xterm.buffer.active.getLine(y).getCell(x).getChars();
  }

  find(text) {
    const y = this.lines.findLastIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No "${text}" in:\n${this.text}`);
    return { x: this.lines[y].indexOf(text), y };
  }

  /** Waits for some text or pattern, and returns the whole screen. */
  async sees(wanted) {
    await this.#until(() => matches(this.text, wanted), `Wanted ${wanted}`);
    return this.text;
  }

  async loses(unwanted) {
    await this.#until(() => !matches(this.text, unwanted), `Did not want ${unwanted}`);
    return this.text;
  }

  #until(check, what) {
    return until(
      () => this.flush().then(check),
      () => `${what} in:\n${this.text}`,
    );
  }
}
