import { BattleslugsError } from '../../core/errors.js';
import { isSystemError } from '../../files/disk.js';
import { causeOf, FileError } from '../../files/json-file.js';
import type { Game } from '../play/game.js';
import { fixedIdOf, type GameStore, type SavedGame } from './game-store.js';
import { SaveFile } from '../../files/save-file.js';
import { encodeGame } from './save-format.js';

export class SaveConflictError extends BattleslugsError {}

/** Writes a game to disk on every change, before the change is shown. */
export class Autosave {
  readonly #game: Game;
  readonly #store: GameStore;
  readonly #warn: (message: string) => void;
  #file: SaveFile;
  #hasWarned = false;
  #isBehind = false;

  constructor(game: Game, store: GameStore, warn: (message: string) => void, from?: SavedGame) {
    this.#game = game;
    this.#store = store;
    this.#warn = warn;
    this.#file = new SaveFile(from?.file ?? store.newFile(fixedIdOf(game)), from?.text);
    game.onChange(() => this.save());
  }

  /** What to give `resume` or `replay`, once there is a save. */
  get reference(): string | undefined {
    return this.#file.isWritten ? this.#store.referenceTo(this.#file.path) : undefined;
  }

  /** Whether the latest change failed to reach the disk. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  save(): void {
    const [game, store] = [this.#game, this.#store];
    const text = encodeGame(game, store.now());
    this.#isBehind = true;
    try {
      if (store.isSecondTry(game, this.#file.path) || !this.#file.replace(text))
        this.#branchOff(text);
      this.#isBehind = false;
      if (game.isFinished) this.#file.moveTo(store.finalPlaceOf(game, this.#file.path));
    } catch (error) {
      if (!(error instanceof FileError || isSystemError(error))) throw error;
      // A finished game that cannot be moved is whole where it lies, and is found there.
      if (!this.#isBehind || this.#hasWarned) return;
      this.#hasWarned = true;
      this.#warn(`Cannot save (${causeOf(error)}), but play goes on. File: ${this.#file.path}`);
    }
  }

  #branchOff(text: string): void {
    if (!this.#game.canBranch) {
      // The other window's save is the game now, and it is not behind.
      this.#isBehind = false;
      throw new SaveConflictError(
        `${this.#file.path}: this game has moved on in another window, so this one stops.`,
      );
    }
    this.#file = new SaveFile(this.#store.newFile());
    this.#file.replace(text);
    this.#warn(`This game was changed elsewhere. Yours is now saved as ${this.reference!}.`);
  }
}
