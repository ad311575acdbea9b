import { hitPercentage } from '../../core/battleslugs/shots.js';
import { STANDARD, type BoardSize, type ShapeMode } from '../../core/battleslugs/variant.js';
import { OPPONENTS, type Opponent } from '../computer/shooters.js';
import { addDays, streakOn } from './dates.js';
import {
  fewestShots,
  groupBy,
  personalBest,
  Result,
  resultsByPlayer,
  tally,
  type BestGame,
  type Rival,
  type Tally,
} from './results.js';
import { keepsStreak, type GameSummary } from './summary.js';

/** How many of the latest games make a trend: two runs of ten, to compare. */
export const MOST_RECENT = 20;

/** One player's games against one rival, on one set-up. A hunt is won by clearing the board. */
export interface SetupRecord extends Tally {
  readonly rival: Rival;
  readonly size: BoardSize;
  readonly shapes: ShapeMode;
  /** The board cleared in the fewest shots, without tips. */
  readonly best: BestGame | null;
}

export interface PlayerStatistics {
  readonly name: string;
  /** Matches, on any set-up. */
  readonly games: number;
  readonly wins: number;
  /** These four describe the standard board. */
  readonly shots: number;
  readonly hits: number;
  readonly hitPercentage: number;
  readonly bestGame: BestGame | null;
  readonly against: Readonly<Record<Opponent, Tally>>;
  readonly setups: readonly SetupRecord[];
  /** The latest matches, oldest first. */
  readonly recent: readonly { id: string; won: boolean; shots: number }[];
  /** Shots over par, or under if negative, in hunts that were cleared without tips. */
  readonly hunts: {
    readonly played: number;
    readonly recent: readonly number[];
    readonly spread: readonly { overPar: number; count: number }[];
  };
  readonly daily: { played: number; streak: number; longestStreak: number };
}

export function isStandard({ size, shapes }: { size: BoardSize; shapes: ShapeMode }): boolean {
  return size === STANDARD.size && shapes === STANDARD.shapes;
}

function setupRecords(results: readonly Result[]): SetupRecord[] {
  const order: readonly Rival[] = [...OPPONENTS, 'person', 'par'];
  return Array.from(groupBy(results, ({ setup }) => setup).values(), (group) => {
    const { rival, game } = group[0]!;
    return {
      rival,
      size: game.size,
      shapes: game.shapes,
      ...tally(group),
      best: personalBest(group),
    };
  }).sort(
    (a, b) =>
      order.indexOf(a.rival) - order.indexOf(b.rival) ||
      b.size - a.size ||
      a.shapes.localeCompare(b.shapes),
  );
}

function huntFigures(hunts: readonly Result[]): PlayerStatistics['hunts'] {
  const scores = hunts
    .filter(({ canSetRecord, game }) => canSetRecord && game.hunt!.par !== null)
    .map(({ player, game }) => player.shots - game.hunt!.par!);
  const spread = Array.from(groupBy(scores, Number), ([overPar, same]) => ({
    overPar,
    count: same.length,
  }));
  return {
    played: hunts.length,
    recent: scores.slice(-MOST_RECENT),
    spread: spread.sort((a, b) => a.overPar - b.overPar),
  };
}

function dailyFigures(hunts: readonly Result[], today: string): PlayerStatistics['daily'] {
  const dailies = hunts.map(({ game }) => game).filter(({ hunt }) => hunt!.date !== null);
  const kept = new Set(dailies.filter(keepsStreak).map(({ hunt }) => hunt!.date!));
  const streakAt = (day: string): number => streakOn(day, (each) => kept.has(each));
  const lastDays = [...kept].filter((day) => !kept.has(addDays(day, 1)));
  return {
    played: dailies.length,
    streak: streakAt(today),
    longestStreak: Math.max(0, ...lastDays.map(streakAt)),
  };
}

function figuresOf(results: readonly Result[], today: string): PlayerStatistics {
  const hunts = results.filter(({ game }) => game.hunt);
  const matches = results.filter(({ game }) => !game.hunt);
  // A cheat's answers say nothing of anyone's aim.
  const standard = matches.filter(({ game }) => isStandard(game) && game.verdict !== 'cheated');
  const [shots, hits] = (['shots', 'hits'] as const).map((count) =>
    standard.reduce((sum, { player }) => sum + player[count], 0),
  ) as [number, number];
  const against = OPPONENTS.map((level) => [
    level,
    tally(matches.filter(({ rival }) => rival === level)),
  ]);
  return {
    name: results.at(-1)!.player.name,
    games: matches.length,
    wins: tally(matches).wins,
    shots,
    hits,
    hitPercentage: hitPercentage(hits, shots),
    bestGame: fewestShots(standard.filter(({ isCleared }) => isCleared).reverse()),
    against: Object.fromEntries(against) as Record<Opponent, Tally>,
    setups: setupRecords(results),
    recent: matches
      .slice(-MOST_RECENT)
      .map(({ game, isWin, player }) => ({ id: game.id, won: isWin, shots: player.shots })),
    hunts: huntFigures(hunts),
    daily: dailyFigures(hunts, today),
  };
}

/** Each person's figures, most wins first. */
export function playerStatistics(games: readonly GameSummary[], today: string): PlayerStatistics[] {
  return Array.from(resultsByPlayer(games).values(), (results) => figuresOf(results, today)).sort(
    (a, b) => b.wins - a.wins || b.games - a.games,
  );
}
