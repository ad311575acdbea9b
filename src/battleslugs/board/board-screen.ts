import { HintedScreen } from '../../terminal/hinted-screen.js';
import type { KeyHint } from '../../terminal/key-bar.js';
import type { Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import type { Aim } from './aim.js';
import type { Dialog } from './dialog.js';

/** A screen with a cursor on a board. A dialog can take it over, and a paste can only aim. */
export abstract class BoardScreen<T> extends HintedScreen<T> {
  #dialog: Dialog | undefined;

  protected abstract get aim(): Aim;

  protected abstract board(area: Size): string[];

  protected abstract boardHints(): KeyHint[];

  protected abstract onBoardKey(key: Key, area: Size): void;

  /** What Esc does when nothing is being typed. */
  protected abstract onEscape(): void;

  protected ask(dialog: Dialog): void {
    this.#dialog = dialog;
  }

  protected body(area: Size): string[] {
    return this.#dialog?.draw(this.theme, area) ?? this.board(area);
  }

  protected hints(): KeyHint[] {
    return this.#dialog?.hints ?? this.boardHints();
  }

  protected onKey(key: Key, area: Size): void {
    const dialog = this.#dialog;
    // A choice that is refused closes the dialog too, so that the reason can be seen.
    this.#dialog = undefined;
    if (dialog) this.#dialog = dialog.press(key, this.theme, area);
    else if (key.name === 'escape' && !this.aim.unfinished) this.onEscape();
    else this.onBoardKey(key, area);
  }

  protected override onPaste(text: string): void {
    if (!this.#dialog) this.aim.paste(text);
  }
}
