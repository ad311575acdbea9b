import { BattleslugsError } from '../../core/errors.js';
import { isSystemError } from '../../files/disk.js';
import { causeOf, FileError } from '../../files/json-file.js';
import { SaveFile } from '../../files/save-file.js';
import type { GameStore, SavedGame } from './game-store.js';
import type { SavableGame } from './savable-game.js';

export class SaveConflictError extends BattleslugsError {}

/** Writes a game to disk on every change, before the change is shown. */
export class Autosave {
  readonly #game: SavableGame;
  readonly #store: GameStore;
  readonly #warn: (message: string) => void;
  /** If the game was already over when opened, a conflict loses no move and needs no new file. */
  readonly #wasOverWhenOpened: boolean;
  #file: SaveFile;
  #wasOver: boolean;
  #hasWarned = false;
  #isBehind = false;

  constructor(
    game: SavableGame,
    store: GameStore,
    warn: (message: string) => void,
    from?: SavedGame,
  ) {
    this.#game = game;
    this.#store = store;
    this.#warn = warn;
    this.#wasOver = this.#wasOverWhenOpened = game.isOver;
    this.#file = new SaveFile(from?.file ?? store.newFile(game.daily?.id), from?.text);
    game.onChange(() => this.save());
  }

  /** The path of the save, which may not be written yet. */
  get path(): string {
    return this.#file.path;
  }

  /** What to give `resume` or `replay`, once there is a save. */
  get reference(): string | undefined {
    return this.#file.isWritten ? this.#store.referenceTo(this.path) : undefined;
  }

  /** Whether the latest change failed to reach the disk. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  save(): void {
    const [game, store] = [this.#game, this.#store];
    // Only a move can make a daily game late. Saving its score afterwards must not.
    if (!this.#wasOver) game.daily?.noteMoveOn(store.today);
    this.#wasOver = game.isOver;
    const text = store.encode(game);
    this.#isBehind = true;
    try {
      const isSaved = !store.isSecondTry(game, this.path) && this.#file.replace(text);
      if (!isSaved && this.#wasOverWhenOpened) {
        this.#isBehind = false;
        return;
      }
      if (!isSaved) this.#resolveConflict(text);
      this.#isBehind = false;
      if (game.isFinished) this.#file.moveTo(store.finalPlaceOf(game, this.path));
    } catch (error) {
      if (!(error instanceof FileError || isSystemError(error))) throw error;
      // If only the move to the finished folder failed, the save is intact and needs no warning.
      if (!this.#isBehind || this.#hasWarned) return;
      this.#hasWarned = true;
      this.#warn(`Cannot save (${causeOf(error)}), but play goes on. File: ${this.path}`);
    }
  }

  /** Another process has changed the save. Continues in a new file if allowed, or else stops. */
  #resolveConflict(text: string): void {
    if (!this.#game.canBranch) {
      // The other process's save now holds the game, so there are no unsaved moves to warn of.
      this.#isBehind = false;
      throw new SaveConflictError(
        `${this.path}: this game has moved on in another window, so this one stops.`,
      );
    }
    this.#file = new SaveFile(this.#store.newFile());
    this.#file.replace(text);
    this.#warn(`This game was changed elsewhere. Yours is now saved as ${this.reference!}.`);
  }
}
