import { Writable, type PassThrough } from 'node:stream';
import type { Point } from '../core/point.js';
import type { Key } from './keys.js';
import type { PressTarget } from './press-guard.js';

// eslint-disable-next-line no-control-regex -- every control sequence but colour, which ends in m
const CURSOR_CONTROL = /\u001b\[[\d;?]*[A-Za-ln-z]/g;
const NEVER_WRAP = 10_000;

/** An inquirer prompt, with what the terminal needs to know to run it. */
export interface Prompt<T> {
  readonly open: (streams: {
    input: PassThrough;
    output: Writable;
    signal: AbortSignal;
  }) => Promise<T>;
  /** Makes a whole frame from the lines that inquirer drew. */
  readonly draw: (lines: string[]) => string[];
  /** Handles a key, perhaps with `Terminal.sendToPrompt`. What it throws closes the prompt. */
  readonly press: (key: Key) => void;
  /** Where a key would go just now, so that an accidental one can be held back. */
  readonly targetOf: (key: Key) => PressTarget;
  /** Told after each frame whether the player can see it, and told when they no longer can. */
  readonly setVisible?: (isVisible: boolean) => void;
  /** Where to show the cursor. Only a prompt that takes typed text has one. */
  readonly cursor?: () => Point;
  /** It shows text to select, so the terminal keeps the mouse, and no margin is put before the text. */
  readonly releasesMouse?: boolean;
  /** Closes the prompt, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A stream for inquirer to write to. It passes on each frame's lines, without cursor movements. */
export function frameSink(onFrame: (lines: string[]) => void): Writable {
  const write = (chunk: Buffer, _encoding: string, done: () => void): void => {
    const text = chunk.toString().replace(CURSOR_CONTROL, '');
    if (text.trim()) onFrame(text.split('\n'));
    done();
  };
  return Object.assign(new Writable({ write }), { columns: NEVER_WRAP });
}
