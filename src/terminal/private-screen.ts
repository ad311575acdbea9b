import { isGnuScreen } from './capabilities.js';
import { windowOf } from './display.js';
import { widthOf } from './layout.js';
import { CONTROL, printLines, stopProcessGroup, type System } from './system.js';
import type { Theme } from './theme.js';

/** Room for a typed line, and for the cursor after its Enter. */
const ROWS_TO_TYPE = 2;
const FENCE_ROWS = 2;
/** Only the top rows can scroll, and the cursor starts below them. */
const FENCE = `\u001b[1;${FENCE_ROWS}r\u001b[${FENCE_ROWS + 1}H`;
const NO_FENCE = '\u001b[r';

/**
 * Shows private lines so that none is left in the scrollback. Not every terminal has an alternate
 * screen, so a full page is wiped and begun again, and never scrolled.
 */
export class PrivateScreen {
  readonly #system: System;
  readonly #theme: Theme;
  /** GNU screen has no alternate screen by default, so even a burst of echo must not scroll it. */
  readonly #isFenced: boolean;
  #isDrawn = false;
  #reminder = '';
  #rowsUsed = 0;
  #latest: readonly string[] = [];

  constructor(system: System, theme: Theme) {
    this.#system = system;
    this.#theme = theme;
    this.#isFenced = isGnuScreen(system.env);
  }

  get isDrawn(): boolean {
    return this.#isDrawn;
  }

  /** `reminder` says how to see the private lines again, after Ctrl-Z has wiped them. */
  draw(reminder: string): void {
    this.open();
    this.#isDrawn = true;
    this.#reminder = reminder;
    this.#system.on('SIGTSTP', this.#suspend);
    this.#write(CONTROL.enterAlternateScreen + CONTROL.clearScreen + CONTROL.markPastes);
    this.#turnPage();
  }

  open(): void {
    if (!this.#isDrawn) return;
    this.#isDrawn = false;
    this.#system.off('SIGTSTP', this.#suspend);
    if (this.#isFenced) this.#write(NO_FENCE);
    this.#write(CONTROL.unmarkPastes + CONTROL.wipeScreen + CONTROL.leaveAlternateScreen);
  }

  print(lines: readonly string[]): void {
    if (this.#isDrawn && lines.length > 0) {
      if (!this.#hasRoomFor(lines)) this.#turnPage();
      this.#rowsUsed += this.#rowsOf(lines);
      this.#latest = lines;
    }
    printLines(this.#system, this.#theme, lines);
  }

  /** Counts a line that the terminal echoed as it was typed. */
  noteEcho(text: string): void {
    if (!this.#isDrawn) return;
    this.#rowsUsed += this.#rowsOf([text]);
    if (this.#hasRoomFor([])) return;
    this.#turnPage();
    this.print(this.#latest);
  }

  readonly #suspend = (): void => {
    this.open();
    stopProcessGroup(this.#system);
    this.draw(this.#reminder);
    this.print([`Your board was hidden. ${this.#reminder}`.trim()]);
  };

  #turnPage(): void {
    this.#write(CONTROL.wipeScreen + (this.#isFenced ? FENCE : ''));
    this.#rowsUsed = this.#isFenced ? FENCE_ROWS : 0;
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
