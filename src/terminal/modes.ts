import { capabilitiesOf } from './capabilities.js';
import { CONTROL, type System } from './system.js';

const CSI = '\u001b[';

function set(...modes: number[]): string {
  return modes.map((mode) => `${CSI}?${mode}h`).join('');
}

function reset(...modes: number[]): string {
  return modes.map((mode) => `${CSI}?${mode}l`).join('');
}

/** Resets the terminal modes that an earlier program may have left on. */
const KNOWN_STATE = [
  reset(1), // Application cursor keys.
  '\u001b>', // The application keypad.
  `${CSI}>4m${CSI}=0u`, // Xterm's and kitty's other ways to send keys.
  reset(9, 1005, 1015, 1016), // Other kinds of mouse report.
  `${reset(6, 69)}${CSI}r`, // Margins.
  `${CSI}4l`, // Insert mode.
  '\u001b(B\u000f', // The line-drawing alphabet.
  `${CSI}m`, // Colours.
].join('');
const LINE_WRAP = 7;
/**
 * The modes that report clicks, drags and all movement: a terminal uses the last of those that it
 * has. Then focus reports, and the SGR format, which has no limit on columns.
 */
const MOUSE = [1000, 1002, 1003, 1004, 1006];

const TAKE_OVER =
  CONTROL.enterAlternateScreen +
  KNOWN_STATE +
  CONTROL.clearScreen +
  CONTROL.hideCursor +
  reset(LINE_WRAP) +
  CONTROL.markPastes;
const HAND_BACK =
  reset(...MOUSE) +
  CONTROL.unmarkPastes +
  set(LINE_WRAP) +
  CONTROL.showCursor +
  CONTROL.wipeScreen +
  CONTROL.leaveAlternateScreen;

/** Puts the terminal in the modes that the full screen relies on, and takes it out again. */
export class Modes {
  readonly #system: System;
  readonly #hasMouse: boolean;
  #reportsMouse: boolean;

  constructor(system: System) {
    this.#system = system;
    this.#reportsMouse = this.#hasMouse = capabilitiesOf(system).hasMouse;
  }

  get reportsMouse(): boolean {
    return this.#reportsMouse;
  }

  takeOver(): void {
    this.#system.stdin.setRawMode(true);
    this.#system.stdout.write(TAKE_OVER + this.#mouseModes);
  }

  handBack(): void {
    this.#system.stdout.write(HAND_BACK);
    this.#system.stdin.setRawMode(false);
  }

  reportMouse(isWanted: boolean): void {
    if (!this.#hasMouse || isWanted === this.#reportsMouse) return;
    this.#reportsMouse = isWanted;
    this.#system.stdout.write(this.#mouseModes);
  }

  get #mouseModes(): string {
    return this.#reportsMouse ? set(...MOUSE) : reset(...MOUSE);
  }
}
