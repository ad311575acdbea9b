import { BattleslugsError } from '../core/errors.js';

/** A file that cannot be used. The message names the file and the cause. */
export class FileError extends BattleslugsError {
  constructor(path: string, cause: string) {
    super(`${path}: ${cause}`);
  }
}

/** No saved game is the one asked for. */
export class NoSuchGameError extends BattleslugsError {}

export class SaveConflictError extends FileError {
  constructor(path: string) {
    super(path, 'this game has moved on in another window, so this one stops.');
  }
}
