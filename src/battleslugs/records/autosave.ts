import { BattleslugsError } from '../../core/errors.js';
import { isSystemError } from '../../files/disk.js';
import { causeOf, FileError } from '../../files/json-file.js';
import { SaveFile } from '../../files/save-file.js';
import type { GameStore, SavedGame } from './game-store.js';
import type { Change, SavableGame } from './savable-game.js';
import type { UnwrittenSave } from './unwritten-saves.js';

export class SaveConflictError extends BattleslugsError {}

/** What an autosave needs from the session that it works for. */
export interface AutosaveOwner {
  warn(message: string): void;
  /** Every name that a player's records may be under just now. */
  namesOf(name: string): readonly string[];
}

/** Writes a game to disk on every change, before the change is shown. */
export class Autosave implements UnwrittenSave {
  readonly #store: GameStore;
  readonly #owner: AutosaveOwner;
  /** If the game was already over when opened, a conflict loses no move and needs no new file. */
  readonly #wasOverWhenOpened: boolean;
  #game: SavableGame;
  #file: SaveFile;
  #wasOver: boolean;
  /** The time of the latest move. A change that is no move leaves it alone. */
  #savedAt: Date | undefined;
  /**
   * Each position of the game since it was last saved, and the one that was saved. If another window
   * has written one of these, it has made no move that this game lacks.
   */
  #positions: string[];
  #isBehind = false;
  #hasWarned = false;
  #isUnannouncedCopy = false;

  private constructor(game: SavableGame, store: GameStore, owner: AutosaveOwner, from?: SavedGame) {
    this.#game = game;
    this.#store = store;
    this.#owner = owner;
    this.#wasOver = this.#wasOverWhenOpened = game.isOver;
    this.#file = new SaveFile(from?.file ?? store.newFile(game.daily?.id), from?.text);
    this.#savedAt = from && new Date(from.savedAt);
    this.#positions = [store.codec.positionOf(game)];
  }

  /** Resuming a game whose last write failed reuses its autosave, so the unwritten moves are kept. */
  static start(
    game: SavableGame,
    store: GameStore,
    owner: AutosaveOwner,
    from?: SavedGame,
  ): Autosave {
    const earlier = from && store.unwritten.at(from.file);
    const autosave = earlier instanceof Autosave ? earlier : new Autosave(game, store, owner, from);
    autosave.#game = game;
    game.onChange((change) => autosave.save(change));
    game.saveWith(autosave);
    return autosave;
  }

  /** The path of the save, which may not be written yet. */
  get path(): string {
    return this.#file.path;
  }

  get savedAt(): Date {
    return (this.#savedAt ??= this.#store.now());
  }

  /** What the save should hold. */
  get text(): string {
    return this.#store.codec.encode(this.#game, this.savedAt);
  }

  /** What to give `resume` or `replay`, once there is a save. */
  get reference(): string | undefined {
    return this.#file.isWritten ? this.#store.referenceTo(this.path) : undefined;
  }

  /** Whether a move has failed to reach the disk. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  /** Tries again to write whatever has not reached the disk. */
  catchUp(): void {
    if (!this.#store.unwritten.has(this) || this.#write()) return;
    this.#owner.warn(`${this.#stop()} Its last moves are not saved.`);
  }

  /**
   * A change that is no move, such as the time spent, is dropped if another window has moved, and
   * gives no warning if the disk fails.
   */
  save(change: Change = 'move'): void {
    const [game, store, wasBehind] = [this.#game, this.#store, this.#isBehind];
    if (change === 'move') {
      if (!this.#wasOver) game.daily?.noteMoveOn(store.today);
      this.#wasOver = game.isOver;
      this.#savedAt = store.now();
      this.#positions.push(store.codec.positionOf(game));
      this.#isBehind = true;
    }
    if (this.#write() || change === 'detail') return;
    // This move is never shown, so it is no loss.
    this.#isBehind = wasBehind;
    throw new SaveConflictError(this.#stop());
  }

  /** Returns false if another window has moved, and this one's moves may not go to a second save. */
  #write(): boolean {
    const [game, store] = [this.#game, this.#store];
    store.unwritten.add(this);
    try {
      if (this.#replace()) this.#noteWritten();
      else if (!this.#isBehind || this.#wasOverWhenOpened) this.#isBehind = false;
      else if (!game.canBranch) return false;
      else {
        this.#file = new SaveFile(store.newFile());
        this.#isUnannouncedCopy = true;
        return this.#write();
      }
      store.unwritten.delete(this);
    } catch (error) {
      if (!(error instanceof FileError || isSystemError(error))) throw error;
      if (this.#isBehind && !this.#hasWarned) {
        this.#hasWarned = true;
        this.#owner.warn(`Cannot save (${causeOf(error)}), but play goes on. File: ${this.path}`);
      }
    }
    return true;
  }

  #replace(): boolean {
    if (this.#isSecondTry) return false;
    return this.#file.replace(this.text, (theirText) => {
      const theirs = this.#store.codec.gameIn(theirText);
      if (!theirs || !this.#positions.includes(this.#store.codec.positionOf(theirs)))
        return undefined;
      this.#game.takeDetailsFrom?.(theirs);
      return this.text;
    });
  }

  #noteWritten(): void {
    const [game, store] = [this.#game, this.#store];
    this.#positions = this.#positions.slice(-1);
    this.#isBehind = this.#hasWarned = false;
    if (this.#isUnannouncedCopy)
      this.#owner.warn(
        `This game was changed elsewhere. Yours is now saved as ${this.reference!}.`,
      );
    this.#isUnannouncedCopy = false;
    if (game.isFinished) this.#file.moveTo(store.finalPlaceOf(game, this.path));
  }

  /** Another window may have begun the same daily game since this one opened it, under any name. */
  get #isSecondTry(): boolean {
    const [{ daily }, store] = [this.#game, this.#store];
    if (store.isSecondTry(this.#game, this.path)) return true;
    if (!daily || this.#file.isWritten) return false;
    const ids = this.#owner.namesOf(daily.player).map((name) => daily.idUnder(name));
    return ids.some((id) => id !== daily.id && store.has(id));
  }

  /** Gives up on the save, and returns the reason. */
  #stop(): string {
    this.#store.unwritten.delete(this);
    return `${this.path}: this game has moved on in another window, so this one stops.`;
  }
}
