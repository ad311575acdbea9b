import type { KeyBinding } from './key-table.js';
import { centreBlock, type Size } from './layout.js';

/** Shows as many lines of a page as fit, and gives the keys that scroll to the rest. */
export class Scroller {
  #top = 0;
  #hiddenLines = 0;

  draw(lines: readonly string[], area: Size): string[] {
    this.#hiddenLines = Math.max(0, lines.length - area.height);
    this.#top = Math.min(Math.max(this.#top, 0), this.#hiddenLines);
    return centreBlock(lines, area).slice(this.#top);
  }

  keys(): KeyBinding[] {
    const isOff = this.#hiddenLines === 0;
    return [
      {
        label: '↑↓',
        keys: ['down', 'up'],
        bar: 'scroll',
        help: 'scroll by a line',
        isOff,
        run: ({ name }) => (this.#top += name === 'up' ? -1 : 1),
      },
      {
        label: 'PgUp PgDn',
        keys: ['pagedown', 'pageup'],
        help: 'scroll by a page',
        isOff,
        run: ({ name }, { height }) => (this.#top += (name === 'pageup' ? -1 : 1) * (height - 1)),
      },
    ];
  }
}
