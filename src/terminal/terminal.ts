import { PassThrough } from 'node:stream';
import { printable } from '../core/text.js';
import { copyText } from './clipboard.js';
import { Display } from './display.js';
import { Stop } from './errors.js';
import type { SuspensionHook } from './job-control.js';
import { KeyQueue } from './key-queue.js';
import { KeyReader } from './key-reader.js';
import type { Key } from './keys.js';
import { fit, type Size } from './layout.js';
import { SIGNAL_STATUS, type Clock, type Lifetime } from './lifetime.js';
import { Modes } from './modes.js';
import { KEY_REPEAT_MS, PressGuard, type Press } from './press-guard.js';
import { frameSink, type Prompt } from './prompt.js';
import { CONTROL, type System } from './system.js';
import type { Theme } from './theme.js';

const NON_LATIN_LETTER = /(?!\p{Script=Latin})\p{Letter}/u;
const LAYOUT_HINT = 'The keys here are Latin letters. Switch your keyboard layout to use them.';

function askToPressAgain({ at, bringsFocus }: Key): string {
  if (bringsFocus) return 'That click only selected the window. If you meant more, click again.';
  return `Not so fast! If you meant that, wait a moment and ${at ? 'click' : 'press it'} again.`;
}

const CLOSED = Symbol('closed');

interface OpenPrompt {
  readonly prompt: Prompt<unknown>;
  readonly input: PassThrough;
  readonly closer: AbortController;
  /** What inquirer last drew. */
  lines: string[];
}

/**
 * Owns the real terminal, and gives each inquirer prompt private streams. Given stdin itself,
 * inquirer drops keys between prompts, misreads the mouse and repaints everything on each key.
 */
export class Terminal {
  readonly #system: System;
  readonly #theme: Theme;
  readonly #lifetime: Lifetime;
  readonly #display: Display;
  readonly #modes: Modes;
  readonly #reader: KeyReader;
  readonly #guard: PressGuard;
  readonly #queue = new KeyQueue(() => this.#refusePaste());
  #allowsMouse = true;
  #open: OpenPrompt | undefined;
  #frame: readonly string[] = [];
  #notice: { text: string; lasting: boolean } | undefined;
  /** Says that a press was held back. It covers any notice until another press acts. */
  #pressAgain: string | undefined;

