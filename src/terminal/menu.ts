import { stripVTControlCharacters } from 'node:util';
import inquirer from 'inquirer';
import { BattleslugsError } from '../core/errors.js';
import { printable } from '../core/text.js';
import { SMALLEST_STAGE } from './display.js';
import { GoBack, Stop } from './errors.js';
import { hint, KeyBar, type KeyHint } from './key-bar.js';
import { confirms, type Key } from './keys.js';
import { beside, clip, fitHeight, indent, widthOf } from './layout.js';
import type { PromptHooks, Terminal } from './terminal.js';
import type { Theme } from './theme.js';

const POINTER = '▶';
/** Starts the line under a prompt, so that it can be set apart from the list. */
const NOTE = '  - ';
const MARGIN = 4;
const LIST_HEIGHT = 10;
const MASCOT_COLUMN = 36;
const PAGE_HEIGHT = 21;
const CURSOR_KEYS = ['left', 'right', 'up', 'down', 'home', 'end'];

export interface Choice<T> {
  readonly name: string;
  readonly value: T;
  readonly description?: string;
  /** A key that chooses it outright. */
  readonly shortcut?: string;
}

/** What is drawn above a menu, and beside it if there is room. */
export interface MenuArt {
  title(theme: Theme): string[];
  mascot(theme: Theme): string[];
}

/** Inquirer's own list and text prompts, set under the title. Esc throws `GoBack`. */
export class Menu {
  readonly #terminal: Terminal;
  readonly #theme: Theme;
  readonly #art: MenuArt;
  /** The stage line that the list's pointer is on. */
  #pointerLine = 0;
  #listLines: number[] = [];

  constructor(terminal: Terminal, theme: Theme, art: MenuArt) {
    this.#terminal = terminal;
    this.#art = art;
    this.#theme = theme;
  }

  async choose<T>(
    message: string,
    choices: readonly Choice<T>[],
    options: { start?: number; isTop?: boolean } = {},
  ): Promise<T> {
    const hints = [
      { keys: '↑↓', action: 'move' },
      hint('Enter', 'choose'),
      options.isTop ? hint('?', 'help') : hint('Esc', 'back'),
      hint('Q', 'quit'),
    ];
    const question = {
      type: 'select',
      message,
      default: options.start,
      pageSize: LIST_HEIGHT,
      loop: choices.length <= LIST_HEIGHT,
      choices: choices.map(({ name, description }, value) => ({ name, description, value })),
    };
    const translate = (key: Key): Key[] => {
      if (key.name === 'q') throw new Stop();
      const shortcut = choices.findIndex((choice) => choice.shortcut === key.name);
      if (shortcut >= 0) return this.#keysToReach(this.#listLines[shortcut]!, true);
      if (key.at) return this.#keysToReach(key.at.y, confirms(key) && !key.isRepeat);
      return [confirms(key) ? { name: 'return' } : key];
    };
    return choices[await this.#ask<number>(question, hints, translate)]!.value;
  }

  /** Asks until `parse` accepts the answer. What it throws is shown as the reason. */
  async input<T>(message: string, parse: (text: string) => T, fallback?: string): Promise<T> {
    const validate = (text: string): string | true => {
      try {
        parse(text);
        return true;
      } catch (error) {
        if (error instanceof BattleslugsError) return error.message;
        throw error;
      }
    };
    // The real cursor is hidden, so typing is kept at the end, where a drawn one stands.
    const transformer = (text: string): string => `${printable(text)}_`;
    const question = { type: 'input', message, default: fallback, validate, transformer };
    const hints = [hint('Enter', 'accept'), hint('Esc', 'back')];
    const translate = (key: Key): Key[] => (CURSOR_KEYS.includes(key.name) ? [] : [key]);
    return parse(await this.#ask<string>(question, hints, translate));
  }

  async #ask<T>(question: object, hints: KeyHint[], translate: (key: Key) => Key[]): Promise<T> {
    const keyBar = (): KeyBar => new KeyBar(hints, this.#theme, this.#terminal.stage.width);
    const hooks: PromptHooks = {
      surround: (lines) => [...this.#page(lines), keyBar().draw()],
      translate: (key) => {
        const onBar = key.name === 'click' && key.at?.y === this.#terminal.stage.height - 1;
        const pressed = onBar ? { name: keyBar().keyAt(key.at.x) ?? '' } : key;
        if (pressed.name === 'escape') throw new GoBack();
        return translate(pressed);
      },
    };
    const questions = [{ ...question, name: 'answer', theme: this.#promptTheme() }];
    const { answer } = await this.#terminal.prompt(
      (context) => inquirer.createPromptModule(context)<{ answer: unknown }>(questions as never),
      hooks,
    );
    return answer as T;
  }

  /** The presses that move the pointer to a line of the list, if it is one. */
  #keysToReach(line: number, choose: boolean): Key[] {
    if (!this.#listLines.includes(line)) return [];
    const distance = line - this.#pointerLine;
    const moves = Array.from({ length: Math.abs(distance) }, () => ({
      name: distance < 0 ? 'up' : 'down',
    }));
    return choose ? [...moves, { name: 'return' }] : moves;
  }

  #page(lines: readonly string[]): string[] {
    const { width, height } = this.#terminal.stage;
    const prompt = lines.filter((line) => line.trim() && !line.startsWith(NOTE));
    const note = lines.find((line) => line.startsWith(NOTE))?.slice(NOTE.length) ?? '';
    const hasRoom = prompt.every((line) => widthOf(line) < MASCOT_COLUMN);
    const above = [
      ...fitHeight([], Math.ceil((height - PAGE_HEIGHT) / 2)),
      ...this.#art.title(this.#theme),
      '',
    ];
    const body = fitHeight(
      hasRoom ? beside(prompt, ['', ...this.#art.mascot(this.#theme)], MASCOT_COLUMN) : prompt,
      LIST_HEIGHT + 2,
    );
    this.#listLines = prompt.slice(1).map((_line, at) => above.length + 1 + at);
    this.#pointerLine =
      above.length + prompt.findIndex((line) => stripVTControlCharacters(line).startsWith(POINTER));
    const page = [...above, ...body, note].map((line) => clip(line, SMALLEST_STAGE.width - MARGIN));
    return fitHeight(
      indent(page, Math.floor((width - SMALLEST_STAGE.width) / 2) + MARGIN - 1),
      height - 1,
    );
  }

  #promptTheme(): object {
    const { bad, good, muted, plain, strong } = this.#theme;
    return {
      prefix: '',
      icon: { cursor: POINTER },
      style: {
        message: (text: string) => strong(text),
        answer: plain,
        highlight: good,
        defaultAnswer: (text: string) => muted(`(${text})`),
        description: (text: string) => NOTE + muted(text),
        error: (text: string) => NOTE + bad(text),
        keysHelpTip: () => '',
      },
    };
  }
}
