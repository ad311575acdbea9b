import inquirer from 'inquirer';
import { stripVTControlCharacters } from 'node:util';
import { KeyTable, OTHER_KEYS, QUIT, type KeyBinding } from './key-table.js';
import type { Key } from './keys.js';
import { clip, widthOf } from './layout.js';
import type { MenuPage } from './menu-page.js';

const POINTER = '▶';
const SHORTEST_NOTE = 8;

interface Labelled {
  readonly name: string;
  /** A few muted words after the name. */
  readonly note?: string;
  /** Shown under the list while the pointer is on it. */
  readonly description?: string;
  /** A key that chooses it outright. */
  readonly shortcut?: string;
  /** Choosing it cannot be taken back, so a press that may be an accident is held back. */
  readonly isIrreversible?: boolean;
}

export interface Choice<T> extends Labelled {
  readonly value: T;
}

export interface DeletableChoice<T> extends Choice<T> {
  /** What the menu returns, in place of `value`, when Delete is pressed on it. */
  readonly onDelete: T;
}

/** A setting that is changed in the list itself: → or Enter for the next value, ← for the last. */
export interface Dial extends Labelled {
  readonly adjust: (step: -1 | 1) => void;
}

export type MenuItem<T> = Choice<T> | DeletableChoice<T> | Dial;

/** If the items are given as a function, it is called again after every key to refresh the list. */
export type MenuItems<T> = readonly MenuItem<T>[] | (() => readonly MenuItem<T>[]);

interface Chosen<T> {
  readonly value: T;
  readonly name: string;
  readonly index: number;
}

/**
 * Wraps inquirer's select prompt, which draws the list, moves the pointer and searches by name. It
 * adds the mouse, shortcuts and adjustable settings. A prompt cannot be changed from outside, so it
 * is closed and opened again whenever one of those moves the pointer or changes an item.
 */
export class MenuList<T> {
  readonly #page: MenuPage;
  readonly #message: string;
  readonly #readItems: () => readonly MenuItem<T>[];
  readonly #isTop: boolean;
  #items: readonly MenuItem<T>[];
  #pointer = 0;
  /** The question and the items in view, as inquirer last drew them. */
  #lines: string[] = [];
  #outcome: { chosen?: Chosen<T> } | undefined;

  constructor(page: MenuPage, message: string, items: MenuItems<T>, isTop: boolean) {
    this.#page = page;
    this.#message = message;
    this.#readItems = typeof items === 'function' ? items : (): typeof items => items;
    this.#isTop = isTop;
    this.#items = this.#readItems();
  }

  get items(): readonly MenuItem<T>[] {
    return this.#items;
  }

