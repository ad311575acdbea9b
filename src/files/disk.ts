import { renameSync, unlinkSync } from 'node:fs';

/** What Windows says while a virus scanner or an indexer has a file open. */
const LOCKED = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 365];

/** Whether the operating system refused something, as opposed to the program going wrong. */
export function isSystemError(error: unknown, ...codes: string[]): error is NodeJS.ErrnoException {
  const { code, syscall } = Object(error) as NodeJS.ErrnoException;
  return codes.length > 0 ? codes.includes(String(code)) : syscall !== undefined;
}

/** Blocks, because nothing may be shown or sent until it is saved. */
function block(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Tries again for up to a second while a file is locked. */
export function outwaitLock(action: () => void, pause: (ms: number) => void = block): void {
  for (const ms of PAUSES_MS) {
    try {
      action();
      return;
    } catch (error) {
      if (!isSystemError(error, ...LOCKED)) throw error;
      pause(ms);
    }
  }
  action();
}

export function moveFile(from: string, to: string): void {
  outwaitLock(() => renameSync(from, to));
}

/** Not `rmSync`, which does nothing to a non-ASCII path on Windows in Node 24.0 to 24.13. */
export function deleteFile(file: string): void {
  outwaitLock(() => unlinkSync(file));
}
