import { Stop } from '../../terminal/errors.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import type { Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { leavingSquaresFree } from './aim.js';
import { Dialog, type DialogChoice } from './dialog.js';

/** How to give a game up, and what that costs. */
export interface Resignation {
  readonly text: string;
  readonly cost: string;
  readonly run: () => void;
}

/** What the pause screen asks of a game. */
export interface Pausable {
  /** Tries again to save any move that has not reached the disk, and says whether all now have. */
  ensureSaved(): boolean;
}

/** A screen on which a game is played. Esc pauses it, and it finishes with `menu` if asked to. */
export abstract class BoardScreen<T> extends Screen<T | 'menu'> {
  readonly #game: Pausable;
  #dialog: Dialog | undefined;

  constructor(theme: Theme, game: Pausable) {
    super(theme);
    this.#game = game;
  }

  /** Whether a question, such as that of the pause screen, has taken the place of the board. */
  protected get isAsking(): boolean {
    return this.#dialog !== undefined;
  }

  protected abstract board(area: Size): string[];

  /** The game's own keys. Esc is added. */
  protected abstract boardKeys(): KeyBinding[];

  protected resignation?(): Resignation | undefined;

  protected override page(): Dialog | undefined {
    return this.#dialog;
  }

  protected body(area: Size): string[] {
    return this.#dialog?.draw(area) ?? this.board(area);
  }

  protected keys(): KeyBinding[] {
    if (this.#dialog) return this.#dialog.keys();
    const help = `pause: go on, ${this.resignation ? 'give up, ' : ''}the menu, or quit`;
    return [
      ...leavingSquaresFree(this.boardKeys()),
      { label: 'Esc', bar: 'menu', help, run: () => this.#pause() },
    ];
  }

  /** Asks before doing something that cannot be taken back. */
  protected confirm(title: string, question: string, text: string, run: () => void): void {
    this.#ask(title, question, [{ label: 'Y', text, isIrreversible: true, run }]);
  }

  /** The first choice, on Esc, always changes nothing. */
  #ask(title: string, question: string, choices: readonly DialogChoice[]): void {
    const goOn = { label: 'Esc', text: 'Go on', run: (): void => undefined };
    const closing = [goOn, ...choices].map((choice) => ({
      ...choice,
      run: (): void => {
        this.#dialog = undefined;
        choice.run();
      },
    }));
    this.#dialog = new Dialog(this.theme, title, question, closing);
  }

  #pause(): void {
    const resignation = this.resignation?.();
    const choices: DialogChoice[] = [
      { label: 'M', text: 'Main menu', run: () => this.finish('menu') },
      { label: 'Q', text: 'Quit', run: quit },
    ];
    if (resignation) {
      const { text, cost, run } = resignation;
      choices.unshift({ label: 'R', text, run: () => this.confirm(text, cost, text, run) });
    }
    const state = this.#game.ensureSaved()
      ? 'The game is saved as it stands.'
      : 'Your last moves are not saved, and quitting may lose them.';
    this.#ask('Paused', state, choices);
  }
}

function quit(): never {
  throw new Stop();
}
