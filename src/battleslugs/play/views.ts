import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import type { Pair, Seat } from '../../core/battleslugs/seats.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { RuleError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import type { PastGame } from '../computer/memory.js';
import { OPPONENTS, type Opponent } from '../computer/shooters.js';
import type { Tip } from '../computer/tip.js';

/** Who sits in a seat: a person here or at another terminal, the computer, or a hunt's dice. */
export const ROLES = ['person', 'remote', 'chance', ...OPPONENTS] as const;
export type Role = (typeof ROLES)[number];

export function isComputer(role: Role): role is Opponent {
  return OPPONENTS.some((opponent) => opponent === role);
}

export interface HuntFacts {
  /** A daily hunt's, as YYYY-MM-DD. */
  readonly date?: string;
  /** A daily hunt that was begun on its own day, and so can add to a streak. */
  readonly onTime?: boolean;
  /** Undefined while it is being worked out. */
  readonly par?: number;
}

/** What one seat may see and do in battle. It has no way to the other board. */
export interface SeatView {
  readonly seat: Seat;
  readonly match: MatchRecord;
  /** This seat's own. */
  readonly slugs: readonly Slug[];
  /** The other player can see the screen too. */
  readonly sharesScreen: boolean;
  readonly allowsTips: boolean;
  readonly hunt?: HuntFacts;
  /** Fires when either side concedes. Whatever is waiting for a move then throws its reason. */
  readonly conceded: AbortSignal;
  takeTip(): Tip;
  readonly resign: () => void;
}

/** What one seat may see and do while placing. */
export interface PlacingView {
  readonly seat: Seat;
  readonly match: MatchRecord;
  readonly conceded: AbortSignal;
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
  /** Undefined if both players of a network game resigned before either heard of the other. */
  readonly winner: Seat | undefined;
  readonly resigned: readonly Seat[];
  /** Empty for a board that was never revealed. */
  readonly slugs: Pair<readonly Slug[]>;
  /** Who gets the win in the records: nobody, if it could not be verified. */
  readonly credited: Seat | undefined;
  readonly allowsRematch: boolean;
  readonly verdict?: Verdict;
  readonly hunt?: HuntFacts;
  /** What the nemesis knew, in a game against it. */
  readonly memory?: readonly PastGame[];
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

/** Who resigned, as the JSON gives it: a name, or "Ann and Bob" if both did. */
export function resignedNames({ match, resigned }: Outcome): string | null {
  return resigned.map((seat) => match.names[seat]).join(' and ') || null;
}

export class TipsOffError extends RuleError {}

export function withoutTips(view: SeatView, where: string): SeatView {
  const takeTip = (): never => {
    throw new TipsOffError(`Tips are off in ${where}.`);
  };
  return { ...view, allowsTips: false, takeTip };
}
