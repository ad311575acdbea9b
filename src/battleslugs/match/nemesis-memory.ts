import type { PastGame } from '../computer/memory.js';

/** The earlier games that `nemesis` learns from. They are saved with a match, so that it resumes exactly. */
export class NemesisMemory {
  readonly #isPlaying: boolean;
  #games: readonly PastGame[] | undefined;

  /** `isPlaying` says whether `nemesis` has a seat in the match. */
  constructor(isPlaying: boolean, games?: readonly PastGame[]) {
    this.#isPlaying = isPlaying;
    this.#games = games;
  }

  get games(): readonly PastGame[] | undefined {
    return this.isAwaited ? [] : this.#games;
  }

  /** `nemesis` is playing, and has not yet been given the earlier games. */
  get isAwaited(): boolean {
    return this.#isPlaying && !this.#games;
  }

  remember(games: readonly PastGame[]): void {
    this.#games = games;
  }
}
