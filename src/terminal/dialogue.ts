import { RuleError } from '../core/errors.js';
import { quote } from '../core/text.js';
import { unlessAborted } from '../core/waiting.js';
import type { CommandTable } from './command-table.js';
import { InputEndedError } from './errors.js';
import { ringAfterLongWait, settlesWithin, type Lifetime } from './lifetime.js';
import { LineEditor } from './line-editor.js';
import { LineReader, type Line } from './line-reader.js';
import { PrivateScreen } from './private-screen.js';
import { canControlScreen, CONTROL, isInteractive, type System } from './system.js';
import type { Theme } from './theme.js';

/** How long a wait must last before a message says so and typed commands are run. */
export const WAITING_REMARK_DELAY_MS = 250;

const YES = /^y(?:es)?$/i;
const NO = /^no?$/i;

/** The input and output of plain mode, which prints lines and reads typed commands. */
export class Dialogue {
  readonly #system: System;
  readonly #privateScreen: PrivateScreen;
  readonly #lifetime: Lifetime;
  /** Lines typed early, which the player has been told are kept for their turn. */
  readonly #keptLines = new WeakSet<Line>();
  #openInput: { reader: LineReader; editor?: LineEditor } | undefined;
  /** What a yes on the next line will do. */
  #onYes: (() => void) | undefined;
  /** While waiting for the next player, a message has already said that a line was ignored. */
  #hasReportedIgnoredLine = false;

  constructor(system: System, theme: Theme, lifetime: Lifetime) {
    this.#system = system;
    this.#privateScreen = new PrivateScreen(system, theme, lifetime.jobControl);
    this.#lifetime = lifetime;
  }

