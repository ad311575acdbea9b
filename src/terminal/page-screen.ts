import type { KeyBinding } from './key-table.js';
import type { Size } from './layout.js';
import { Screen } from './screen.js';
import { Scroller } from './scroller.js';
import type { Theme } from './theme.js';

export interface PageOptions {
  /** What the help page says above its list of keys. */
  readonly about?: string[];
  /** Turns mouse reporting off, so that text can be selected. Only Esc then closes the page. */
  readonly isCopyable?: boolean;
}

/** Some lines to read, which scroll if there are too many. */
export class PageScreen extends Screen<undefined> {
  override readonly releasesMouse: boolean;
  readonly #lines: readonly string[];
  readonly #about: string[];
  readonly #scroller = new Scroller();

  constructor(theme: Theme, lines: readonly string[], options: PageOptions = {}) {
    super(theme);
    this.releasesMouse = options.isCopyable ?? false;
    this.#lines = lines;
    this.#about = options.about ?? [];
  }

  protected body(area: Size): string[] {
    return this.#scroller.draw(this.#lines, area);
  }

  protected keys(): KeyBinding[] {
    const keys = this.releasesMouse ? ['escape'] : ['escape', 'return', 'space', 'click'];
    return [
      ...this.#scroller.keys(),
      { label: 'Esc', keys, bar: 'back', help: 'go back', run: () => this.finish(undefined) },
    ];
  }

  protected about(): string[] {
    return this.#about;
  }
}
