import type { Variant } from '../../core/battleslugs/variant.js';
import { HintedScreen } from '../../terminal/hinted-screen.js';
import { button, hint, type KeyHint } from '../../terminal/key-bar.js';
import { confirms, type Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { drawNotice } from '../board/notice.js';
import { howToPlay } from '../pictures/help-pages.js';

/** Stands between one player's board and the other's eyes. */
export class HandOverScreen extends HintedScreen<undefined> {
  readonly #variant: Variant;
  readonly #headline: string;
  readonly #detail: string;
  #wasRushed = false;

  constructor(theme: Theme, variant: Variant, headline: string, detail: string) {
    super(theme);
    this.#variant = variant;
    this.#headline = headline;
    this.#detail = detail;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const prompt = this.#wasRushed
      ? theme.warm('Not so fast! Press Y, or wait a moment and press Enter.')
      : `Press ${theme.good('Y')} or ${theme.good('Enter')} when you are ready.`;
    return drawNotice(
      theme,
      'Hand over',
      [theme.strong(this.#headline), this.#detail, '', prompt],
      area,
    );
  }

  protected hints(): KeyHint[] {
    return [button('Y', 'ready'), hint('Enter', 'ready')];
  }

  protected help(): string[] {
    return howToPlay(this.theme, this.#variant);
  }

  /** A held Enter never has a pause before it. */
  protected onKey(key: Key): void {
    if (key.name === 'y' || (confirms(key) && !key.isHasty)) this.finish(undefined);
    else this.#wasRushed ||= confirms(key);
  }
}
