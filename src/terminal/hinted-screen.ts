import type { KeyHint } from './key-bar.js';
import { OTHER_KEYS, type KeyBinding } from './key-table.js';
import type { Key } from './keys.js';
import type { Size } from './layout.js';
import { Screen } from './screen.js';

/** A screen that gives its key bar, its handler and its help apart, and not as one table. */
export abstract class HintedScreen<T> extends Screen<T> {
  protected abstract hints(): KeyHint[];
  protected abstract onKey(key: Key, area: Size): void;
  protected abstract help(): string[];
  protected onPaste?(text: string): void;

  protected about(): string[] {
    return this.help();
  }

  protected keys(): KeyBinding[] {
    const run = (key: Key, area: Size): void => this.onKey(key, area);
    return [
      ...this.hints().map(({ keys, action, press = '', isButton }) => {
        return { label: keys, bar: action, keys: [press], isButton, run };
      }),
      { label: '', keys: [OTHER_KEYS], run },
      { label: 'paste', run: ({ pasted }) => this.onPaste?.(pasted!) },
    ];
  }
}
