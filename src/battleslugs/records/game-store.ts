import envPaths from 'env-paths';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { nameKey } from '../../core/battleslugs/player-names.js';
import { BattleslugsError } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import { deleteFile, isSystemError } from '../../files/disk.js';
import { causeOf, FileError, readTextFile } from '../../files/json-file.js';
import { LARGEST_SAVE_BYTES } from '../../files/save-file.js';
import { commitmentsOf } from '../network/network-game.js';
import type { Game } from '../play/game.js';
import { huntFactsOf } from '../play/hunt-game.js';
import { decodeGame } from './save-format.js';
import {
  fileOn,
  filesOn,
  idOf,
  isFile,
  latestFilesFirst,
  latestFirst,
  readEach,
  SHELVES,
  type OnBadFile,
  type Shelf,
  type TextTest,
} from './shelves.js';
import { summarise, type GameSummary, type Whereabouts } from './summary.js';

export type { OnBadFile };

/** So many saves can be put in order without keeping a key waiting. */
const BATCH = 250;

export interface SavedGame<Kind extends Game = Game> extends Whereabouts {
  readonly game: Kind;
  /** The file as it was read, to notice when another process changes it. */
  readonly text: string;
}

/** No saved game is the one asked for. */
export class NoSuchGameError extends BattleslugsError {}

/** A daily hunt's id follows from its player and date, so there can be only one. */
export function dailyId(name: string, date: string): string {
  return `${date}-daily-${createHash('sha256').update(nameKey(name)).digest('hex').slice(0, 8)}`;
}

export function fixedIdOf(game: Game): string | undefined {
  const date = huntFactsOf(game)?.date;
  return date && dailyId(game.match.names[0], date);
}

const ignore = (): void => undefined;

/** The folder of saved games. A game's id is its file's name. */
export class GameStore {
  readonly folder: string;
  /** The date and time that go into ids and saves. */
  readonly now: () => Date;

  constructor(home: string | undefined, now: () => Date) {
    this.folder = resolve(home || envPaths('battleslugs', { suffix: '' }).data);
    this.now = now;
  }

  newFile(id = this.#newId()): string {
    return fileOn(this.folder, 'unfinished', id);
  }

  /** Where a finished game's file belongs: never over another's. One from elsewhere stays put. */
  finalPlaceOf(game: Game, file: string): string {
    if (!this.#holds(file)) return file;
    const fixedId = fixedIdOf(game);
    const place = fileOn(this.folder, 'finished', fixedId ?? idOf(file));
    if (place === file || !existsSync(place)) return place;
    return fixedId ? file : fileOn(this.folder, 'finished', this.#newId());
  }

  /** Whether this is another copy of a daily hunt that has had its one try. */
  isSecondTry(game: Game, file: string): boolean {
    const id = fixedIdOf(game);
    if (!id || !this.#holds(file)) return false;
    const firstTry = fileOn(this.folder, 'finished', id);
    return firstTry !== file && isFile(firstTry);
  }

  /** What to type to name this file: its id if it is in the store. */
  referenceTo(file: string): string {
    return this.#holds(file) ? idOf(file) : file;
  }

  /** A restored backup has the id of its finished game, and then `preferred` says which is meant. */
  open(idOrFile: string, preferred: Shelf = 'unfinished'): SavedGame {
    const id = idOrFile.trim();
    const shelved = [preferred, ...SHELVES].map((shelf) => fileOn(this.folder, shelf, id));
    const candidates = [...shelved, resolve(idOrFile)];
    const file = candidates.find(isFile) ?? candidates.find(existsSync);
    if (file) return this.#load(file);
    throw new NoSuchGameError(
      `No saved game or file is called ${quote(basename(id))}. "battleslugs games" lists the saves.`,
    );
  }

  /** If both sides of a network game were played from here: the host's save, then the guest's. */
  latestUnfinished(onBadFile: OnBadFile): [SavedGame, SavedGame?] {
    const latest = this.#latest('unfinished', (game) => !game.isFinished, onBadFile);
    const commitments = commitmentsOf(latest.game);
    if (!commitments) return [latest];
    for (const other of this.#loadUnfinished()) {
      if (commitments.isCounterpartOf(commitmentsOf(other.game)))
        return commitments.seat === 0 ? [latest, other] : [other, latest];
    }
    return [latest];
  }

  latestFinished(onBadFile: OnBadFile): SavedGame {
    return this.#latest('finished', (game) => game.match.isOver, onBadFile);
  }

  /** As quick with thousands of games as with one. */
  hasUnfinishedGame(): boolean {
    for (const { game } of this.#loadUnfinished()) if (!game.isFinished) return true;
    return false;
  }

  /** The game with this id, if there is one. A finished copy outranks an unfinished one. */
  find(id: string): SavedGame | undefined {
    const file = SHELVES.map((shelf) => fileOn(this.folder, shelf, id)).findLast(isFile);
    return file === undefined ? undefined : this.#load(file);
  }

  /** Every good save, read as it is asked for: in batches by id, and latest first in each. */
  *each(mayFit?: TextTest): Generator<SavedGame> {
    const byId = this.#files(ignore)
      .map((file) => ({ file, id: idOf(file) }))
      .sort((a, b) => (a.id < b.id ? 1 : -1));
    for (let at = 0; at < byId.length; at += BATCH) {
      const batch = byId.slice(at, at + BATCH).map(({ file }) => file);
      yield* this.#loadEach(latestFilesFirst(batch, ignore, mayFit), ignore);
    }
  }

  /** Latest first. */
  list(onBadFile: OnBadFile): GameSummary[] {
    const saves = this.#loadEach(this.#files(onBadFile), onBadFile);
    return latestFirst(Array.from(saves, (saved) => summarise(saved.game, saved)));
  }

  delete(file: string): void {
    try {
      deleteFile(file);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      throw new FileError(file, `it cannot be deleted (${causeOf(error)}).`);
    }
  }

  /** If nothing fits, a bad file is the likelier cause, so that is the error. */
  #latest(kind: Shelf, fits: (game: Game) => boolean, onBadFile: OnBadFile): SavedGame {
    const badFiles: FileError[] = [];
    const note: OnBadFile = (error) => badFiles.push(error);
    for (const saved of this.#loadEach(latestFilesFirst(this.#files(note), note), note)) {
      if (!fits(saved.game)) continue;
      for (const error of badFiles) onBadFile(error);
      return saved;
    }
    if (badFiles[0]) throw badFiles[0];
    throw new NoSuchGameError(`There is no ${kind} game in ${this.folder}.`);
  }

  #newId(): string {
    return `${this.now().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`;
  }

  #holds(file: string): boolean {
    return SHELVES.some((shelf) => fileOn(this.folder, shelf, idOf(file)) === file);
  }

  #files(onBadFile: OnBadFile): string[] {
    return SHELVES.flatMap((shelf) => [...filesOn(this.folder, shelf, onBadFile)]);
  }

  #load(file: string): SavedGame {
    const text = readTextFile(file, LARGEST_SAVE_BYTES);
    const { game, savedAt } = decodeGame(file, text);
    if (this.isSecondTry(game, file))
      throw new FileError(file, 'it is a spare copy of a daily hunt that is finished.');
    return { game, savedAt, id: idOf(file), file, text };
  }

  #loadUnfinished(): Iterable<SavedGame> {
    return this.#loadEach(filesOn(this.folder, 'unfinished', ignore), ignore);
  }

  #loadEach(files: Iterable<string>, onBadFile: OnBadFile): Iterable<SavedGame> {
    return readEach(files, (file) => this.#load(file), onBadFile);
  }
}
