import { forBothSeats, type Pair, type Seat } from '../../core/battleslugs/seats.js';
import {
  Variant,
  type BoardSize,
  type RuleName,
  type ShapeMode,
} from '../../core/battleslugs/variant.js';
import { commitmentsOf } from '../network/network-game.js';
import type { Game } from '../play/game.js';
import { huntFactsOf } from '../play/hunt-game.js';
import { resignedNames, type Role, type Verdict } from '../play/views.js';

/** Where and when a game was saved. */
export interface Whereabouts {
  readonly id: string;
  readonly file: string;
  readonly savedAt: string;
}

export interface PlayerSummary {
  readonly name: string;
  readonly role: Role;
  readonly shots: number;
  readonly hits: number;
  readonly tips: number;
}

/** The public facts of a saved game. It gives away no board. */
export interface GameSummary extends Whereabouts {
  readonly rules: RuleName;
  readonly size: BoardSize;
  readonly shapes: ShapeMode;
  readonly players: Pair<PlayerSummary>;
  readonly placing: boolean;
  readonly winner: string | null;
  /** Who gets the win in the records. */
  readonly credited: string | null;
  readonly resigned: string | null;
  readonly hunt: { date: string | null; onTime: boolean; par: number | null } | null;
  readonly verdict: Verdict['kind'] | null;
  /** The same in the host's save and the guest's, and in no other game's. */
  readonly networkId: string | null;
}

export function summarise(game: Game, { id, file, savedAt }: Whereabouts): GameSummary {
  const { match } = game;
  const commitments = commitmentsOf(game);
  const players = forBothSeats((seat) => {
    const { count: shots, hits } = match.shotsBy(seat);
    return { name: match.names[seat], role: game.roles[seat], shots, hits, tips: game.tips[seat] };
  });
  const outcome = match.isOver ? game.outcome() : undefined;
  const hunt = huntFactsOf(game);
  const nameOf = (seat: Seat | undefined): string | null =>
    seat === undefined ? null : match.names[seat];
  return {
    id,
    file,
    savedAt,
    rules: match.variant.rules,
    size: match.variant.size,
    shapes: match.variant.shapes,
    players,
    placing: game.isPlacing,
    winner: nameOf(outcome?.winner),
    credited: nameOf(outcome?.credited),
    resigned: outcome ? resignedNames(outcome) : null,
    hunt: hunt
      ? { date: hunt.date ?? null, onTime: hunt.onTime ?? false, par: hunt.par ?? null }
      : null,
    verdict: outcome?.verdict?.kind ?? null,
    networkId: commitments?.gameId ?? null,
  };
}

/** A game can be over without a winner, when both players resigned. */
export function isOver({ winner, resigned }: GameSummary): boolean {
  return winner !== null || resigned !== null;
}

/** Whether a player killed every slug, on a board that answered truly. */
export function hasCleared(game: GameSummary, seat: Seat): boolean {
  const { name, hits } = game.players[seat];
  const isCredited = game.credited === name && game.verdict !== 'cheated';
  return isCredited && hits === new Variant({ size: game.size }).segmentCount;
}

export function keepsStreak(game: GameSummary): boolean {
  return game.hunt?.onTime === true && hasCleared(game, 0);
}
