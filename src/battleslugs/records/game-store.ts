import envPaths from 'env-paths';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { BattleslugsError } from '../../core/errors.js';
import { runSteps, type Steps } from '../../core/steps.js';
import { quote } from '../../core/text.js';
import { deleteFile, isSystemError } from '../../files/disk.js';
import { causeOf, FileError, readTextFile } from '../../files/json-file.js';
import { codeOf } from '../../files/locks.js';
import { LARGEST_SAVE_BYTES } from '../../files/save-file.js';
import { localDay } from './dates.js';
import type { SavableGame } from './savable-game.js';
import { SaveCodec, type SaveFormat } from './save-format.js';
import { UnwrittenSaves } from './unwritten-saves.js';

const EXTENSION = '.json';

/** Unfinished games have a folder of their own, so that the menu need not look through the rest. */
const SUBFOLDERS = ['unfinished', 'finished'] as const;
type Subfolder = (typeof SUBFOLDERS)[number];

/** Called for each save that cannot be loaded. That file is skipped, and the rest are listed. */
export type OnBadFile = (error: FileError) => void;

/** Which saves to read. By default it is all of them, and a bad one is passed over in silence. */
export interface ScanOptions {
  readonly onBadFile?: OnBadFile;
  readonly subfolders?: readonly Subfolder[];
  /** Only a save whose text matches is loaded, as loading takes far longer than reading. */
  readonly matching?: RegExp;
}

export interface SavedGame<G extends SavableGame = SavableGame> {
  readonly game: G;
  readonly id: string;
  readonly file: string;
  /** An ISO 8601 time. */
  readonly savedAt: string;
  /** The file's text when it was read, kept to detect a change by another process. */
  readonly text: string;
}

/** No saved game is the one asked for. */
export class NoSuchGameError extends BattleslugsError {}