  constructor(system: System, theme: Theme, lifetime: Lifetime) {
    this.#system = system;
    this.#theme = theme;
    this.#lifetime = lifetime;
    this.#display = new Display(system.stdout, theme);
    this.#modes = new Modes(system);
    this.#guard = new PressGuard(lifetime.clock);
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

  /** Turns mouse reporting on or off. While it is off, the terminal selects text as usual. */
  allowMouse(isAllowed: boolean): void {
    this.#allowsMouse = isAllowed;
    this.#updateMouse();
  }

  paint(frame: readonly string[]): void {
    this.#frame = frame;
    const { width } = this.stage;
    const lines = (this.#pressAgain ?? this.#notice?.text)?.match(
      new RegExp(`.{1,${width - 2}}(?= |$)|.{${width - 2}}`, 'gu'),
    );
    const banner = (lines ?? []).map((line) => this.#theme.warning(fit(` ${line.trim()}`, width)));
    const prompt = this.#open?.prompt;
    this.#display.paint([...banner, ...frame.slice(banner.length)], {
      cursor: prompt?.cursor?.(),
      isFlushLeft: prompt?.releasesMouse,
    });
    prompt?.setVisible?.(!this.#display.isTooSmall);
  }

  /** Shows a notice at the top until the next key or, if `lasting`, until the next notice. */
  notify(text: string, lasting = false): void {
    this.#notice = { text: printable(text), lasting };
    this.#pressAgain = undefined;
    this.paint(this.#frame);
  }

  dismissNotice(): void {
    this.#notice = undefined;
  }

  /** Draws the open prompt again, after something that it shows has changed without a key. */
  redraw(): void {
    const open = this.#open;
    if (!open?.lines.length) return;
    this.sendToPrompt({ name: 'redraw' });
    this.paint(open.prompt.draw(open.lines));
  }

  ringBell(): void {
    this.#system.stdout.write(CONTROL.bell);
  }

  /** Resolves to whether the text is known to be on the player's clipboard. */
  copy(text: string): Promise<boolean> {
    return copyText(this.#system, text);
  }

  /** Runs a prompt until it is answered. Resolves to `undefined` after `closePrompt`. */
  async prompt<T>(prompt: Prompt<T>): Promise<T | undefined> {
    const [input, closer] = [new PassThrough(), new AbortController()];
    const open: OpenPrompt = (this.#open = { prompt, input, closer, lines: [] });
    this.#updateMouse();
    const signal = AbortSignal.any(
      [this.#lifetime.signal, closer.signal].concat(prompt.signal ?? []),
    );
    const output = frameSink((lines) => {
      open.lines = lines;
      this.paint(prompt.draw(lines));
      this.#queue.feed((press) => this.#press(press, open));
    });
    try {
      return await prompt.open({ input, output, signal });
    } catch (error) {
      if (signal.reason === CLOSED) return undefined;
      throw signal.aborted ? signal.reason : error;
    } finally {
      this.#queue.feed(undefined);
      this.#open = undefined;
      prompt.setVisible?.(false);
    }
  }

  /** Gives a key to inquirer's own handling of the open prompt. */
  sendToPrompt(key: Key): void {
    this.#open!.input.emit('keypress', key.sequence, key);
  }

  closePrompt(): void {
    this.#queue.feed(undefined);
    this.#open!.closer.abort(CLOSED);
  }

  #press(press: Press, { prompt, closer }: OpenPrompt): void {
    const { key } = press;
    try {
      const verdict = this.#guard.judge(press, prompt.targetOf(key));
      if (verdict === 'act') this.#act(key, prompt);
      else if (verdict === 'wait')
        this.#queue.postpone(press, (onOver) => this.clock.after(KEY_REPEAT_MS, onOver));
      else if (verdict === 'hold back') {
        this.#pressAgain = askToPressAgain(key);
        this.paint(this.#frame);
      }
    } catch (error) {
      closer.abort(error);
    }
  }

  #act(key: Key, prompt: Prompt<unknown>): void {
    if (this.#pressAgain && key.name !== 'hover') {
      this.#pressAgain = undefined;
      this.paint(this.#frame);
    }
    if (!prompt.cursor && NON_LATIN_LETTER.test(key.text ?? '')) this.notify(LAYOUT_HINT);
    else prompt.press(key);
  }

  #updateMouse(): void {
    this.#modes.reportMouse(this.#allowsMouse && !this.#open?.prompt.releasesMouse);
  }

  #refusePaste(): void {
    this.notify('That paste was too long, so it was ignored.');
  }

  #receive(key: Key): void {
    if (key.at && !this.#modes.reportsMouse) return;
    const name = key.ctrl ? `ctrl-${key.name}` : key.name;
    const press = this.#guard.time(this.#onStage(key));
    if (!press.isHasty && !this.#notice?.lasting) this.dismissNotice();
    if (name === 'ctrl-c') this.#lifetime.end(new Stop(SIGNAL_STATUS.SIGINT));
    else if (name === 'ctrl-d') this.#lifetime.end(new Stop());
    else if (name === 'ctrl-z') this.#lifetime.jobControl.suspend();
    else if (name === 'ctrl-l') this.#refresh();
    else if (!this.#display.isTooSmall) this.#queue.push(press);
    else if (name === 'q') this.#lifetime.end(new Stop());
  }

  /** The same key, with the mouse's places counted from the stage's corner. */
  #onStage(key: Key): Key {
    const { corner } = this.#display;
    const { at, pressedAt, drag } = key;
    return {
      ...key,
      at: at?.minus(corner),
      pressedAt: pressedAt?.minus(corner),
      drag: drag && { ...drag, path: drag.path.map((place) => place.minus(corner)) },
    };
  }

  readonly #refresh = (): void => {
    this.#display.invalidate();
    if (this.#open?.lines.length) this.redraw();
    else this.paint(this.#frame);
  };

  readonly #suspension: SuspensionHook = {
    before: () => {
      this.#open?.prompt.setVisible?.(false);
      this.#handBack();
    },
    after: () => {
      this.#takeOver();
      // Node notices a resize only by this signal, and a stopped process is not sent it.
      this.#system.kill(0, 'SIGWINCH');
      this.#refresh();
    },
  };

  #takeOver(): void {
    this.#modes.takeOver();
    this.#lifetime.jobControl.add(this.#suspension);
    this.#system.on('exit', this.#handBack);
  }

  readonly #handBack = (): void => {
    this.#lifetime.jobControl.remove(this.#suspension);
    this.#system.off('exit', this.#handBack);
    this.#modes.handBack();
  };
}
