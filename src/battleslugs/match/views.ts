import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import type { Pair, Seat } from '../../core/battleslugs/seats.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Random } from '../../core/random.js';
import type { Target } from '../board/target.js';
import { OPPONENTS, type Opponent } from '../computer/shooters.js';
import type { ROLES } from '../records/shooting-fields.js';

/** Who sits in a seat: a person here or at another terminal, or a level of the computer. */
export type Role = (typeof ROLES)[number];

export function isComputer(role: Role): role is Opponent {
  return OPPONENTS.some((opponent) => opponent === role);
}

/** What was waited for, or `menu` if the person here went to the menu first. The game is saved. */
export type OrMenu<T> = T | 'menu';

/** What one seat may see and do in battle. It has no way to the other board. */
export interface SeatView {
  readonly seat: Seat;
  readonly match: MatchRecord;
  readonly roles: Pair<Role>;
  /** This seat's own. */
  readonly slugs: readonly Slug[];
  readonly target: Target;
  /** The other player can see the screen too. */
  readonly sharesScreen: boolean;
  /** Fires when either side concedes. Whatever is waiting for a move then throws its reason. */
  readonly conceded: AbortSignal;
  readonly resign: () => void;
}

/** What one seat may see and do while placing. */
export interface PlacingView extends Pick<
  SeatView,
  'seat' | 'match' | 'sharesScreen' | 'conceded'
> {
  readonly placement: Placement;
  /** For scattering. */
  readonly random: Random;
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
  /** Undefined if both players of a network game resigned before either heard of the other. */
  readonly winner: Seat | undefined;
  readonly resigned: readonly Seat[];
  /** Empty for a board that was never revealed. */
  readonly slugs: Pair<readonly Slug[]>;
  /** Who gets the win in the records: nobody, if it could not be verified. */
  readonly credited: Seat | undefined;
  readonly allowsRematch: boolean;
  readonly verdict?: Verdict;
}

/** How the people at this terminal see one match and act in it: on the full screen, or in lines. */
export interface GameView {
  /** Lets a person work on their placement until they confirm it. */
  place(view: PlacingView): Promise<OrMenu<'ready'>>;
  /** A legal square for the person whose turn it is. */
  aim(): Promise<OrMenu<Square>>;
  announce(move: Move): void;
  /** Lets the person look at their board, or leave, while the other terminal is awaited. */
  waitFor<T>(work: Promise<T>, reason: string): Promise<OrMenu<T>>;
}
