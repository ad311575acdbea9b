import { symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { deleteFile, followLink, makeFolder, moveFile, updateFile } from './disk.js';

export const LARGEST_SAVE_BYTES = 64 * 1024;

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

  /** Returns false, and writes nothing, if another process has changed the file. */
  replace(text: string): boolean {
    const isReplaced = updateFile(this.#path, LARGEST_SAVE_BYTES, (current) =>
      current === this.#text ? text : undefined,
    );
    if (isReplaced) this.#text = text;
    return isReplaced;
  }

  moveTo(path: string): void {
    if (path === this.#path) return;
    makeFolder(dirname(path));
    const target = followLink(this.#path);
    if (target === this.#path) moveFile(this.#path, path);
    else {
      // A relative symbolic link would lead somewhere else from its new folder, so it is made anew.
      symlinkSync(target, path);
      deleteFile(this.#path);
    }
    this.#path = path;
  }
}
