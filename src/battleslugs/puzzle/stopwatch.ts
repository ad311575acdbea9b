import type { Clock } from '../../terminal/lifetime.js';

/**
 * No clock says when the program was stopped or the machine slept: on a Mac and on Windows even the
 * steady one runs on. So a running stopwatch has a heartbeat, and a beat that is late shows a gap.
 */
const BEAT_MS = 1000;
const LONGEST_BEAT_MS = 2 * BEAT_MS;
/** The time is saved this often, so that a window which dies loses little of it. */
const BEATS_PER_SAVE = 10;

/** Counts the time for which a puzzle is before the player. */
export class Stopwatch {
  readonly #onTimeToSave: () => void;
  #milliseconds: number;
  /** Set while it runs. */
  #clock: Clock | undefined;
  #addedUpAt = 0;
  #cancelBeat: (() => void) | undefined;

  constructor(milliseconds: number, onTimeToSave: () => void) {
    this.#milliseconds = milliseconds;
    this.#onTimeToSave = onTimeToSave;
  }

  /** The time when it was last added up. */
  get milliseconds(): number {
    return Math.round(this.#milliseconds);
  }

  get isRunning(): boolean {
    return this.#clock !== undefined;
  }

  start(clock: Clock): void {
    this.#clock = clock;
    this.#addedUpAt = clock.now();
    this.#awaitBeat(clock, 1);
  }

  /** A gap counts as one beat, which is the most of it that the player can have been watching. */
  addUp(): void {
    if (!this.#clock) return;
    const elapsed = this.#clock.now() - this.#addedUpAt;
    this.#milliseconds += elapsed > LONGEST_BEAT_MS ? BEAT_MS : elapsed;
    this.#addedUpAt += elapsed;
  }

  stop(): void {
    this.addUp();
    this.#cancelBeat?.();
    this.#clock = undefined;
  }

  /** Two windows that show one puzzle count the same time, so the larger count is the total. */
  raiseTo(milliseconds: number): void {
    this.#milliseconds = Math.max(this.#milliseconds, milliseconds);
  }

  #awaitBeat(clock: Clock, count: number): void {
    this.#cancelBeat = clock.after(BEAT_MS, () => {
      this.#awaitBeat(clock, count + 1);
      this.addUp();
      if (count % BEATS_PER_SAVE === 0) this.#onTimeToSave();
    });
  }
}
