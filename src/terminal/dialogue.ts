import { setTimeout as sleep } from 'node:timers/promises';
import { RuleError } from '../core/errors.js';
import { quote } from '../core/text.js';
import type { CommandTable } from './command-table.js';
import { InputEndedError } from './errors.js';
import { ringAfterLongWait, type Lifetime } from './lifetime.js';
import { LineReader, type Line } from './line-reader.js';
import {
  canControlScreen,
  CONTROL,
  isInteractive,
  printLines,
  stopProcessGroup,
  type System,
} from './system.js';
import type { Theme } from './theme.js';

/** A wait this short is not worth a remark, or a chance to slip a command in. */
const SHORT_WAIT_MS = 250;

/** Lines out and commands in: everything that plain mode does with the streams. */
export class Dialogue {
  readonly #system: System;
  readonly #theme: Theme;
  readonly #lifetime: Lifetime;
  readonly #keptLines = new WeakSet<Line>();
  #lineReader: LineReader | undefined;
  #isCurtained = false;

  constructor(system: System, theme: Theme, lifetime: Lifetime) {
    this.#system = system;
    this.#theme = theme;
    this.#lifetime = lifetime;
  }

  /** Whether what is printed can be taken off the screen again. */
  get canHide(): boolean {
    return canControlScreen(this.#system);
  }

  say(lines: readonly string[]): void {
    printLines(this.#system, this.#theme, lines);
  }

  /** Reads and runs one command. A refused one gets its reason. */
  async obey(commands: CommandTable): Promise<void> {
    let text = '';
    while (!text) text = this.#reader.take(await this.#reader.peek());
    this.#run(commands, text);
  }

  /** Runs only the given commands until the work is done. Other lines wait for their turn. */
  async obeyWhile<T>(
    work: Promise<T>,
    commands: CommandTable,
    remark: readonly string[],
  ): Promise<T> {
    const done = work.then(() => true);
    const isDoneBefore = (event: Promise<unknown>): Promise<boolean> =>
      this.#lifetime.guard(Promise.race([done, event.then(() => false)]));
    const wait = async (): Promise<T> => {
      if (await isDoneBefore(sleep(SHORT_WAIT_MS))) return work;
      this.say(remark);
      do this.#runWaitingLines(commands);
      while (!(await isDoneBefore(this.#reader.arrival())));
      return work;
    };
    return ringAfterLongWait(this.#lifetime.clock, wait(), () => {
      if (isInteractive(this.#system)) this.#system.stdout.write(CONTROL.bell);
    });
  }

  /** Waits for a line typed on purpose. A held or pasted one has no pause before it. */
  async awaitNewPlayer(): Promise<void> {
    for (;;) {
      const line = await this.#reader.peek();
      const isYes = /^y(?:es)?$/i.test(line.text);
      const isCommand = line.text !== '' && !isYes;
      if (isCommand && (!line.isHasty || /^quit$/i.test(line.text))) return;
      this.#reader.take(line);
      if (isYes || !line.isHasty) return;
      if (isCommand)
        this.say(['That came too soon, so it was ignored. Type y when you are ready.']);
    }
  }

  /** What is printed from now on goes to the alternate screen, which keeps no scrollback. */
  drawCurtain(): void {
    this.#isCurtained = true;
    this.#system.on('SIGTSTP', this.#suspend);
    this.#system.stdout.write(CONTROL.enterAlternateScreen + CONTROL.clearScreen);
  }

  openCurtain(): void {
    if (!this.#isCurtained) return;
    this.#isCurtained = false;
    this.#system.off('SIGTSTP', this.#suspend);
    this.#system.stdout.write(CONTROL.clearScreen + CONTROL.leaveAlternateScreen);
  }

  /** Shows what is on the alternate screen until the next line, which is kept for `obey`. */
  async openCurtainOnNextLine(): Promise<void> {
    if (!this.#isCurtained) return;
    await this.#reader.peek();
    this.openCurtain();
  }

  close(): void {
    this.openCurtain();
    this.#lineReader?.close();
  }

  readonly #suspend = (): void => {
    this.openCurtain();
    stopProcessGroup(this.#system);
    this.drawCurtain();
    this.say(['Your board was hidden. Type slugs to see it again.']);
  };

  /** Made on first use: a replay reads nothing, and must leave its input alone. */
  get #reader(): LineReader {
    return (this.#lineReader ??= new LineReader(this.#system.stdin, this.#lifetime));
  }

  /** A script's lines run strictly in order. A person's `quit` need not queue behind their shot. */
  #runWaitingLines(commands: CommandTable): void {
    const isPerson = isInteractive(this.#system);
    for (const line of [...this.#reader.waiting]) {
      if (line.text === '') this.#reader.take(line);
      else if (commands.has(line.text)) this.#run(commands, this.#reader.take(line));
      else if (!isPerson) return;
      else if (!this.#keptLines.has(line)) {
        this.#keptLines.add(line);
        this.say([`${quote(line.text)} is kept for your turn.`]);
      }
    }
    if (isPerson && this.#reader.hasEnded) throw new InputEndedError();
  }

  #run(commands: CommandTable, text: string): void {
    try {
      this.say(commands.run(text));
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.say([error.message]);
    }
  }
}
