import envPaths from 'env-paths';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, lstatSync, opendirSync, rmSync, type Dir } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { nameKey } from '../../core/battleslugs/players.js';
import { BattleslugsError } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import { causeOf, FileError, readTextFile } from '../../json-file.js';
import { commitmentsOf } from '../network/network-game.js';
import type { Game } from '../play/game.js';
import { huntFactsOf } from '../play/hunt-game.js';
import { decodeGame } from './save-format.js';
import { LARGEST_SAVE_BYTES } from './save-schema.js';
import { summarise, type GameSummary, type Whereabouts } from './summary.js';

const EXTENSION = '.json';

/** Unfinished games have a folder of their own, so that the menu need not look through the rest. */
const SHELVES = ['unfinished', 'finished'] as const;
type Shelf = (typeof SHELVES)[number];

export interface SavedGame extends Whereabouts {
  readonly game: Game;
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

/** Told of each file that is passed over, so that one bad file hides no other. */
export type OnBadFile = (error: FileError) => void;

/** The folder of saved games. A game's id is its file's name. */
export class GameStore {
  readonly folder: string;

  constructor(home: string | undefined) {
    this.folder = resolve(home || envPaths('battleslugs', { suffix: '' }).data);
  }

  newFile(
    id = `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`,
  ): string {
    return this.#fileOn('unfinished', id);
  }

  /** Where a file belongs once its game is finished. One from outside the store stays put. */
  finalPlaceOf(file: string): string {
    const isOurs = dirname(file) === join(this.folder, 'unfinished');
    return isOurs ? join(this.folder, 'finished', basename(file)) : file;
  }

  /** What to type to name this file: its id if it is in the store. */
  referenceTo(file: string): string {
    const id = basename(file, EXTENSION);
    return SHELVES.some((shelf) => this.#fileOn(shelf, id) === file) ? id : file;
  }

  open(idOrFile: string): SavedGame {
    const id = idOrFile.trim();
    const file = [...SHELVES.map((shelf) => this.#fileOn(shelf, id)), resolve(idOrFile)].find(
      (candidate) => existsSync(candidate),
    );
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
    try {
      for (const { game } of this.#loadUnfinished()) if (!game.isFinished) return true;
    } catch {
      // A folder that cannot be listed offers nothing to continue; `games` reports why.
    }
    return false;
  }

  /** The game with this id, if there is one. A finished copy outranks an unfinished one. */
  find(id: string): SavedGame | undefined {
    const file = SHELVES.map((shelf) => this.#fileOn(shelf, id)).findLast((each) =>
      existsSync(each),
    );
    return file === undefined ? undefined : this.#load(file);
  }

  /** Latest begun first, since an id starts with its date. No file is read. */
  ids(): string[] {
    return Array.from(this.#files(SHELVES), (file) => basename(file, EXTENSION))
      .sort()
      .reverse();
  }

  /** Every good save, read only as it is asked for, in the order of `ids`. */
  each(): Iterable<SavedGame> {
    const files = [...this.#files(SHELVES)].sort((a, b) => (basename(a) < basename(b) ? 1 : -1));
    return this.#loadEach(files, () => undefined);
  }

  /** Newest first. */
  list(onBadFile: OnBadFile): GameSummary[] {
    return Array.from(this.#loadEach(this.#files(SHELVES), onBadFile), (saved) =>
      summarise(saved.game, saved),
    ).sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));
  }

  delete(file: string): void {
    try {
      rmSync(file);
    } catch (error) {
      throw new FileError(file, `it cannot be deleted (${causeOf(error)}).`);
    }
  }

  /** If nothing fits, a bad file is the likelier cause, so that is the error. */
  #latest(kind: Shelf, fits: (game: Game) => boolean, onBadFile: OnBadFile): SavedGame {
    const newestFirst = Array.from(this.#files(SHELVES), (file) => ({
      file,
      modified: lstatSync(file).mtimeMs,
    })).sort((a, b) => b.modified - a.modified);
    const badFiles: FileError[] = [];
    const files = newestFirst.map(({ file }) => file);
    for (const saved of this.#loadEach(files, (error) => badFiles.push(error))) {
      if (!fits(saved.game)) continue;
      for (const error of badFiles) onBadFile(error);
      return saved;
    }
    if (badFiles[0]) throw badFiles[0];
    throw new NoSuchGameError(`There is no ${kind} game in ${this.folder}.`);
  }

  #fileOn(shelf: Shelf, id: string): string {
    return join(this.folder, shelf, id + EXTENSION);
  }

  #load(file: string): SavedGame {
    const text = readTextFile(file, LARGEST_SAVE_BYTES);
    return { ...decodeGame(file, text), id: basename(file, EXTENSION), file, text };
  }

  #loadUnfinished(): Iterable<SavedGame> {
    return this.#loadEach(this.#files(['unfinished']), () => undefined);
  }

  *#loadEach(files: Iterable<string>, onBadFile: OnBadFile): Generator<SavedGame> {
    for (const file of files) {
      try {
        yield this.#load(file);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        onBadFile(error);
      }
    }
  }

  *#files(shelves: readonly Shelf[]): Generator<string> {
    for (const folder of shelves.map((shelf) => join(this.folder, shelf)).filter(existsSync)) {
      const entries = openFolder(folder);
      try {
        for (let entry = entries.readSync(); entry; entry = entries.readSync()) {
          if (entry.name.endsWith(EXTENSION)) yield join(folder, entry.name);
        }
      } finally {
        entries.closeSync();
      }
    }
  }
}

function openFolder(folder: string): Dir {
  try {
    return opendirSync(folder);
  } catch (error) {
    throw new FileError(folder, `it cannot be listed (${causeOf(error)}).`);
  }
}
