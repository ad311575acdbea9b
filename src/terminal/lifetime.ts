import { unlessAborted } from '../core/waiting.js';
import { Stop } from './errors.js';
import { JobControl } from './job-control.js';
import type { System } from './system.js';

/** 128 plus the signal's number, as shells report it. Only Windows sends SIGBREAK. */
export const SIGNAL_STATUS = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGQUIT: 131,
  SIGTERM: 143,
  SIGBREAK: 149,
} as const;

/** After a wait this long the player has probably looked away, so its end rings the bell. */
const LONG_WAIT_MS = 10_000;

/** The source of time. Tests pass in a fake one. */
export interface Clock {
  /** Milliseconds from any start. It never goes back. */
  now(): number;
  /** The date and time of day. Unlike `now`, it can jump either way. */
  date(): Date;
  /** Calls back once, after a wait. Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** Whether some work settles within a wait. It leaves no timer running. */
export function settlesWithin(clock: Clock, ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const cancel = clock.after(ms, () => resolve(false));
    const settle = (): void => {
      cancel();
      resolve(true);
    };
    work.then(settle, settle);
  });
}

/** Waits for work, and calls `ring` if it took so long that the player may have looked away. */
export async function ringAfterLongWait<T>(
  clock: Clock,
  work: Promise<T>,
  ring: () => void,
): Promise<T> {
  const start = clock.now();
  const result = await work;
  if (clock.now() - start >= LONG_WAIT_MS) ring();
  return result;
}

/**
 * Turns signals, stream errors and uncaught exceptions into one abort signal. Whatever is waiting
 * then throws its reason, so the same `finally` blocks restore the terminal in every case.
 */
export class Lifetime {
  readonly clock: Clock;
  readonly jobControl: JobControl;
  readonly #controller = new AbortController();

  constructor(system: System, clock: Clock) {
    this.clock = { ...SYSTEM_CLOCK, ...clock };
    this.jobControl = new JobControl(system);
    for (const [signal, status] of Object.entries(SIGNAL_STATUS)) {
      system.on(signal, () => this.end(new Stop(status)));
    }
    system.on('uncaughtException', (error: unknown) => this.end(error));
    for (const stream of [system.stdin, system.stdout, system.stderr]) {
      stream.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'EPIPE') this.end(new Stop());
        else this.end(error.code === 'EIO' ? new Stop(SIGNAL_STATUS.SIGHUP) : error);
      });
    }
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  end(reason: unknown): void {
    this.#controller.abort(reason);
  }

  /** Waits for some work, unless the program is cut short first. */
  guard<T>(work: Promise<T>): Promise<T> {
    return unlessAborted(work, this.signal);
  }

  /** Waits while a slow reader catches up, so that output cannot pile up in memory. */
  async drain(output: NodeJS.WriteStream): Promise<void> {
    if (output.writableNeedDrain)
      await this.guard(new Promise((resolve) => output.once('drain', resolve)));
  }

  /** Gives the event loop a turn, so that Ctrl-C can stop a long calculation between its steps. */
  yieldToEvents(): Promise<void> {
    return this.guard(new Promise((resolve) => setImmediate(resolve)));
  }
}
