import { forBothSeats, type Pair } from '../../core/battleslugs/players.js';
import type { RuleName } from '../../core/battleslugs/variant.js';
import { dealHash } from '../network/commitments.js';
import { commitmentsOf } from '../network/network-game.js';
import type { Game } from '../play/game.js';
import type { Role, Verdict } from '../play/views.js';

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
  readonly players: Pair<PlayerSummary>;
  readonly winner: string | null;
  readonly verdict: Verdict['kind'] | null;
  /** The same in the host's save and the guest's. */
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
  const hostDealHash =
    commitments?.seat === 0
      ? dealHash(0, commitments.terms.secret)
      : commitments?.terms.theirDealHash;
  return {
    id,
    file,
    savedAt,
    rules: match.variant.rules,
    players,
    winner: outcome ? match.names[outcome.winner] : null,
    verdict: outcome?.verdict?.kind ?? null,
    networkId: hostDealHash ?? null,
  };
}
