import { MenuList, type MenuItem, type MenuItems } from './menu-list.js';
import { MenuPage, type MenuArt } from './menu-page.js';
import type { Terminal } from './terminal.js';
import { askForText } from './text-field.js';
import type { Theme } from './theme.js';

export type { Choice, DeletableChoice, Dial, MenuItem } from './menu-list.js';
export type { MenuArt } from './menu-page.js';

export interface ChooseOptions {
  /** The index that the pointer starts on. */
  readonly start?: number;
  /** True for the main menu, which ignores Esc. It also makes `remembers` true by default. */
  readonly isTop?: boolean;
  /** The pointer starts on what was last chosen under the same message. */
  readonly remembers?: boolean;
}

/** Lists and text fields, set under the title. Each resolves to `undefined` on Esc. */
export class Menu {
  readonly #page: MenuPage;
  readonly #lastChosen = new Map<string, { name: string; index: number }>();
  #openList: Pick<MenuList<unknown>, 'refresh'> | undefined;

  constructor(terminal: Terminal, theme: Theme, art: MenuArt) {
    this.#page = new MenuPage(terminal, theme, art);
  }

  async choose<T>(
    message: string,
    items: MenuItems<T>,
    options: ChooseOptions = {},
  ): Promise<T | undefined> {
    const { isTop = false, remembers = isTop } = options;
    const list = new MenuList(this.#page, message, items, isTop);
    const start = options.start ?? (remembers ? this.#recall(message, list.items) : 0);
    this.#openList = list;
    const chosen = await list.ask(start).finally(() => (this.#openList = undefined));
    if (chosen) this.#lastChosen.set(message, chosen);
    return chosen?.value;
  }

  /** Shows any change in the items of the list that is open, without waiting for a key. */
  refresh(): void {
    this.#openList?.refresh();
  }

  /** Asks until `parse` accepts the answer. A `BattleslugsError` from it is shown as the reason. */
  input<T>(message: string, parse: (text: string) => T, fallback = ''): Promise<T | undefined> {
    return askForText(this.#page, { message, parse, fallback });
  }

  /** Finds the last choice by name, since items come and go, or by index if it was renamed. */
  #recall(message: string, items: readonly MenuItem<unknown>[]): number {
    const last = this.#lastChosen.get(message);
    const index = items.findIndex(({ name }) => name === last?.name);
    return index < 0 ? (last?.index ?? 0) : index;
  }
}
