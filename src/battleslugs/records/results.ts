import { nameKey } from '../../core/battleslugs/player-names.js';
import { opponentOf, SEATS, type Seat } from '../../core/battleslugs/seats.js';
import type { Opponent } from '../computer/shooters.js';
import { isComputer } from '../play/views.js';
import { hasCleared, type GameSummary, type PlayerSummary } from './summary.js';

export interface Tally {
  readonly wins: number;
  readonly losses: number;
}

export interface BestGame {
  readonly id: string;
  readonly shots: number;
}

/** Whom a game was played against: a level, any person, or in a hunt only par. */
export type Rival = Opponent | 'person' | 'par';

/** One finished game, as it went for one of its players. */
export class Result {
  readonly game: GameSummary;
  readonly seat: Seat;

  constructor(game: GameSummary, seat: Seat) {
    this.game = game;
    this.seat = seat;
  }

  get player(): PlayerSummary {
    return this.game.players[this.seat];
  }

  get isWin(): boolean {
    return this.game.credited === this.player.name;
  }

  get isCleared(): boolean {
    return hasCleared(this.game, this.seat);
  }

  get canSetRecord(): boolean {
    return this.isCleared && this.player.tips === 0;
  }

  get rival(): Rival {
    const { role } = this.game.players[opponentOf(this.seat)];
    if (role === 'chance') return 'par';
    return isComputer(role) ? role : 'person';
  }

  /** Equal for results that can be compared. */
  get setup(): string {
    return `${this.rival} ${this.game.size} ${this.game.shapes}`;
  }
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Each person's results by name key, oldest first. The two saves of a network game count once. */
export function resultsByPlayer(games: readonly GameSummary[]): Map<string, Result[]> {
  const credited = games.filter((game) => game.credited !== null);
  const results = [...new Map(credited.map((game) => [game.networkId ?? game.file, game])).values()]
    .sort((a, b) => Date.parse(a.savedAt) - Date.parse(b.savedAt))
    .flatMap((game) => SEATS.map((seat) => new Result(game, seat)))
    .filter(({ player }) => player.role === 'person' || player.role === 'remote');
  return groupBy(results, ({ player }) => nameKey(player.name));
}

export function tally(results: readonly Result[]): Tally {
  const wins = results.filter((result) => result.isWin).length;
  return { wins, losses: results.length - wins };
}

/** Of equals, the first set the record. */
export function fewestShots(results: readonly Result[]): BestGame | null {
  const [best] = results.toSorted((a, b) => a.player.shots - b.player.shots);
  return best ? { id: best.game.id, shots: best.player.shots } : null;
}

export function personalBest(results: readonly Result[]): BestGame | null {
  return fewestShots(results.filter((result) => result.canSetRecord));
}