  get isWithPerson(): boolean {
    return isInteractive(this.#system);
  }

  /** Whether what is printed can be taken off the screen again. */
  get canHide(): boolean {
    return canControlScreen(this.#system);
  }

  say(lines: readonly string[]): void {
    this.#write(() => this.#privateScreen.print(lines));
  }

  /** Says who types from now on, so that no player can recall another's lines. Any object will do. */
  setTypist(typist: object): void {
    this.#input.editor?.setTypist(typist);
  }

  /** Reads and runs one command, or prints why it is refused. Throws once `stop` has fired. */
  async obey(commands: CommandTable, stop = this.#lifetime.signal): Promise<void> {
    await this.#lifetime.drain(this.#system.stdout);
    let text = '';
    while (!text) text = this.#take(await unlessAborted(this.#reader.peek(), stop));
    this.#run(commands, text);
    stop.throwIfAborted();
  }

  /** Asks a person before running `action`, and returns the lines to print. A script is not asked. */
  confirm(question: string, action: () => void): string[] {
    if (this.isWithPerson) {
      this.#onYes = action;
      return [`${question} Type yes or no.`];
    }
    action();
    return [];
  }

  /** Runs only the given commands until the work is done. Other lines wait for their turn. */
  async obeyWhile<T>(
    work: Promise<T>,
    commands: CommandTable,
    remark: readonly string[],
  ): Promise<T> {
    const lifetime = this.#lifetime;
    const { stdout } = this.#system;
    const done = work.then(() => true);
    const isDoneBefore = (event: Promise<unknown>): Promise<boolean> =>
      lifetime.guard(Promise.race([done, event.then(() => false)]));
    const wait = async (): Promise<T> => {
      if (await lifetime.guard(settlesWithin(lifetime.clock, WAITING_REMARK_DELAY_MS, done)))
        return work;
      this.say(remark);
      do this.#runWaitingLines(commands);
      while (
        !(await isDoneBefore(
          stdout.writableNeedDrain ? lifetime.drain(stdout) : this.#reader.arrival(),
        ))
      );
      return work;
    };
    return ringAfterLongWait(lifetime.clock, wait(), () => {
      if (this.isWithPerson) stdout.write(CONTROL.bell);
    });
  }

  /** Waits for the next player's go-ahead. A paste, or an Enter that is held down, does not count. */
  async awaitNewPlayer(): Promise<void> {
    const markPastes = (): boolean => this.#system.stdout.write(CONTROL.markPastes);
    markPastes();
    // A shell turns bracketed paste off when it resumes a stopped program, so it is turned on
    // again.
    this.#system.on('SIGCONT', markPastes);
    try {
      this.#hasReportedIgnoredLine = false;
      // Either player may type at the hand-over, so its lines belong to neither.
      this.setTypist({});
      while (!this.#confirmsNewPlayer(await this.#reader.peek()));
      this.setTypist({});
    } finally {
      this.#system.off('SIGCONT', markPastes);
      this.#system.stdout.write(CONTROL.unmarkPastes);
    }
  }

  /** What is printed from now on is private. `reminder` says how to see it again if it is wiped. */
  beginPrivate(reminder = ''): void {
    this.#write(() => this.#privateScreen.enter(reminder));
  }

  endPrivate(): void {
    this.#write(() => this.#privateScreen.leave());
  }

  /**
   * Hides the private text when the next line is typed. That line stays queued for `obey`. A terminal
   * with no alternate screen is then blank, so `reminder` is printed to say where the game stands.
   */
  async hidePrivateOnNextLine(reminder: string): Promise<void> {
    if (!this.#privateScreen.isActive) return;
    await this.#reader.peek();
    this.endPrivate();
    this.say([reminder]);
  }

  close(): void {
    this.#openInput?.editor?.close();
    this.#openInput?.reader.close();
    this.endPrivate();
  }

  /** Created on first use, so that a command that only prints does not consume its input. */
  get #input(): { reader: LineReader; editor?: LineEditor } {
    if (this.#openInput) return this.#openInput;
    const [system, lifetime] = [this.#system, this.#lifetime];
    const editor = canControlScreen(system) ? new LineEditor(system, lifetime) : undefined;
    const reader = new LineReader(editor?.lines ?? system.stdin, lifetime);
    return (this.#openInput = { reader, editor });
  }

  get #reader(): LineReader {
    return this.#input.reader;
  }

  #write(write: () => void): void {
    const editor = this.#openInput?.editor;
    if (editor) editor.aboveDraft(write);
    else write();
  }

  #take(line: Line): string {
    this.#write(() => this.#privateScreen.noteEcho(line.text));
    return this.#reader.take(line);
  }

  /** Whether a line shows that the next player is ready. If it is a command, it stays queued. */
  #confirmsNewPlayer(line: Line): boolean {
    const { text, isHasty, isPasted } = line;
    const isYes = YES.test(text);
    const isCommand = text !== '' && !isYes;
    const passes = /^quit$/i.test(text) || (!isPasted && (isYes || !isHasty));
    if (!passes || !isCommand) this.#take(line);
    // Several lines that arrive together get only one message.
    if (!passes && text !== '' && !(isHasty && this.#hasReportedIgnoredLine)) {
      this.#hasReportedIgnoredLine = true;
      const reason = isPasted ? 'That was pasted' : 'That came too soon';
      this.say([`${reason}, so it was ignored. Type y when you are ready.`]);
    }
    return passes;
  }

  /** Runs queued commands in order, except that a person's `quit` may overtake a queued shot. */
  #runWaitingLines(commands: CommandTable): void {
    for (const line of [...this.#reader.waiting]) {
      if (this.#system.stdout.writableNeedDrain) return;
      if (line.text === '') this.#take(line);
      else if (commands.has(line.text) || this.#isAnswer(line.text))
        this.#run(commands, this.#take(line));
      else if (!this.isWithPerson) return;
      else if (!this.#keptLines.has(line)) {
        this.#keptLines.add(line);
        this.#onYes = undefined;
        this.say([`${quote(line.text)} is kept for your turn.`]);
      }
    }
    if (this.isWithPerson && this.#reader.hasEnded) throw new InputEndedError();
  }

  #isAnswer(text: string): boolean {
    return this.#onYes !== undefined && (YES.test(text) || NO.test(text));
  }

  /** Runs a line. If a yes-or-no question is open, any other line cancels it and runs as usual. */
  #run(commands: CommandTable, text: string): void {
    const answered = this.#isAnswer(text) ? this.#onYes : undefined;
    this.#onYes = undefined;
    try {
      if (!answered) this.say(commands.run(text));
      else if (YES.test(text)) answered();
      else this.say(['Play on, then.']);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.say([error.message]);
    }
  }
}
