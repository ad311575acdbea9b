import { stripVTControlCharacters } from 'node:util';
import inquirer from 'inquirer';
import { Stop } from './errors.js';
import { hint, type KeyHint } from './key-bar.js';
import { confirms, type Key } from './keys.js';
import { clip, widthOf } from './layout.js';
import type { MenuPage } from './menu-page.js';
import type { Terminal } from './terminal.js';
import type { Theme } from './theme.js';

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
}

export interface Choice<T> extends Labelled {
  readonly value: T;
}

export interface DeletableChoice<T> extends Choice<T> {
  /** What the menu returns, in place of `value`, when Delete is pressed on it. */
  readonly onDelete: T;
}

/** A setting that is changed where it stands: → and Enter step it on, and ← steps it back. */
export interface Dial extends Labelled {
  readonly adjust: (step: -1 | 1) => void;
}

export type MenuItem<T> = Choice<T> | DeletableChoice<T> | Dial;

/** What was done to an item. */
export type Gesture = 'choose' | 'back' | 'delete';

export interface ListOptions {
  readonly message: string;
  readonly start: number;
  readonly isTop: boolean;
  /** A dial was just turned, so the next click is meant however soon it comes. */
  readonly isAdjusting: boolean;
}

/** One showing of inquirer's list prompt, with the mouse and the keys that it lacks. */
export class MenuList<T> {
  readonly #theme: Theme;
  readonly #page: MenuPage;
  readonly #items: readonly MenuItem<T>[];
  readonly #options: ListOptions;
  #pointer: number;
  #gesture: Gesture = 'choose';
  /** The question and the items in view. */
  #lines: string[] = [];

  constructor(theme: Theme, page: MenuPage, items: readonly MenuItem<T>[], options: ListOptions) {
    this.#theme = theme;
    this.#page = page;
    this.#items = items;
    this.#options = options;
    this.#pointer = options.start;
  }

  async ask(terminal: Terminal): Promise<{ index: number; gesture: Gesture }> {
    const question = {
      type: 'select',
      name: 'index',
      message: this.#options.message,
      default: this.#pointer,
      pageSize: this.#page.rows,
      loop: this.#items.length <= this.#page.rows,
      choices: this.#items.map((item, value) => ({
        name: this.#label(item),
        description: String(value),
        value,
      })),
      theme: this.#promptTheme(),
    };
    const { index } = await terminal.prompt(
      (context) => inquirer.createPromptModule(context)<{ index: number }>([question] as never),
      {
        surround: (lines) => this.#draw(lines),
        translate: (key) => this.#translate(this.#page.interpret(key)),
      },
    );
    return { index, gesture: this.#gesture };
  }

  get #item(): MenuItem<T> {
    return this.#items[this.#pointer]!;
  }

  #label({ name, note }: MenuItem<T>): string {
    const room = this.#page.widthBesideMascot - widthOf(`${POINTER} ${name}  `);
    if (!note) return name;
    return `${name}  ${this.#theme.muted(room < SHORTEST_NOTE ? note : clip(note, room))}`;
  }

  #promptTheme(): object {
    const { good, strong } = this.#theme;
    // Styling the description is the only way in which inquirer tells where its pointer is.
    const description = (index: string): string => {
      this.#pointer = Number(index);
      return '';
    };
    const message = (text: string): string => strong(text);
    return {
      prefix: '',
      icon: { cursor: POINTER },
      style: { message, highlight: good, description, keysHelpTip: () => '' },
    };
  }

  #draw(lines: readonly string[]): string[] {
    const drawn = lines.filter((line) => line.trim());
    // Inquirer ends by drawing the answer alone, which would show as a flicker.
    if (drawn.length > 1) this.#lines = drawn;
    const remark = this.#theme.muted(this.#item.description ?? '');
    return this.#page.draw(this.#lines, remark, this.#hints());
  }

  #hints(): KeyHint[] {
    const item = this.#item;
    return [
      { keys: '↑↓', action: 'move' },
      'adjust' in item ? { keys: '←→', action: 'change', press: 'right' } : hint('Enter', 'choose'),
      ...('onDelete' in item ? [{ keys: 'Del', action: 'delete', press: 'delete' }] : []),
      this.#options.isTop ? hint('?', 'help') : hint('Esc', 'back'),
      hint('Q', 'quit'),
    ];
  }

  #translate(key: Key): Key[] {
    const { name } = key;
    if (key.ctrl || key.meta) return [];
    if (name === 'q') throw new Stop();
    const shortcut = this.#items.findIndex((item) => item.shortcut === name);
    if (shortcut >= 0) return [...this.#moves(shortcut - this.#pointer), ...this.#finish('choose')];
    if (key.at) return this.#followMouse(key, key.at.y - this.#page.corner.y);
    if (confirms(key)) return this.#finish('choose');
    if ('adjust' in this.#item && (name === 'left' || name === 'right'))
      return this.#finish(name === 'left' ? 'back' : 'choose');
    // The key marked Delete on a Mac sends Backspace.
    if ('onDelete' in this.#item && (name === 'delete' || name === 'backspace'))
      return this.#finish('delete');
    return [key];
  }

  #followMouse(key: Key, line: number): Key[] {
    if (line < 1 || line >= this.#lines.length) return [];
    const pointerLine = this.#lines.findIndex((text) =>
      stripVTControlCharacters(text).startsWith(POINTER),
    );
    const moves = this.#moves(line - pointerLine);
    const isMeant = confirms(key) && (!key.isRepeat || this.#options.isAdjusting);
    return isMeant ? [...moves, ...this.#finish('choose')] : moves;
  }

  #moves(distance: number): Key[] {
    return Array<Key>(Math.abs(distance)).fill({ name: distance < 0 ? 'up' : 'down' });
  }

  #finish(gesture: Gesture): Key[] {
    this.#gesture = gesture;
    return [{ name: 'return' }];
  }
}
