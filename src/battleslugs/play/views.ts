import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import type { Pair, Seat } from '../../core/battleslugs/players.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Random } from '../../core/random.js';
import type { Level } from '../computer/shooters.js';
import type { Tip } from './tip.js';

/** Who sits in a seat: a person here, a person at another terminal, or the computer at a level. */
export type Role = 'person' | 'remote' | Level;

/** What one seat may see and do in battle. It has no way to the other board. */
export interface SeatView {
  readonly seat: Seat;
  readonly match: MatchRecord;
  /** This seat's own. */
  readonly slugs: readonly Slug[];
  /** The other player can see the screen too. */
  readonly sharesScreen: boolean;
  readonly allowsTips: boolean;
  takeTip(): Tip;
}

/** What one seat may see and do while placing. */
export interface PlacingView {
  readonly seat: Seat;
  readonly names: Pair<string>;
  readonly placement: Placement;
  /** For scattering. */
  readonly random: Random;
  readonly sharesScreen: boolean;
  /** The wrong person may be looking. */
  readonly needsHandOver: boolean;
}

/** What the audit of a network game found. */
export interface Verdict {
  readonly kind: 'verified' | 'unverified' | 'cheated';
  readonly text: string;
}

/** How a match ended, with the boards open. */
export interface Outcome {
  readonly match: MatchRecord;
  readonly roles: Pair<Role>;
  readonly tips: Pair<number>;
  /** Every shot that was answered, even if the answer was impossible. */
  readonly shots: readonly Move[];
  readonly winner: Seat;
  /** Empty for a board that was never revealed. */
  readonly slugs: Pair<readonly Slug[]>;
  readonly verdict?: Verdict;
}

/** How the people at this terminal see one game and act in it. Each front end has one. */
export interface GameView {
  /** Lets a person work on their placement until they confirm it. */
  place(view: PlacingView): Promise<void>;
  /** A legal square for the person whose turn it is. */
  aim(): Promise<Square>;
  announce(move: Move): void;
  /** Lets the person look at their board, or quit, while the other terminal is awaited. */
  waitFor<T>(work: Promise<T>, reason: string): Promise<T>;
}
