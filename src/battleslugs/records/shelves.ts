import { existsSync, opendirSync, statSync, type Dir } from 'node:fs';
import { basename, join } from 'node:path';
import { isSystemError } from '../../files/disk.js';
import { causeOf, FileError, parseJson, readTextFile } from '../../files/json-file.js';
import { LARGEST_SAVE_BYTES } from '../../files/save-file.js';
import type { Whereabouts } from './summary.js';

const EXTENSION = '.json';

/** Unfinished games have a folder of their own, so that the menu need not look through the rest. */
export const SHELVES = ['unfinished', 'finished'] as const;
export type Shelf = (typeof SHELVES)[number];

/** Told of each entry that is passed over, so that one bad file hides no other. */
export type OnBadFile = (error: FileError) => void;

export function idOf(file: string): string {
  return basename(file, EXTENSION);
}

export function fileOn(folder: string, shelf: Shelf, id: string): string {
  return join(folder, shelf, id + EXTENSION);
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

/** The entries that are named like saves, in no order, and only as they are asked for. */
export function* filesOn(folder: string, shelf: Shelf, onBadFile: OnBadFile): Generator<string> {
  const path = join(folder, shelf);
  if (!existsSync(path)) return;
  let entries: Dir | undefined;
  try {
    entries = opendirSync(path);
    for (let entry = entries.readSync(); entry; entry = entries.readSync()) {
      if (entry.name.endsWith(EXTENSION)) yield join(path, entry.name);
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
    onBadFile(new FileError(path, `it cannot be listed (${causeOf(error)}).`));
  } finally {
    entries?.closeSync();
  }
}

/** Reads each file in turn, and passes over those that cannot be used. */
export function* readEach<T>(
  files: Iterable<string>,
  read: (file: string) => T,
  onBadFile: OnBadFile,
): Generator<T> {
  for (const file of files) {
    try {
      yield read(file);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      onBadFile(error);
    }
  }
}

/** Rules a save out by its raw text, which is cheaper than opening it. */
export type TextTest = (text: string) => boolean;

type Dated = Pick<Whereabouts, 'file' | 'savedAt'>;

/** The one meaning of "latest". A file's own times say only when it was last copied. */
export function latestFirst<T extends Dated>(saves: Iterable<T>): T[] {
  return Array.from(saves, (save) => ({ save, time: Date.parse(save.savedAt) || 0 }))
    .sort((a, b) => b.time - a.time || (a.save.file < b.save.file ? 1 : -1))
    .map(({ save }) => save);
}

/** Many times quicker than opening the game, which plays it all again. */
function glanceAt(file: string, mayFit: TextTest): Dated | undefined {
  const text = readTextFile(file, LARGEST_SAVE_BYTES);
  if (!mayFit(text)) return undefined;
  const { savedAt } = Object(parseJson(file, text)) as { savedAt?: unknown };
  return { file, savedAt: typeof savedAt === 'string' ? savedAt : '' };
}

export function latestFilesFirst(
  files: Iterable<string>,
  onBadFile: OnBadFile,
  mayFit: TextTest = (): boolean => true,
): string[] {
  const glances = [...readEach(files, (file) => glanceAt(file, mayFit), onBadFile)];
  return latestFirst(glances.filter((glance) => glance !== undefined)).map(({ file }) => file);
}
