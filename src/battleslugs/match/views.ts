import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import { opponentOf, SEATS, type Pair, type Seat } from '../../core/battleslugs/seats.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Random } from '../../core/random.js';
import { asSeenBy } from '../board/board-scene.js';
import type { Pausable } from '../board/board-screen.js';
import type { Target } from '../board/target.js';
import { OPPONENTS, type Opponent } from '../computer/shooters.js';
import type { ROLES } from '../records/shooting-fields.js';

/** Who plays in a seat: a person here or at another terminal, or a level of the computer. */
export type Role = (typeof ROLES)[number];

export function isComputer(role: Role): role is Opponent {
  return OPPONENTS.some((opponent) => opponent === role);
}

/** Whose shots each board shows, from the left. A person at this terminal fires at the left one. */
export function seatsFromLeft(roles: Pair<Role>): readonly Seat[] {
  return roles[0] === 'person' ? SEATS : SEATS.toReversed();
}

/** The seat of the only person at this terminal. It is undefined if two share the keyboard. */
export function loneSeatOf(roles: Pair<Role>): Seat | undefined {
  return roles.every((role) => role === 'person') ? undefined : seatsFromLeft(roles)[0];
}

/** The value that was waited for, or `menu` if the person here left for the menu before it came. */
export type OrMenu<T> = T | 'menu';

/** What one player may see and do. It gives no access to the other player's slugs. */
export interface SeatView extends Pausable {
  readonly seat: Seat;
  readonly match: MatchRecord;
  readonly roles: Pair<Role>;
  /** This player's own slugs. The list is empty until their board is confirmed. */
  readonly slugs: readonly Slug[];
  readonly target: Target;
  /** The other player can see the screen too. */
  readonly sharesScreen: boolean;
  /** Aborts with a `Conceded` error when either player resigns or forfeits. */
  readonly conceded: AbortSignal;
  readonly resign: () => void;
}

/** Whether a remote player's answers agreed with the board that they revealed at the end. */
export interface Verdict {
  readonly kind: 'verified' | 'unverified' | 'cheated';
  readonly text: string;
}

/** How a match ended, and where both players' slugs lay. */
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

/** The slugs that a player fired at, each at the index of the colour that the battle screen gave it. */
export function slugsUnderFire({ match, roles, slugs }: Outcome, shooter: Seat): readonly Slug[] {
  const owner = opponentOf(shooter);
  // A lone player's own slugs were on the screen throughout.
  return owner === loneSeatOf(roles)
    ? slugs[owner]
    : asSeenBy(match.shotsBy(shooter), slugs[owner]);
}

/** How the people at this terminal see one match and act in it: on the full screen, or in lines. */
export interface GameView {
  /** Lets a person place their slugs until they confirm the board. `random` is for scattering. */
  place(view: SeatView, placement: Placement, random: Random): Promise<OrMenu<'ready'>>;
  /** Asks the person whose turn it is for a square that they have not yet fired at. */
  aim(): Promise<OrMenu<Square>>;
  announce(move: Move): void;
  /** Lets the person look at their board, or leave, while the other terminal is awaited. */
  waitFor<T>(work: Promise<T>, reason: string): Promise<OrMenu<T>>;
}
