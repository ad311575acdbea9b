import { BattleslugsError } from '../../core/errors.js';
import { FileError } from '../../json-file.js';

/** No saved game is the one asked for. */
export class NoSuchGameError extends BattleslugsError {}

export class SaveConflictError extends FileError {
  constructor(path: string) {
    super(path, 'this game has moved on in another window, so this one stops.');
  }
}
