import { PassThrough } from 'node:stream';
import { printable } from '../core/text.js';
import { Display } from './display.js';
import { Stop } from './errors.js';
import { KeyQueue } from './key-queue.js';
import { KeyReader } from './key-reader.js';
import type { Key } from './keys.js';
import { fit, type Size } from './layout.js';
import { SIGNAL_STATUS, type Clock, type Lifetime } from './lifetime.js';
import { Modes } from './modes.js';
import { frameSink, type PromptContext, type PromptHooks } from './prompt-streams.js';
import { CONTROL, stopProcessGroup, type System } from './system.js';
import type { Theme } from './theme.js';

const NON_LATIN_LETTER = /(?!\p{Script=Latin})\p{Letter}/u;
const LAYOUT_HINT = 'The keys here are Latin letters. Switch your keyboard layout to use them.';

/**
 * Owns the terminal, and lends inquirer prompts streams of their own. Left alone on stdin,
 * inquirer drops keys between prompts, misreads the mouse and repaints the whole frame each key.
 */
export class Terminal {
  readonly #system: System;
  readonly #theme: Theme;
  readonly #lifetime: Lifetime;
  readonly #display: Display;
  readonly #modes: Modes;
  readonly #reader: KeyReader;
  readonly #queue = new KeyQueue(() => this.#refusePaste());
  #allowsMouse = true;
  #hooks: PromptHooks = {};
  #frame: readonly string[] = [];
  #notice: { text: string; lasting: boolean } | undefined;
  #redraw: (() => void) | undefined;

  constructor(system: System, theme: Theme, lifetime: Lifetime) {
    this.#system = system;
    this.#theme = theme;
    this.#lifetime = lifetime;
    this.#display = new Display(system.stdout, theme);
    this.#modes = new Modes(system);
    this.#reader = new KeyReader(
      lifetime.clock,
      (key) => this.#receive(key),
      () => this.#refusePaste(),
    );
    this.#takeOver();
    system.stdin.on('data', (chunk: Buffer) => this.#reader.write(chunk));
    system.stdin.on('end', () => lifetime.end(new Stop(SIGNAL_STATUS.SIGHUP)));
    system.stdout.on('resize', this.#refresh);
  }

  get clock(): Clock {
    return this.#lifetime.clock;
  }

  get stage(): Size {
    return this.#display.stage;
  }

  close(): void {
    this.#system.stdout.off('resize', this.#refresh);
    this.#handBack();
    this.#system.stdin.pause();
    this.#reader.close();
  }

  /** Without the mouse, the terminal selects text as it usually does. */
  allowMouse(isAllowed: boolean): void {
    this.#allowsMouse = isAllowed;
    this.#updateMouse();
  }

  paint(frame: readonly string[]): void {
    this.#frame = frame;
    const { width } = this.stage;
    const lines = this.#notice?.text.match(
      new RegExp(`.{1,${width - 2}}(?= |$)|.{${width - 2}}`, 'gu'),
    );
    const banner = (lines ?? []).map((line) => this.#theme.warning(fit(` ${line.trim()}`, width)));
    this.#display.paint([...banner, ...frame.slice(banner.length)], this.#hooks.cursor?.());
  }

  /** Shown over the top of the screen until the next key, or if `lasting` until the next notice. */
  notify(text: string, lasting = false): void {
    this.#notice = { text: printable(text), lasting };
    this.paint(this.#frame);
  }

  dismissNotice(): void {
    this.#notice = undefined;
  }

  ringBell(): void {
    this.#system.stdout.write(CONTROL.bell);
  }

  async prompt<T>(open: (context: PromptContext) => Promise<T>, hooks: PromptHooks): Promise<T> {
    const {
      surround = (lines: string[]): string[] => lines,
      translate = (key: Key): Key[] => [key],
    } = hooks;
    this.#hooks = hooks;
    this.#updateMouse();
    const failure = new AbortController();
    const signal = AbortSignal.any(
      [this.#lifetime.signal, failure.signal].concat(hooks.signal ?? []),
    );
    const input = new PassThrough();
    const press = (key: Key): void => {
      if (key.endsYes && !hooks.cursor) return;
      try {
        if (!hooks.cursor && NON_LATIN_LETTER.test(key.text ?? '')) this.notify(LAYOUT_HINT);
        else for (const each of translate(key)) input.emit('keypress', each.sequence, each);
      } catch (error) {
        failure.abort(error);
      }
    };
    let lines: string[] = [];
    const output = frameSink((drawn) => {
      lines = drawn;
      this.paint(surround(lines));
      this.#queue.feed(press);
    });
    this.#redraw = (): void => {
      press({ name: 'redraw' });
      this.paint(surround(lines));
    };
    try {
      return await open({ input, output, signal });
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      this.#queue.feed(undefined);
      this.#redraw = undefined;
      this.#hooks = {};
    }
  }

  #updateMouse(): void {
    this.#modes.reportMouse(this.#allowsMouse && !this.#hooks.releasesMouse);
  }

  #refusePaste(): void {
    this.notify('That paste was too long, so it was ignored.');
  }

  #receive(key: Key): void {
    if (key.at && !this.#modes.reportsMouse) return;
    const name = key.ctrl ? `ctrl-${key.name}` : key.name;
    if (key.isHasty === false && !this.#notice?.lasting) this.dismissNotice();
    if (name === 'ctrl-c') this.#lifetime.end(new Stop(SIGNAL_STATUS.SIGINT));
    else if (name === 'ctrl-d') this.#lifetime.end(new Stop());
    else if (name === 'ctrl-z') this.#suspend();
    else if (name === 'ctrl-l') this.#refresh();
    else if (!this.#display.isTooSmall) {
      this.#queue.push({ ...key, at: key.at?.minus(this.#display.corner) });
    } else if (name === 'q') this.#lifetime.end(new Stop());
  }

  readonly #refresh = (): void => {
    this.#display.invalidate();
    this.#redraw?.();
    this.paint(this.#frame);
  };

  readonly #suspend = (): void => {
    if (this.#system.platform === 'win32') return;
    this.#handBack();
    stopProcessGroup(this.#system);
    this.#takeOver();
    // Node notices a resize only by this signal, and a stopped process is not sent it.
    this.#system.kill(0, 'SIGWINCH');
    this.#refresh();
  };

  #takeOver(): void {
    this.#modes.takeOver();
    this.#system.on('SIGTSTP', this.#suspend).on('exit', this.#handBack);
  }

  readonly #handBack = (): void => {
    this.#system.off('SIGTSTP', this.#suspend).off('exit', this.#handBack);
    this.#modes.handBack();
  };
}
