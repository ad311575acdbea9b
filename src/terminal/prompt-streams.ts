import { Writable } from 'node:stream';
import type { Point } from '../core/point.js';
import type { Key } from './keys.js';

// eslint-disable-next-line no-control-regex -- every control sequence but colour, which ends in m
const CURSOR_CONTROL = /\u001b\[[\d;?]*[A-Za-ln-z]/g;
const NEVER_WRAP = 10_000;

export interface PromptContext {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
  readonly signal: AbortSignal;
}

export interface PromptHooks {
  /** Sets the prompt's own lines in a whole frame. */
  readonly surround?: (lines: string[]) => string[];
  /** Swaps a key for others. What it throws closes the prompt. */
  readonly translate?: (key: Key) => Key[];
  /** Where on the stage typing goes, for a prompt that takes any text. */
  readonly cursor?: () => Point;
  readonly releasesMouse?: boolean;
  /** Closes the prompt. */
  readonly signal?: AbortSignal;
}

/** Inquirer writes each frame whole, between cursor movements that the display has no use for. */
export function frameSink(onFrame: (lines: string[]) => void): Writable {
  const write = (chunk: Buffer, _encoding: string, done: () => void): void => {
    const text = chunk.toString().replace(CURSOR_CONTROL, '');
    if (text.trim()) onFrame(text.split('\n'));
    done();
  };
  return Object.assign(new Writable({ write }), { columns: NEVER_WRAP });
}
