import { stripVTControlCharacters } from 'node:util';
import { Emulator, hover, KEY } from '../support/emulator.js';
import { FakeSystem } from '../support/fake-system.js';
import { until } from '../support/until.js';
import { startProgram } from './program.js';

const isBusy = () =>
  process.getActiveResourcesInfo().some((kind) => /^Immediate|^FSReq/.test(kind));

/** Waits until no program has anything to do but wait for a key, a timer or a socket. */
export async function settle() {
  for (let quiet = 0; quiet < 2; quiet = isBusy() ? 0 : quiet + 1) {
    await new Promise((resolve) => setImmediate(resolve));
    // The immediate that woke this loop is listed until its turn is over.
    await new Promise((resolve) => process.nextTick(resolve));
  }
}

const inOneLine = (text) => text.replace(/[│\s]+/g, ' ');

/** One run of the program, in plain mode or on the full screen, as its player sees it. */
export class Window {
  /** What the ledger knows of each game that was opened here. */
  sittings = [];
  /** The one of those that is on show. */
  sitting;
  /** A game that the program has just opened. */
  opened;
  isClosed = false;
  #screen;
  #news = '';

  constructor(world, folder, args, isFullScreen) {
    Object.assign(this, { world, folder, isFullScreen, number: ++world.windowsOpened });
    const system = (this.system = new FakeSystem([...args, '--no-color'], { home: folder.path }));
    if (isFullScreen) {
      system.becomeTerminal(80, 24);
      this.#screen = new Emulator(80, 24);
      system.stdout.on('text', (text) => this.#screen.writeNow(text));
    }
    for (const stream of [system.stdout, system.stderr])
      stream.on('text', (text) => (this.#news += text));
    system.on('game', (opened) => (this.opened = opened));
    void startProgram(system, world.clock).finally(() => (this.isClosed = true));
  }

  /** All that was printed or painted since `forget`. */
  get news() {
    return inOneLine(stripVTControlCharacters(this.#news.replaceAll('\x1b[', ' \x1b[')));
  }

  /** What is on the screen or, in plain mode, the answer to the last command. */
  get page() {
    return this.#screen?.text ?? this.#news;
  }

  /** The sentences of a result. On the full screen, those of a card are in a column of their own. */
  get result() {
    const column = this.page.includes('Your card') ? this.#screen.find('Your card').x - 3 : 0;
    const lines = this.page.split('\n').map((line) => line.slice(column));
    return inOneLine(lines.join(' '));
  }

  get isInMenu() {
    return !this.isClosed && this.page.includes('Battleships, with slugs and salt.');
  }

  get isPaused() {
    return /Paused|This ends the puzzle/.test(this.page);
  }

  forget() {
    this.#news = '';
  }

  async send(text) {
    this.system.stdin.write(text);
    await settle();
  }

  /** Each key comes after a pause, so that none is taken for an accident. */
  async press(...keys) {
    for (const key of keys) {
      await this.world.pass(1);
      await this.send(key);
      if (key === KEY.escape) await this.world.pass(0);
    }
  }

  async choose(...labels) {
    for (const label of labels) {
      const line = this.#screen.lines.find((each) => RegExp(`^ {3}[▶ ] ${label}`).test(each));
      if (!line) throw new Error(`No "${label}" in:\n${this.page}`);
      await this.send(hover(this.#screen.find(line.trim())));
      await this.press(KEY.enter);
    }
  }

  closes() {
    return until(
      () => this.isClosed,
      () => `The window did not close:\n${this.page}`,
    );
  }

  /** Waits for something that comes over a socket. */
  async hears(pattern) {
    await until(
      () => pattern.test(this.news) || pattern.test(this.page),
      () => `Wanted ${pattern} in:\n${this.page}`,
    );
    await settle();
  }
}