/** The saves that hold games of one class. */
export function savesOf<G extends SavableGame>(
  gameClass: abstract new (...args: never[]) => G,
  saves: readonly SavedGame[],
): SavedGame<G>[] {
  return saves.filter((saved): saved is SavedGame<G> => saved.game instanceof gameClass);
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

export const idOf = (file: string): string => basename(file, EXTENSION);
const ignore = (): void => undefined;

/** The folder of saved games, of every mode. A game's id is its file's name. */
export class GameStore {
  readonly folder: string;
  /** The date and time that go into ids and saves. */
  readonly now: () => Date;
  readonly unwritten = new UnwrittenSaves();
  readonly codec: SaveCodec;

  constructor(home: string | undefined, now: () => Date, formats: readonly SaveFormat[]) {
    this.folder = resolve(home || envPaths('battleslugs', { suffix: '' }).data);
    this.now = now;
    this.codec = new SaveCodec(formats);
  }

  /** The local date, read afresh each time because the program may be left open for days. */
  get today(): string {
    return localDay(this.now());
  }

  newFile(id = this.#newId()): string {
    return this.#fileIn('unfinished', id);
  }

  /** Where to move a finished game, without overwriting any. A file outside the store stays put. */
  finalPlaceOf({ daily }: SavableGame, file: string): string {
    if (!this.#isInStore(file)) return file;
    const place = this.#fileIn('finished', daily?.id ?? idOf(file));
    if (place === file || !existsSync(place)) return place;
    return daily ? file : this.#fileIn('finished', this.#newId());
  }

  /** Whether this file is a second copy of a daily game that is already finished. */
  isSecondTry({ daily }: SavableGame, file: string): boolean {
    if (!daily || !this.#isInStore(file)) return false;
    const firstTry = this.#fileIn('finished', daily.id);
    return firstTry !== file && isFile(firstTry);
  }

  /** What to type to name this file: its id if it is in the store. */
  referenceTo(file: string): string {
    return this.#isInStore(file) ? idOf(file) : file;
  }

  /** Loads a game by id or path. If both subfolders have that id, `preferred` says which to use. */
  open(idOrFile: string, preferred: Subfolder = 'unfinished'): SavedGame {
    const id = idOrFile.trim();
    const inStore = [preferred, ...SUBFOLDERS].map((subfolder) => this.#fileIn(subfolder, id));
    const candidates = [...inStore, resolve(idOrFile)];
    this.unwritten.catchUp();
    const file = candidates.find(this.#isSave) ?? candidates.find(existsSync);
    if (file) return this.#load(file);
    // An unreadable folder may hold the game, so its error is reported instead of "no such game".
    for (const subfolder of SUBFOLDERS)
      namesIn(join(this.folder, subfolder), (error) => {
        throw error;
      });
    throw new NoSuchGameError(
      `No saved game or file is called ${quote(basename(id))}. "battleslugs games" lists the saves.`,
    );
  }

  has(id: string): boolean {
    return SUBFOLDERS.some((subfolder) => isFile(this.#fileIn(subfolder, id)));
  }

  /** The game with this id, if there is one. A finished copy outranks an unfinished one. */
  find(id: string): SavedGame | undefined {
    const files = SUBFOLDERS.map((subfolder) => this.#fileIn(subfolder, id));
    for (const file of files) this.unwritten.at(file)?.catchUp();
    const file = files.findLast(this.#isSave);
    return file === undefined ? undefined : this.#load(file);
  }

  /** Latest first, by `savedAt` and not by file times, which change when a folder is copied. */
  *scan(options: ScanOptions = {}): Steps<SavedGame[]> {
    const saves: SavedGame[] = [];
    for (const saved of this.#loadEach(options)) {
      if (saved) saves.push(saved);
      yield;
    }
    return saves
      .map((saved) => ({ saved, time: Date.parse(saved.savedAt) }))
      .sort(
        (a, b) =>
          b.time - a.time ||
          Number(a.saved.file < b.saved.file) - Number(a.saved.file > b.saved.file),
      )
      .map(({ saved }) => saved);
  }

  /** The same as `scan`, all at once. */
  list(options?: ScanOptions): SavedGame[] {
    return runSteps(this.scan(options));
  }

  /** Every readable save. If a system error leaves none, it is thrown: an empty list would be false. */
  *scanAll(onBadFile: OnBadFile): Steps<SavedGame[]> {
    const badFiles: FileError[] = [];
    const saves = yield* this.scan({ onBadFile: (error) => badFiles.push(error) });
    const refusal = badFiles.find(codeOf);
    if (refusal && saves.length === 0) throw refusal;
    for (const error of badFiles) onBadFile(error);
    return saves;
  }

  /**
   * The latest game of a kind. If there is none, an unreadable save is reported as the cause.
   * @param preferred a file that comes before all others, if it is of that kind.
   */
  *latest(kind: Subfolder, onBadFile: OnBadFile, preferred?: string): Steps<SavedGame> {
    const badFiles: FileError[] = [];
    const note: OnBadFile = (error) => badFiles.push(error);
    const saves =
      kind === 'unfinished'
        ? (yield* this.scan({ onBadFile: note, subfolders: [kind] })).filter(
            ({ game }) => !game.isFinished,
          )
        : (yield* this.scan({ onBadFile: note })).filter(
            ({ game }) => game.isOver && game.hasReplay,
          );
    const saved = saves.find(({ file }) => file === preferred) ?? saves[0];
    const wanted = kind === 'finished' ? 'finished game to replay' : 'unfinished game';
    if (!saved && badFiles[0]) throw badFiles[0];
    if (!saved) throw new NoSuchGameError(`There is no ${wanted} in ${this.folder}.`);
    for (const error of badFiles) onBadFile(error);
    return saved;
  }

  /** Stops at the first that it finds, which is quicker than listing them all. */
  hasUnfinishedGame(): boolean {
    for (const saved of this.#loadEach({ subfolders: ['unfinished'] }))
      if (saved && !saved.game.isFinished) return true;
    return false;
  }

  delete(file: string): void {
    const unwritten = this.unwritten.at(file);
    try {
      if (!unwritten || existsSync(file)) deleteFile(file);
      this.unwritten.delete(unwritten!);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      throw new FileError(file, `it cannot be deleted (${causeOf(error)}).`);
    }
  }

  readonly #isSave = (file: string): boolean =>
    this.unwritten.at(file) !== undefined || isFile(file);

  #textOf(file: string): string {
    return this.unwritten.at(file)?.text ?? readTextFile(file, LARGEST_SAVE_BYTES);
  }

  #newId(): string {
    return `${this.today}-${randomBytes(4).toString('hex')}`;
  }

  #fileIn(subfolder: Subfolder, id: string): string {
    return join(this.folder, subfolder, id + EXTENSION);
  }

  #isInStore(file: string): boolean {
    return SUBFOLDERS.some((subfolder) => this.#fileIn(subfolder, idOf(file)) === file);
  }

  #load(file: string, text = this.#textOf(file)): SavedGame {
    const { game, savedAt } = this.codec.decode(file, text);
    if (this.isSecondTry(game, file))
      throw new FileError(file, 'it is a spare copy of a daily game that is finished.');
    return { game, savedAt, id: idOf(file), file, text };
  }

  /** Yields once for each file: its save, or undefined if it is not wanted or cannot be loaded. */
  *#loadEach({
    onBadFile = ignore,
    subfolders = SUBFOLDERS,
    matching,
  }: ScanOptions): Generator<SavedGame | undefined> {
    this.unwritten.catchUp();
    for (const folder of subfolders.map((subfolder) => join(this.folder, subfolder))) {
      // A hidden file is no save. macOS leaves one beside each file on a shared or removable disk.
      const names = namesIn(folder, onBadFile).filter(
        (name) => name.endsWith(EXTENSION) && !name.startsWith('.'),
      );
      const unwritten = Array.from(this.unwritten, ({ path }) => path);
      const files = new Set([
        ...names.map((name) => join(folder, name)),
        ...unwritten.filter((path) => dirname(path) === folder),
      ]);
      for (const file of files) {
        try {
          const text = this.#textOf(file);
          yield matching?.test(text) === false ? undefined : this.#load(file, text);
        } catch (error) {
          if (!(error instanceof FileError)) throw error;
          onBadFile(error);
        }
      }
    }
  }
}

function namesIn(folder: string, onBadFile: OnBadFile): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    // `existsSync` alone would not do, as it is also false for a folder that may not be entered.
    const isMissing = isSystemError(error, 'ENOENT', 'ENOTDIR') && !existsSync(folder);
    if (!isMissing)
      onBadFile(new FileError(folder, `it cannot be listed (${causeOf(error)}).`, error));
    return [];
  }
}
