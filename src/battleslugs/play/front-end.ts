import { BattleslugsError } from '../../core/errors.js';
import type { Review } from './review.js';
import type { GameView, SeatView } from './views.js';

export type NextStep = 'rematch' | 'replay' | 'leave';

/** Thrown by a screen to leave the game, which is saved, for the main menu. */
export class OpenMenu extends BattleslugsError {
  constructor() {
    super('Went to the menu.');
  }
}

/** Where a result leaves a player's record. It is read from the saves a little at a time. */
export interface Standing {
  /** Up to two short sentences, or undefined until `advance` has read every save. */
  readonly lines: readonly string[] | undefined;
  advance(): void;
}

/** A way for people to play: full screen, or in lines. */
export interface FrontEnd {
  /** `look` gives what the person at the keyboard may see at that moment. */
  view(look: () => SeatView): GameView;
  /** Shows some lines, and lets the player leave, until the work is done. */
  lobby<T>(lines: readonly string[], work: Promise<T>): Promise<T>;
  /** Shows the result, and asks what to do next. */
  conclude(review: Review, standing: Standing): Promise<NextStep>;
  replay(review: Review): Promise<void>;
  /** A lasting notice holds until the next one. */
  notify(text: string, lasting?: boolean): void;
  /** Reports a fault with a file, which play survives. */
  warn(text: string): void;
  /** Puts the terminal back as it was found. */
  close(): void;
}
