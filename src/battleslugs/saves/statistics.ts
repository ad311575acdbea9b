import { nameKey, opponentOf, SEATS } from '../../core/battleslugs/players.js';
import { hitPercentage } from '../../core/battleslugs/shots.js';
import { OPPONENTS, type Opponent } from '../computer/shooters.js';
import { isComputer } from '../play/views.js';
import type { GameSummary } from './summary.js';

export interface LevelRecord {
  wins: number;
  losses: number;
}

export interface PlayerStatistics {
  readonly name: string;
  games: number;
  wins: number;
  shots: number;
  hits: number;
  hitPercentage: number;
  /** The win with the fewest shots. */
  bestGame: { id: string; shots: number } | null;
  readonly against: Record<Opponent, LevelRecord>;
}

function newcomer(name: string): PlayerStatistics {
  const against = Object.fromEntries(OPPONENTS.map((level) => [level, { wins: 0, losses: 0 }]));
  const counts = { games: 0, wins: 0, shots: 0, hits: 0, hitPercentage: 0 };
  return { name, ...counts, bestGame: null, against: against as Record<Opponent, LevelRecord> };
}

/** Finished games with no foul play, and only one of the two saves of a network game. */
function gamesThatCount(games: readonly GameSummary[]): GameSummary[] {
  const fair = games.filter((game) => game.winner !== null && game.verdict !== 'cheated');
  return [...new Map(fair.map((game) => [game.networkId ?? game.file, game])).values()];
}

/** Each person's figures, most wins first. */
export function playerStatistics(games: readonly GameSummary[]): PlayerStatistics[] {
  const people = new Map<string, PlayerStatistics>();
  for (const { id, players, winner } of gamesThatCount(games)) {
    for (const seat of SEATS) {
      const { name, role, shots, hits } = players[seat];
      if (isComputer(role)) continue;
      const person = people.get(nameKey(name)) ?? newcomer(name);
      people.set(nameKey(name), person);
      const won = name === winner;
      person.games += 1;
      person.wins += Number(won);
      person.shots += shots;
      person.hits += hits;
      person.hitPercentage = hitPercentage(person.hits, person.shots);
      if (won && shots < (person.bestGame?.shots ?? Infinity)) person.bestGame = { id, shots };
      const opponent = players[opponentOf(seat)].role;
      if (isComputer(opponent)) person.against[opponent][won ? 'wins' : 'losses'] += 1;
    }
  }
  return [...people.values()].sort((a, b) => b.wins - a.wins || b.games - a.games);
}
