import { isGnuScreen } from './capabilities.js';
import { windowOf } from './display.js';
import type { JobControl, SuspensionHook } from './job-control.js';
import { widthOf } from './layout.js';
import { CONTROL, printLines, type System } from './system.js';
import type { Theme } from './theme.js';

/** The rows kept free for a typed line, and for the cursor after its Enter. */
const ROWS_TO_TYPE = 2;
const SCROLLING_ROWS = 2;
/** Lets only the top rows scroll, and starts the cursor below them, so that nothing scrolls away. */
const SMALL_SCROLL_REGION = `\u001b[1;${SCROLLING_ROWS}r\u001b[${SCROLLING_ROWS + 1}H`;
const FULL_SCROLL_REGION = '\u001b[r';

/**
 * Shows private lines so that none is left in the scrollback. Not every terminal has an alternate
 * screen, so a full page is wiped and begun again, and never scrolled.
 */
export class PrivateScreen {
  readonly #system: System;
  readonly #theme: Theme;
  readonly #jobControl: JobControl;
  /** GNU screen has no alternate screen by default, so even echoed typing must not scroll it. */
  readonly #limitsScrolling: boolean;
  #isActive = false;
  #reminder = '';
  #rowsUsed = 0;
  /** The lines printed last, which are printed again on a new page. */
  #latest: readonly string[] = [];

  constructor(system: System, theme: Theme, jobControl: JobControl) {
    this.#jobControl = jobControl;
    this.#system = system;
    this.#theme = theme;
    this.#limitsScrolling = isGnuScreen(system.env);
  }

  get isActive(): boolean {
    return this.#isActive;
  }

  /** `reminder` says how to see the private lines again, after Ctrl-Z has wiped them. */
  enter(reminder: string): void {
    this.leave();
    this.#isActive = true;
    this.#reminder = reminder;
    this.#jobControl.add(this.#suspension);
    this.#write(CONTROL.enterAlternateScreen + CONTROL.clearScreen + CONTROL.markPastes);
    this.#turnPage();
  }

  leave(): void {
    if (!this.#isActive) return;
    this.#isActive = false;
    this.#jobControl.remove(this.#suspension);
    if (this.#limitsScrolling) this.#write(FULL_SCROLL_REGION);
    this.#write(CONTROL.unmarkPastes + CONTROL.wipeScreen + CONTROL.leaveAlternateScreen);
  }

  print(lines: readonly string[]): void {
    if (this.#isActive && lines.length > 0) {
      if (!this.#hasRoomFor(lines)) this.#turnPage();
      this.#rowsUsed += this.#rowsOf(lines);
      this.#latest = lines;
    }
    printLines(this.#system, this.#theme, lines);
  }

  /** Counts a line that the terminal echoed as it was typed. */
  noteEcho(text: string): void {
    if (!this.#isActive) return;
    this.#rowsUsed += this.#rowsOf([text]);
    if (this.#hasRoomFor([])) return;
    this.#turnPage();
    this.print(this.#latest);
  }

  readonly #suspension: SuspensionHook = {
    before: () => this.leave(),
    after: () => {
      this.enter(this.#reminder);
      this.print([`Your board was hidden. ${this.#reminder}`.trim()]);
    },
  };

  #turnPage(): void {
    this.#write(CONTROL.wipeScreen + (this.#limitsScrolling ? SMALL_SCROLL_REGION : ''));
    this.#rowsUsed = this.#limitsScrolling ? SCROLLING_ROWS : 0;
  }

  #hasRoomFor(lines: readonly string[]): boolean {
    const { height } = windowOf(this.#system.stdout);
    return this.#rowsUsed + this.#rowsOf(lines) + ROWS_TO_TYPE <= height;
  }

  #rowsOf(lines: readonly string[]): number {
    const { width } = windowOf(this.#system.stdout);
    return lines.reduce((rows, line) => rows + (Math.ceil(widthOf(line) / width) || 1), 0);
  }

  #write(control: string): void {
    this.#system.stdout.write(control);
  }
}
