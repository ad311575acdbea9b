import { createPrompt, useKeypress, useState } from '@inquirer/core';
import { BattleslugsError } from '../core/errors.js';
import type { Key } from './keys.js';

/** Longer than any answer that can be accepted. Editing slows with the length of the line. */
const LONGEST_TEXT = 500;

/** A text field as it stands. */
export interface TextState {
  readonly text: string;
  /** An index into `text`. */
  readonly cursor: number;
  /** Why the last answer was refused, until the next key. */
  readonly refusal?: string;
}

interface TextConfig {
  readonly parse: (text: string) => unknown;
  /** What an empty field stands for. Tab fills it in. */
  readonly fallback: string;
  readonly draw: (state: TextState) => string;
}

/** Readline's own record of the line, which it lets a caller change. */
interface EditedLine {
  line: string;
  cursor: number;
}

/** Inquirer's own text prompt does not say where its cursor is. Readline edits for both. */
export const textPrompt = createPrompt<unknown, TextConfig>(({ parse, fallback, draw }, done) => {
  const [state, setState] = useState<TextState>({ text: '', cursor: 0 });

  useKeypress((key: Key, readline) => {
    const edited = readline as unknown as EditedLine;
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
    edited.line = edited.line.slice(0, LONGEST_TEXT);
    edited.cursor = Math.min(edited.cursor, LONGEST_TEXT);
    const refusal = key.name === 'redraw' ? state.refusal : undefined;
    setState({ text: edited.line, cursor: edited.cursor, refusal });
  });

  return draw(state);
});

/** Renames Enter and Tab, on which readline would clear the line or type a tab. */
export function forTextPrompt(key: Key): Key {
  if (key.name === 'return') return { name: 'accept' };
  return key.name === 'tab' ? { name: 'fill' } : key;
}
