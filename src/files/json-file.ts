import { readFileSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { BattleslugsError } from '../core/errors.js';
import { retryRead } from './locks.js';

/** A file that cannot be used. The message names the file and the cause. */
export class FileError extends BattleslugsError {
  constructor(path: string, reason: string, cause?: unknown) {
    super(`${path}: ${reason}`);
    this.cause = cause;
  }
}

/** What the system said went wrong, without its code and path: "permission denied". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  // Node 20 calls this one "Unknown system error".
  if (errno === -constants.errno.EDQUOT) return 'disk quota exceeded';
  return message.replace(/^E[A-Z]+: ([^,]+),.*$/s, '$1');
}

function readBytes(path: string, maxBytes: number): Buffer {
  let refusal: string;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) refusal = 'it is not a file.';
    else if (stats.size > maxBytes)
      refusal = `it is larger than the limit of ${maxBytes / 1024} KB.`;
    else return readFileSync(path);
  } catch (error) {
    throw new FileError(path, `it cannot be read (${causeOf(error)}).`, error);
  }
  throw new FileError(path, refusal);
}

/** Drops a byte-order mark. Any other encoding is refused, since a guess could garble names. */
export function readTextOnce(path: string, maxBytes: number): string {
  const bytes = readBytes(path, maxBytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FileError(path, 'it must be UTF-8 text. Save it again with that encoding.');
  }
}

/** Reads as `readTextOnce` does, but waits for a file that is briefly locked. */
export function readTextFile(path: string, maxBytes: number): string {
  return retryRead(() => readTextOnce(path, maxBytes));
}

export function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser quotes the text near the fault, which may span several lines.
    const cause = causeOf(error).replace(/\s+/g, ' ');
    throw new FileError(path, `it is cut short or is not JSON in UTF-8 (${cause}).`);
  }
}
