import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BattleslugsError } from '../../core/errors.js';
import { causeOf, FileError, readTextFile } from '../../json-file.js';
import type { Game } from '../play/game.js';
import { fixedIdOf, type GameStore, type SavedGame } from './game-store.js';
import { encodeGame } from './save-format.js';
import { LARGEST_SAVE_BYTES } from './save-schema.js';

const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;

export class SaveConflictError extends BattleslugsError {}

/** The next version is written here first. Only one process can create it, so it is also a lock. */
function draftOf(file: string): string {
  return `${file}.draft`;
}

function discardDraft(file: string): void {
  try {
    rmSync(draftOf(file));
  } catch {
    // There is none, or the disk is read-only, which the next save reports.
  }
}

function makeFolderFor(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: PRIVATE_FOLDER });
}

/** Writes a game to disk on every change, before the change is shown. */
export class Autosave {
  readonly #game: Game;
  readonly #store: GameStore;
  readonly #warn: (message: string) => void;
  #file: string;
  /** What the file held when this process last read or wrote it. */
  #text: string | undefined;
  #hasWarned = false;
  #isBehind = false;

  constructor(game: Game, store: GameStore, warn: (message: string) => void, from?: SavedGame) {
    this.#game = game;
    this.#store = store;
    this.#warn = warn;
    this.#file = from?.file ?? store.newFile(fixedIdOf(game));
    this.#text = from?.text;
    // A process that was killed in mid-write leaves its draft behind.
    if (from) discardDraft(from.file);
    game.onChange(() => this.save());
  }

  /** What to give `resume` or `replay`, once there is a save. */
  get reference(): string | undefined {
    return this.#text === undefined ? undefined : this.#store.referenceTo(this.#file);
  }

  /** Whether the latest change failed to reach the disk. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  save(): void {
    try {
      const text = encodeGame(this.#game, new Date());
      if (!this.#replaceFile(text)) this.#branchOff(text);
      this.#isBehind = false;
      if (this.#game.isFinished) this.#shelve();
    } catch (error) {
      const isDiskFault = error instanceof FileError || 'syscall' in (error as Error);
      if (!isDiskFault) throw error;
      this.#isBehind = true;
      discardDraft(this.#file);
      if (this.#hasWarned) return;
      this.#hasWarned = true;
      this.#warn(`Cannot save (${causeOf(error)}), but play goes on. File: ${this.#file}`);
    }
  }

  /** False if another process has this file or has changed it. */
  #replaceFile(text: string): boolean {
    const draft = draftOf(this.#file);
    makeFolderFor(draft);
    try {
      writeFileSync(draft, text, { flag: 'wx', mode: PRIVATE_FILE, flush: true });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
      throw error;
    }
    const onDisk = existsSync(this.#file)
      ? readTextFile(this.#file, LARGEST_SAVE_BYTES)
      : undefined;
    if (onDisk !== this.#text) {
      discardDraft(this.#file);
      return false;
    }
    renameSync(draft, this.#file);
    this.#text = text;
    return true;
  }

  #branchOff(text: string): void {
    if (!this.#game.canBranch)
      throw new SaveConflictError(
        `${this.#file}: this game has moved on in another window, so this one stops.`,
      );
    this.#file = this.#store.newFile();
    this.#text = undefined;
    this.#replaceFile(text);
    this.#warn(`This game was changed elsewhere. Yours is now saved as ${this.reference!}.`);
  }

  #shelve(): void {
    const finalPlace = this.#store.finalPlaceOf(this.#file);
    makeFolderFor(finalPlace);
    renameSync(this.#file, finalPlace);
    this.#file = finalPlace;
  }
}
