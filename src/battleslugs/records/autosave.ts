import { BattleslugsError } from '../../core/errors.js';
import { isSystemError } from '../../files/disk.js';
import { causeOf, FileError } from '../../files/json-file.js';
import { SaveFile } from '../../files/save-file.js';
import type { GameStore, SavedGame } from './game-store.js';
import type { Change, SavableGame } from './savable-game.js';

export class SaveConflictError extends BattleslugsError {}

/** What an autosave needs from the session that it works for. */
export interface AutosaveOwner {
  warn(message: string): void;
  /** Every name that a player's records may be under just now. */
  namesOf(name: string): readonly string[];
}

/** Writes a game to disk on every change, before the change is shown. */
export class Autosave {
  readonly #game: SavableGame;
  readonly #store: GameStore;
  readonly #owner: AutosaveOwner;
  /** If the game was already over when opened, a conflict loses no move and needs no new file. */
  readonly #wasOverWhenOpened: boolean;
  #file: SaveFile;
  #wasOver: boolean;
  #hasWarned = false;
  #isBehind = false;

  constructor(game: SavableGame, store: GameStore, owner: AutosaveOwner, from?: SavedGame) {
    this.#game = game;
    this.#store = store;
    this.#owner = owner;
    this.#wasOver = this.#wasOverWhenOpened = game.isOver;
    this.#file = new SaveFile(from?.file ?? store.newFile(game.daily?.id), from?.text);
    game.onChange((change) => this.save(change));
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

  /** Tries once more to save a change that did not reach the disk. */
  catchUp(): void {
    if (this.#isBehind) this.save('detail');
  }

  /**
   * A change that is no move, such as the time spent, is dropped if another window has changed the
   * save, and gives no warning if the disk fails.
   */
  save(change: Change = 'move'): void {
    const [game, store] = [this.#game, this.#store];
    // Only a move can make a daily game late. Saving its score afterwards must not.
    if (!this.#wasOver && change === 'move') game.daily?.noteMoveOn(store.today);
    this.#wasOver = game.isOver;
    const text = store.encode(game);
    const wasBehind = this.#isBehind;
    this.#isBehind = true;
    try {
      const isSaved = !this.#isSecondTry && this.#file.replace(text);
      if (!isSaved && (this.#wasOverWhenOpened || change === 'detail')) {
        this.#isBehind = wasBehind;
        return;
      }
      if (!isSaved) this.#resolveConflict(text);
      this.#isBehind = false;
      if (game.isFinished) this.#file.moveTo(store.finalPlaceOf(game, this.path));
    } catch (error) {
      if (!(error instanceof FileError || isSystemError(error))) throw error;
      // If only the move to the finished folder failed, the save is intact and needs no warning.
      if (!this.#isBehind || this.#hasWarned || change === 'detail') return;
      this.#hasWarned = true;
      this.#owner.warn(`Cannot save (${causeOf(error)}), but play goes on. File: ${this.path}`);
    }
  }

  /** Another window may have begun the same daily game since this one opened it, under any name. */
  get #isSecondTry(): boolean {
    const [{ daily }, store] = [this.#game, this.#store];
    if (!daily || this.#file.isWritten) return store.isSecondTry(this.#game, this.path);
    return this.#owner.namesOf(daily.player).some((name) => store.has(daily.idUnder(name)));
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
    this.#owner.warn(`This game was changed elsewhere. Yours is now saved as ${this.reference!}.`);
  }
}
