// On Windows, a virus scanner or an indexer locks each file for a moment after it is written.

const PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 365];

/** The files that are still denied after a wait. That is no lock, so no move waits for it again. */
const forbidden = new Set<string>();

/** The system's code for an error, or for the error that caused it. */
export function codeOf(error: unknown): string | undefined {
  const { code, cause } = Object(error) as NodeJS.ErrnoException;
  return code ?? (cause === undefined ? undefined : codeOf(cause));
}

const isBusy = (error: unknown): boolean => codeOf(error) === 'EBUSY';

/** Windows gives these codes both for a locked file and for one that may not be changed. */
const isDenied = (error: unknown): boolean => ['EPERM', 'EACCES'].includes(String(codeOf(error)));

/** Sleeps synchronously, because a move may not be shown or sent until it is saved. */
function block(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

function retry<T>(action: () => T, isLocked: (error: unknown) => boolean): T {
  for (const ms of PAUSES_MS) {
    try {
      return action();
    } catch (error) {
      if (!isLocked(error)) throw error;
      block(ms);
    }
  }
  return action();
}

/**
 * Tries a busy file again for up to a second. "Permission denied" fails at once, because listing a
 * folder of such files would otherwise wait a second for each.
 */
export function retryRead<T>(read: () => T): T {
  return retry(read, isBusy);
}

/** Tries a whole change of a file again for up to a second, whichever of its steps is locked. */
export function retryChange<T>(path: string, change: () => T): T {
  const wasForbidden = forbidden.delete(path);
  try {
    return retry(change, (error) => isBusy(error) || (isDenied(error) && !wasForbidden));
  } catch (error) {
    if (isDenied(error)) forbidden.add(path);
    throw error;
  }
}
