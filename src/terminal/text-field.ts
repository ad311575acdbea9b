import { createPrompt, useKeypress, useState } from '@inquirer/core';
import { BattleslugsError } from '../core/errors.js';
import { Point } from '../core/point.js';
import { KeyTable, OTHER_KEYS } from './key-table.js';
import type { Key } from './keys.js';
import { piecesOf, widthOf } from './layout.js';
import { PAGE_WIDTH, type MenuPage } from './menu-page.js';

/** This is longer than any valid answer. There is a limit because editing a long line is slow. */
const LONGEST_TEXT = 500;

interface TextQuestion<T> {
  readonly message: string;
  readonly parse: (text: string) => T;
  /** What an empty field stands for. Tab fills it in. */
  readonly fallback: string;
}

interface TextConfig extends TextQuestion<unknown> {
  /** `cursor` is an index into `text`, and `refusal` is why the last answer was refused. */
  readonly draw: (state: { text: string; cursor: number; refusal?: string }) => string;
}

/** A text prompt, edited by readline. Inquirer's own does not report where its cursor is. */
const textPrompt = createPrompt<unknown, TextConfig>(({ parse, fallback, draw }, done) => {
  const [state, setState] = useState<Parameters<typeof draw>[0]>({ text: '', cursor: 0 });

  useKeypress((key: Key, readline) => {
    if (key.name === 'redraw' || key.at) return;
    if (key.name === 'accept') {
      try {
        done(parse(state.text || fallback));
      } catch (error) {
        if (!(error instanceof BattleslugsError)) throw error;
        setState({ ...state, refusal: error.message });
      }
      return;
    }
    if (key.name === 'paste') readline.write(key.pasted!);
    else if (key.name === 'fill' && !state.text) readline.write(fallback);
    // Node lets a caller change these two, though inquirer's types do not.
    const edited = readline as unknown as { line: string; cursor: number };
    edited.line = edited.line.slice(0, LONGEST_TEXT);
    edited.cursor = Math.min(edited.cursor, LONGEST_TEXT);
    setState({ text: edited.line, cursor: edited.cursor });
  });

  return draw(state);
});

/** As much of the end of a text as fits. */
function lastColumns(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const pieces = piecesOf(text).slice(-width);
  while (widthOf(pieces.join('')) >= width) pieces.shift();
  return `…${pieces.join('')}`;
}

/** Shows a text field on a menu's page. Resolves to the parsed answer, or `undefined` on Esc. */
export function askForText<T>(page: MenuPage, question: TextQuestion<T>): Promise<T | undefined> {
  const { terminal, theme } = page;
  const { message, fallback } = question;
  // Enter and Tab are renamed, or readline would clear the line and type a tab.
  const keys = new KeyTable(
    [
      { label: 'Enter', bar: 'accept', run: (): void => terminal.sendToPrompt({ name: 'accept' }) },
      { label: 'Tab', run: (): void => terminal.sendToPrompt({ name: 'fill' }) },
      { label: 'Esc', bar: 'back', run: (): void => terminal.closePrompt() },
      { label: '', keys: ['paste', OTHER_KEYS], run: (key): void => terminal.sendToPrompt(key) },
    ],
    theme,
  );
  let column = 0;
  let remark = '';
  const draw: TextConfig['draw'] = ({ text, cursor, refusal }) => {
    const suggestion = fallback && !text ? theme.muted(`(${fallback}) `) : '';
    const label = `${theme.strong(message)} ${suggestion}`;
    const before = lastColumns(text.slice(0, cursor), PAGE_WIDTH - widthOf(label) - 2);
    column = widthOf(label + before);
    remark = theme.bad(refusal ?? '');
    return label + before + text.slice(cursor);
  };
  return terminal.prompt({
    open: (streams) => textPrompt({ ...question, draw }, streams) as Promise<T>,
    draw: (lines) => page.draw(lines, remark, keys),
    press: (key) => keys.press(key, terminal.stage),
    targetOf: () => ({ screen: question }),
    cursor: () => page.corner.plus(new Point(column, 0)),
  });
}
