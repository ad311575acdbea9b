import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deleteFile, isSystemError, moveFile } from './disk.js';
import { readTextFile } from './json-file.js';

export const LARGEST_SAVE_BYTES = 64 * 1024;
const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;

function makeFolderFor(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: PRIVATE_FOLDER });
}

/** One save on disk. It is only ever replaced whole, and never over another process's work. */
export class SaveFile {
  #path: string;
  /** What the file held when this process last read or wrote it. */
  #text: string | undefined;
  /** A draft that could not be deleted must not be taken for another process's. */
  #ownsDraft: boolean;

  /** Takes over any draft that was left by a process killed in mid-write. */
  constructor(path: string, text?: string) {
    this.#path = path;
    this.#text = text;
    this.#ownsDraft = existsSync(this.#draft);
    this.#discardDraft();
  }

  get path(): string {
    return this.#path;
  }

  get isWritten(): boolean {
    return this.#text !== undefined;
  }

  /** False if another process has this file or has changed it. */
  replace(text: string): boolean {
    try {
      if (!this.#writeDraft(text) || this.#read() !== this.#text) return false;
      moveFile(this.#draft, this.#path);
      this.#ownsDraft = false;
      this.#text = text;
      return true;
    } finally {
      this.#discardDraft();
    }
  }

  moveTo(path: string): void {
    if (path === this.#path) return;
    makeFolderFor(path);
    moveFile(this.#path, path);
    this.#path = path;
  }

  /** The next version is written here first. Only one process can create it, so it is also a lock. */
  get #draft(): string {
    return `${this.#path}.draft`;
  }

  #read(): string | undefined {
    return existsSync(this.#path) ? readTextFile(this.#path, LARGEST_SAVE_BYTES) : undefined;
  }

  #writeDraft(text: string): boolean {
    const flag = this.#ownsDraft ? 'w' : 'wx';
    makeFolderFor(this.#draft);
    this.#ownsDraft = true;
    try {
      writeFileSync(this.#draft, text, { flag, mode: PRIVATE_FILE, flush: true });
    } catch (error) {
      if (!isSystemError(error, 'EEXIST')) throw error;
      this.#ownsDraft = false;
    }
    return this.#ownsDraft;
  }

  #discardDraft(): void {
    try {
      if (this.#ownsDraft && existsSync(this.#draft)) deleteFile(this.#draft);
      this.#ownsDraft = false;
    } catch (error) {
      // The disk is read-only or the draft is locked. The next save reports it, or writes over it.
      if (!isSystemError(error)) throw error;
    }
  }
}
