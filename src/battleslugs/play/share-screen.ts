import type { KeyBinding } from '../../terminal/key-table.js';
import { show } from '../../terminal/screen-prompt.js';
import { Screen } from '../../terminal/screen.js';
import type { Terminal } from '../../terminal/terminal.js';
import type { Theme } from '../../terminal/theme.js';

const SELECT = 'Select the text below to copy it.';

/** A card as the very text to paste, with nothing beside it and the mouse free to select it. */
class ShareScreen extends Screen<undefined> {
  override readonly releasesMouse = true;
  readonly #card: readonly string[];
  #isCopied = false;

  constructor(theme: Theme, card: readonly string[]) {
    super(theme);
    this.#card = card;
  }

  noteCopied(): void {
    this.#isCopied = true;
  }

  protected body(): string[] {
    const { good, strong } = this.theme;
    return [
      this.#isCopied ? good('Copied. Paste it to a friend.') : strong(SELECT),
      '',
      ...this.#card,
    ];
  }

  protected keys(): KeyBinding[] {
    const run = (): void => this.finish(undefined);
    return [{ label: 'Esc', keys: ['escape', 'return'], bar: 'back', help: 'go back', run }];
  }

  protected about(): string[] {
    return ['The card names no square, so it spoils nothing.'];
  }
}

/** Shows a card until the player goes back, and meanwhile tries to put it on the clipboard. */
export function shareCard(
  terminal: Terminal,
  theme: Theme,
  card: readonly string[],
): Promise<void> {
  const screen = new ShareScreen(theme, card);
  void terminal.copy(card.join('\n')).then((isCopied) => {
    if (isCopied) screen.noteCopied();
    terminal.redraw();
  });
  return show(terminal, screen);
}

/** The S key of a result screen. */
export function shareKey(run: () => void): KeyBinding {
  const help = 'show the card as text to select, and copy it';
  return { label: 'S', bar: 'share', help, isButton: true, run };
}
