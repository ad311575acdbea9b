import { GoBack } from './errors.js';
import { HintedScreen } from './hinted-screen.js';
import { hint, type KeyHint } from './key-bar.js';
import { confirms, type Key } from './keys.js';
import { centreBlock, type Size } from './layout.js';
import type { Theme } from './theme.js';

/** Some lines to read, which scroll if there are too many. Leaving it throws `GoBack`. */
export class PageScreen extends HintedScreen<never> {
  readonly #lines: readonly string[];
  readonly #closesOnEnter: boolean;
  readonly #help: string[];
  #top = 0;
  #hidden = 0;

  constructor(theme: Theme, lines: readonly string[], closesOnEnter: boolean, help: string[]) {
    super(theme);
    this.#lines = lines;
    this.#help = help;
    this.#closesOnEnter = closesOnEnter;
  }

  protected body(area: Size): string[] {
    this.#hidden = Math.max(0, this.#lines.length - area.height);
    this.#top = Math.min(Math.max(this.#top, 0), this.#hidden);
    return centreBlock(this.#lines, area).slice(this.#top);
  }

  protected hints(): KeyHint[] {
    return [...(this.#hidden > 0 ? [{ keys: '↑↓', action: 'scroll' }] : []), hint('Esc', 'back')];
  }

  protected help(): string[] {
    return this.#help;
  }

  protected onKey(key: Key): void {
    if (key.name === 'escape' || (this.#closesOnEnter && confirms(key))) throw new GoBack();
    this.#top += Number(key.name === 'down') - Number(key.name === 'up');
  }
}

/** A page with something to copy. Enter would be too easy a way to stop waiting on it. */
export class CopyablePageScreen extends PageScreen {
  override readonly releasesMouse = true;

  constructor(theme: Theme, lines: readonly string[], help: string[]) {
    super(theme, lines, false, help);
  }
}
