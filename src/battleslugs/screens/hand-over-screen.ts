import { button, hint, type KeyHint } from '../../terminal/key-bar.js';
import { confirms, type Key } from '../../terminal/keys.js';
import { box, centre, centreBlock, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { howToPlay } from '../pictures/help-pages.js';

const CARD_WIDTH = 76;

/** Stands between one player's board and the other's eyes. */
export class HandOverScreen extends Screen<undefined> {
  readonly #headline: string;
  readonly #detail: string;
  #wasRushed = false;

  constructor(theme: Theme, headline: string, detail: string) {
    super(theme);
    this.#headline = headline;
    this.#detail = detail;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const prompt = this.#wasRushed
      ? theme.warm('Not so fast! Press Y, or wait a moment and press Enter.')
      : `Press ${theme.good('Y')} or ${theme.good('Enter')} when you are ready.`;
    const lines = [
      '',
      theme.good('~~~~@'),
      '',
      theme.strong(this.#headline),
      this.#detail,
      '',
      prompt,
      '',
    ];
    const card = lines.map((line) => centre(line, CARD_WIDTH - 2));
    return centreBlock(
      box(card, { width: CARD_WIDTH, title: 'Hand over', style: theme.good }),
      area,
    );
  }

  protected hints(): KeyHint[] {
    return [button('Y', 'ready'), hint('Enter', 'ready')];
  }

  protected help(): string[] {
    return howToPlay(this.theme);
  }

  /** A held or pasted Enter never has a pause before it. */
  protected onKey(key: Key): void {
    if (key.name === 'y' || (confirms(key) && !key.isHasty)) this.finish(undefined);
    else this.#wasRushed ||= confirms(key);
  }
}
