import type { Seat } from '../../core/battleslugs/seat.js';
import type { Game } from './game.js';
import type { Outcome } from './outcome.js';
import type { GameView } from './player.js';
import type { Review } from './review.js';

export type NextStep = 'rematch' | 'replay' | 'leave';

/** A way for people to play: full screen, or in lines. */
export interface FrontEnd {
  view(game: Game): GameView;
  /** Shows some lines, and lets the player leave, until the work is done. */
  lobby<T>(lines: readonly string[], work: Promise<T>): Promise<T>;
  /** Shows the result, and asks what to do next. */
  conclude(outcome: Outcome): Promise<NextStep>;
  replay(review: Review): Promise<void>;
  /** A lasting notice holds until the next one. */
  notify(text: string, lasting?: boolean): void;
  /** Reports a fault with a file, which play survives. */
  warn(text: string): void;
  /** Puts the terminal back as it was found. */
  close(): void;
}

/** Whether the wrong person may be looking when this seat's board is about to be shown. */
export function needsHandOver(game: Game, seat: Seat): boolean {
  return game.sharesScreen && (seat === 1 || game.placementOf(seat)!.slugs.length > 0);
}
