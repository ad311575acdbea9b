import type { Move } from '../../core/battleslugs/match.js';
import type { Seat } from '../../core/battleslugs/seat.js';
import type { ShotResult } from '../../core/battleslugs/shot.js';
import type { Square } from '../../core/battleslugs/square.js';

/** One side of a match, wherever its decisions are made. */
export interface Player {
  /** Finishes once this player's board is fixed. */
  place(): Promise<void>;
  /** A legal square to fire at. */
  aim(): Promise<Square>;
  answer(square: Square): Promise<ShotResult>;
  /** Shows the board at the end. */
  reveal(): Promise<void>;
}

/** How the people at this terminal see one game and act in it. Each front end has one. */
export interface GameView {
  /** Lets a person work on their placement until they confirm it. */
  place(seat: Seat): Promise<void>;
  /** A legal square for the person whose turn it is. */
  aim(): Promise<Square>;
  announce(move: Move): void;
  /** Lets the person look at their board, or quit, while the other terminal is awaited. */
  waitFor<T>(work: Promise<T>, reason: string): Promise<T>;
}