  /** Resolves to `undefined` on Esc. */
  async ask(start: number): Promise<Chosen<T> | undefined> {
    const { terminal, theme } = this.#page;
    this.#pointer = Math.min(start, this.#items.length - 1);
    while (!this.#outcome) {
      await terminal.prompt({
        open: (streams) => inquirer.createPromptModule(streams)([this.#question()] as never),
        draw: (lines) => {
          this.#lines = lines.filter((line) => line.trim());
          const remark = theme.muted(this.#item.description ?? '');
          return this.#page.draw(this.#lines, remark, this.#keys());
        },
        press: (key) => {
          if (!key.ctrl && !key.meta) this.#keys().press(key, terminal.stage);
        },
        targetOf: (key) => ({ screen: this, ...this.#keys().effectOf(key, terminal.stage) }),
      });
    }
    return this.#outcome.chosen;
  }

  /** Reads the items again, and draws the list afresh if they have changed. */
  refresh(): void {
    const wording = (): string =>
      JSON.stringify(this.#items.map(({ name, note, description }) => [name, note, description]));
    const before = wording();
    this.#items = this.#readItems();
    this.#pointTo(this.#pointer);
    if (wording() !== before) this.#page.terminal.closePrompt();
  }

  get #item(): MenuItem<T> {
    return this.#items[this.#pointer]!;
  }

  #question(): object {
    const { theme, rows } = this.#page;
    // Inquirer reports its pointer only by styling the description, so each description is an
    // index.
    const description = (index: string): string => {
      this.#pointer = Number(index);
      return '';
    };
    const message = (text: string): string => theme.strong(text);
    return {
      type: 'select',
      name: 'index',
      message: this.#message,
      default: this.#pointer,
      pageSize: rows,
      loop: this.#items.length <= rows,
      choices: this.#labels().map((name, value) => ({ name, value, description: String(value) })),
      theme: {
        prefix: '',
        icon: { cursor: POINTER },
        style: { message, highlight: theme.good, description, keysHelpTip: () => '' },
      },
    };
  }

  #labels(): string[] {
    const { theme, widthBesideMascot } = this.#page;
    return this.#items.map(({ name, note }) => {
      if (!note) return name;
      const room = widthBesideMascot - widthOf(`${POINTER} ${name}  `);
      return `${name}  ${theme.muted(room < SHORTEST_NOTE ? note : clip(note, room))}`;
    });
  }

  #keys(): KeyTable {
    const item = this.#item;
    const passOn = (key: Key): void => {
      this.#page.terminal.sendToPrompt(key);
      // The prompt has drawn by now, so reading the items again does not delay the frame.
      this.refresh();
    };
    const choose = ({ name }: Key): void => this.#choose(this.#pointer, name === 'left' ? -1 : 1);
    const bindings: KeyBinding[] = [
      ...this.#items.flatMap(({ shortcut, isIrreversible }, index) =>
        shortcut ? [{ label: shortcut, isIrreversible, run: (): void => this.#choose(index) }] : [],
      ),
      { label: '↑↓', keys: ['down', OTHER_KEYS], bar: 'move', run: passOn },
      'adjust' in item
        ? { label: '←→', keys: ['right', 'left', 'return', 'space'], bar: 'change', run: choose }
        : {
            label: 'Enter',
            keys: ['return', 'space'],
            bar: 'choose',
            isIrreversible: item.isIrreversible,
            run: choose,
          },
      {
        label: 'Del',
        // The key marked Delete on a Mac sends Backspace.
        keys: ['delete', 'backspace'],
        bar: 'delete',
        isOff: !('onDelete' in item),
        run: () => this.#finish((item as DeletableChoice<T>).onDelete),
      },
      {
        label: '',
        keys: ['hover', 'click'],
        isIrreversible: (key) => this.#items[this.#indexUnder(key) ?? -1]?.isIrreversible === true,
        run: (key) => this.#followMouse(key),
      },
      this.#isTop
        ? { label: '?', bar: 'help', run: passOn }
        : { label: 'Esc', bar: 'back', run: (): void => this.#close({}) },
      QUIT,
    ];
    return new KeyTable(bindings, this.#page.theme);
  }

  #indexUnder({ at }: Key): number | undefined {
    const line = at!.y - this.#page.corner.y;
    if (line < 1 || line >= this.#lines.length) return undefined;
    const pointerLine = this.#lines.findIndex((text) =>
      stripVTControlCharacters(text).startsWith(POINTER),
    );
    return this.#pointer + line - pointerLine;
  }

  #followMouse(key: Key): void {
    const { name, at, pressedAt } = key;
    const index = this.#indexUnder(key);
    if (index === undefined) return;
    if (name === 'click' && pressedAt!.y === at!.y) this.#choose(index);
    else this.#pointTo(index);
  }

  #choose(index: number, step: -1 | 1 = 1): void {
    this.#pointer = index;
    const item = this.#item;
    if ('adjust' in item) {
      item.adjust(step);
      this.refresh();
      this.#page.terminal.closePrompt();
    } else this.#finish(item.value);
  }

  #pointTo(index: number): void {
    const before = this.#pointer;
    this.#pointer = Math.min(index, this.#items.length - 1);
    if (this.#pointer !== before) this.#page.terminal.closePrompt();
  }

  #finish(value: T): void {
    this.#close({ chosen: { value, name: this.#item.name, index: this.#pointer } });
  }

  #close(outcome: { chosen?: Chosen<T> }): void {
    this.#outcome = outcome;
    this.#page.terminal.closePrompt();
  }
}
