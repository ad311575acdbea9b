import type { Steps } from '../core/steps.js';
import { BackgroundTask } from './background-task.js';
import { Dialogue, WAITING_REMARK_DELAY_MS } from './dialogue.js';
import { settlesWithin, type Lifetime } from './lifetime.js';
import { showWhile } from './screen-prompt.js';
import { complain, type System } from './system.js';
import { Terminal } from './terminal.js';
import type { Theme } from './theme.js';
import { WaitingScreen } from './waiting-screen.js';

/** What a session needs to read keys and draw. */
export interface TerminalContext {
  readonly system: System;
  readonly lifetime: Lifetime;
  readonly theme: Theme;
}

/** One run of either game at one terminal, on the full screen or in plain mode. */
export class TerminalSession<Context extends TerminalContext = TerminalContext> {
  readonly context: Context;
  /** The full-screen terminal. It is undefined in plain mode, which only prints lines. */
  readonly terminal: Terminal | undefined;
  /** Line-by-line input and output, for plain mode. */
  readonly dialogue: Dialogue;
  /** Closing the full screen erases its warnings, so they are kept to be printed afterwards. */
  readonly #warnings = new Set<string>();
  readonly #tasks = new Set<BackgroundTask<unknown>>();

  constructor(context: Context, isFullScreen: boolean) {
    const { system, theme, lifetime } = context;
    this.context = context;
    this.terminal = isFullScreen ? new Terminal(system, theme, lifetime) : undefined;
    this.dialogue = new Dialogue(system, theme, lifetime);
  }

  /** However the work ends, the terminal is restored. */
  async run(work: (session: this) => Promise<unknown>): Promise<void> {
    try {
      await work(this);
    } finally {
      for (const task of this.#tasks) task.stop();
      this.terminal?.close();
      this.dialogue.close();
      for (const text of this.#warnings) complain(this.context.system, text);
    }
  }

  /** Starts some work that goes on between keys. By default, its end draws the screen again. */
  inBackground<T>(
    steps: Steps<T>,
    onDone = (): void => this.terminal?.redraw(),
  ): BackgroundTask<T> {
    const task = new BackgroundTask(steps);
    this.#tasks.add(task);
    task.done
      .then(() => this.#tasks.delete(task))
      .then(onDone)
      .catch((error: unknown) => this.context.lifetime.end(error));
    return task;
  }

  /** Does some work, and shows `message` if the wait can be felt. Undefined if the player gives up. */
  async waitFor<T>(steps: Steps<T>, message: string): Promise<T | undefined> {
    const { theme, lifetime } = this.context;
    const task = new BackgroundTask(steps);
    try {
      const done = lifetime.guard(task.done);
      if (this.terminal)
        return await showWhile(this.terminal, new WaitingScreen(theme, message), done);
      const isQuick = await settlesWithin(lifetime.clock, WAITING_REMARK_DELAY_MS, done);
      if (!isQuick && this.dialogue.isWithPerson) this.dialogue.say([message]);
      return await done;
    } finally {
      task.stop();
    }
  }

  /** Shows a notice. On the full screen, a `lasting` one stays until the next replaces it. */
  notify(text: string, lasting?: boolean): void {
    if (this.terminal) this.terminal.notify(text, lasting);
    else this.dialogue.say([text]);
  }

  /** Reports a problem that does not stop the game. */
  warn(text: string): void {
    if (this.terminal) this.#warnings.add(text);
    else complain(this.context.system, text);
    this.terminal?.notify(text);
  }
}
