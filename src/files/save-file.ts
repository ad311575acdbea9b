import { renameSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { deleteFile, followLink, makeFolder, updateFile } from './disk.js';
import { retryChange } from './locks.js';

export const LARGEST_SAVE_BYTES = 128 * 1024;

/** One save on disk. It is only ever replaced whole, and never over another process's work. */
export class SaveFile {
  #path: string;
  /** What the file held when this process last read or wrote it. */
  #text: string | undefined;

  constructor(path: string, textAsRead?: string) {
    this.#path = path;
    this.#text = textAsRead;
  }

  get path(): string {
    return this.#path;
  }

  get isWritten(): boolean {
    return this.#text !== undefined;
  }

  /**
   * Returns false, and writes nothing, if another process has changed the file.
   * @param merge is given the other process's text, and may return a text to replace it after all.
   */
  replace(text: string, merge?: (theirText: string) => string | undefined): boolean {
    const written = updateFile(this.#path, LARGEST_SAVE_BYTES, (current) => {
      if (current === this.#text) return text;
      return current === undefined ? undefined : merge?.(current);
    });
    this.#text = written ?? this.#text;
    return written !== undefined;
  }

  moveTo(path: string): void {
    if (path === this.#path) return;
    const isLink = retryChange(path, () => {
      makeFolder(dirname(path));
      const target = followLink(this.#path);
      // A relative symbolic link would lead somewhere else from its new folder, so it is made anew.
      if (target === this.#path) renameSync(this.#path, path);
      else symlinkSync(target, path);
      return target !== this.#path;
    });
    if (isLink) deleteFile(this.#path);
    this.#path = path;
  }
}
