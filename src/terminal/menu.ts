import { Point } from '../core/point.js';
import { hint } from './key-bar.js';
import { piecesOf, widthOf } from './layout.js';
import { MenuList, type MenuItem } from './menu-list.js';
import { MenuPage, PAGE_WIDTH, type MenuArt } from './menu-page.js';
import type { Terminal } from './terminal.js';
import { forTextPrompt, textPrompt, type TextState } from './text-prompt.js';
import type { Theme } from './theme.js';

export type { Choice, DeletableChoice, Dial, MenuItem } from './menu-list.js';
export type { MenuArt } from './menu-page.js';

/** A function is asked again after each turn of a dial. */
type Items<T> = readonly MenuItem<T>[] | (() => readonly MenuItem<T>[]);

export interface ChooseOptions {
  /** The index that the pointer starts on. */
  readonly start?: number;
  /** It has nothing to go back to, and it remembers. */
  readonly isTop?: boolean;
  /** The pointer starts on what was last chosen under the same message. */
  readonly remembers?: boolean;
}

/** Lists and text fields, set under the title. Esc throws `GoBack`. */
export class Menu {
  readonly #terminal: Terminal;
  readonly #theme: Theme;
  readonly #page: MenuPage;
  readonly #lastChosen = new Map<string, { name: string; index: number }>();

  constructor(terminal: Terminal, theme: Theme, art: MenuArt) {
    this.#terminal = terminal;
    this.#theme = theme;
    this.#page = new MenuPage(terminal, theme, art);
  }

  async choose<T>(message: string, items: Items<T>, options: ChooseOptions = {}): Promise<T> {
    const { isTop = false, remembers = isTop } = options;
    const current = (): readonly MenuItem<T>[] => (typeof items === 'function' ? items() : items);
    let shown = current();
    let pointer = options.start ?? (remembers ? this.#recall(message, shown) : 0);
    for (let isAdjusting = false; ; isAdjusting = true) {
      const start = Math.min(pointer, shown.length - 1);
      const settings = { message, start, isTop, isAdjusting };
      const list = new MenuList(this.#theme, this.#page, shown, settings);
      const { index, gesture } = await list.ask(this.#terminal);
      const item = shown[index]!;
      if (!('adjust' in item)) {
        this.#lastChosen.set(message, { name: item.name, index });
        return 'onDelete' in item && gesture === 'delete' ? item.onDelete : item.value;
      }
      item.adjust(gesture === 'back' ? -1 : 1);
      shown = current();
      pointer = index;
    }
  }

  /** Asks until `parse` accepts the answer. A `BattleslugsError` from it is shown as the reason. */
  input<T>(message: string, parse: (text: string) => T, fallback = ''): Promise<T> {
    const { bad, muted, strong } = this.#theme;
    const hints = [hint('Enter', 'accept'), hint('Esc', 'back')];
    let column = 0;
    let remark = '';
    const draw = ({ text, cursor, refusal }: TextState): string => {
      const label = `${strong(message)} ${fallback && !text ? muted(`(${fallback}) `) : ''}`;
      const before = lastColumns(text.slice(0, cursor), PAGE_WIDTH - widthOf(label) - 2);
      column = widthOf(label + before);
      remark = bad(refusal ?? '');
      return label + before + text.slice(cursor);
    };
    return this.#terminal.prompt(
      (context) => textPrompt({ parse, fallback, draw }, context) as Promise<T>,
      {
        surround: (lines) => this.#page.draw(lines, remark, hints),
        translate: (key) => [forTextPrompt(this.#page.interpret(key))],
        cursor: () => this.#page.corner.plus(new Point(column, 0)),
      },
    );
  }

  /** By name, since items come and go; or by place, since a name can change. */
  #recall(message: string, items: readonly MenuItem<unknown>[]): number {
    const last = this.#lastChosen.get(message);
    const index = items.findIndex(({ name }) => name === last?.name);
    return index < 0 ? (last?.index ?? 0) : index;
  }
}

/** As much of the end of a text as fits. */
function lastColumns(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const pieces = piecesOf(text).slice(-width);
  while (widthOf(pieces.join('')) >= width) pieces.shift();
  return `…${pieces.join('')}`;
}
