import { createInterface, emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { printable } from '../core/text.js';
import { Stop } from './errors.js';
import type { SuspensionHook } from './job-control.js';
import { SIGNAL_STATUS, type Lifetime } from './lifetime.js';
import { PASTE_END, PASTE_START } from './sequence-splitter.js';
import type { System } from './system.js';

/** This is longer than any valid command. There is a limit because editing a long line is slow. */
const LONGEST_LINE = 500;
const [CTRL_C, CTRL_L, CTRL_Z, CTRL_BACKSLASH] = ['\x03', '\x0c', '\x1a', '\x1c'];

/** What has been typed of a line, and where the cursor is in it. */
interface Draft {
  readonly line: string;
  readonly cursor: number;
}

const NO_DRAFT: Draft = { line: '', cursor: 0 };

/** Lets a person at a terminal edit a line and recall earlier ones, with Node's readline. */
export class LineEditor {
  /** The finished lines, with the marks that a terminal puts round a paste. */
  readonly lines = new PassThrough();
  readonly #system: System;
  readonly #lifetime: Lifetime;
  readonly #histories = new WeakMap<object, string[]>();
  #typist: object = {};
  #readline: Interface;

  constructor(system: System, lifetime: Lifetime) {
    this.#system = system;
    this.#lifetime = lifetime;
    this.#readline = this.#newReadline();
    emitKeypressEvents(system.stdin);
    system.stdin.setRawMode(true);
    system.stdin.on('keypress', this.#press).on('end', () => this.lines.end());
    lifetime.jobControl.add(this.#suspension);
  }

  /** From now on, only the lines that were typed under this same `typist` can be recalled. */
  setTypist(typist: object): void {
    if (typist === this.#typist) return;
    this.#typist = typist;
    this.aboveDraft(() => this.#restart());
  }

  /** Takes any half-typed line off the screen while `write` runs, and then puts it back. */
  aboveDraft(write: () => void): void {
    const { line, cursor } = this.#readline;
    this.#show(NO_DRAFT);
    write();
    this.#show({ line, cursor });
  }

  close(): void {
    this.#show(NO_DRAFT);
    this.#lifetime.jobControl.remove(this.#suspension);
    this.#closeReadline();
    this.#system.stdin.off('keypress', this.#press).pause().setRawMode(false);
  }

  /** In raw mode the terminal sends no signals, so the keys that would send them are handled here. */
  readonly #press = (text: string | undefined, key: Key): void => {
    const { sequence } = key;
    if (sequence === CTRL_C) this.#lifetime.end(new Stop(SIGNAL_STATUS.SIGINT));
    else if (sequence === CTRL_BACKSLASH) this.#lifetime.end(new Stop(SIGNAL_STATUS.SIGQUIT));
    else if (this.lines.writableEnded) return;
    else if (sequence === CTRL_Z) this.#lifetime.jobControl.suspend();
    else if (sequence === PASTE_START || sequence === PASTE_END) this.lines.write(sequence);
    // Some terminals save a cleared page, and so would keep a private board in their scrollback.
    else if (sequence !== CTRL_L) this.#readline.write(this.#insertable(text), key);
  };

  /** What a key adds to the line. Readline would echo a control character that it does not know. */
  #insertable(text = ''): string {
    if (this.#readline.line.length >= LONGEST_LINE) return '';
    return printable(text.replace('\t', ' '));
  }

  /** Ctrl-Z drops a half-typed line, as it does without an editor. */
  readonly #suspension: SuspensionHook = {
    before: () => {
      this.#restart();
      this.#system.stdin.setRawMode(false);
    },
    after: () => this.#system.stdin.setRawMode(true),
  };

  #show(draft: Draft): void {
    if (draft.line !== this.#readline.line) Object.assign(this.#readline, draft).prompt(true);
  }

  /** Readline also remembers text for undoing and yanking, which only a new one has forgotten. */
  #restart(): void {
    this.#closeReadline();
    this.#readline = this.#newReadline();
  }

  #closeReadline(): void {
    this.#readline.removeAllListeners('close').close();
  }

  #newReadline(): Interface {
    const typist = this.#typist;
    return createInterface({
      input: new PassThrough(),
      output: this.#system.stdout,
      terminal: true,
      prompt: '',
      history: this.#histories.get(typist),
    })
      .on('history', (history) => this.#histories.set(typist, history))
      .on('line', (line) => this.lines.write(`${line}\n`))
      .on('close', () => this.lines.end());
  }
}
