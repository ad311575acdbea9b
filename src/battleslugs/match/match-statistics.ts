import { hitPercentage } from '../../core/battleslugs/shots.js';
import { isStandard, STANDARD, type VariantSetup } from '../../core/battleslugs/variant.js';
import { plural } from '../../core/text.js';
import { table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { describeSetup } from '../board/shot-words.js';
import { LEVELS, OPPONENTS, type Opponent } from '../computer/shooters.js';
import type { SavedGame } from '../records/game-store.js';
import type { Identity } from '../records/identity.js';
import type { ModeStatistics } from '../records/mode-records.js';
import {
  compareSetups,
  describeTrend,
  drawSetupRows,
  fewestShots,
  groupBy,
  MOST_RECENT,
  type FewestShots,
} from '../records/statistics.js';
import type { Game } from './game.js';
import { personalBest, resultsByPlayer, tally, type MatchResult } from './results.js';

const RIVALS = [...OPPONENTS, 'person'] as const;

/** One player's matches, with the fields of `stats --json`. */
function figuresOf(results: readonly MatchResult[]): MatchFigures {
  const standard = results.filter(({ variant, isCheated }) => isStandard(variant) && !isCheated);
  const shots = standard.reduce((sum, result) => sum + result.shots, 0);
  const hits = standard.reduce((sum, result) => sum + result.hits, 0);
  const against = OPPONENTS.map((level) => [
    level,
    tally(results.filter(({ rival }) => rival === level)),
  ]);
  const setups = Array.from(groupBy(results, ({ setup }) => setup).values(), (group) => {
    const { rival, variant } = group[0]!;
    return {
      rival,
      size: variant.size,
      shapes: variant.shapes,
      ...tally(group),
      best: personalBest(group),
    };
  });
  return {
    games: results.length,
    wins: tally(results).wins,
    shots,
    hits,
    hitPercentage: hitPercentage(hits, shots),
    bestGame: fewestShots(standard.filter(({ isCleared }) => isCleared).reverse()),
    against: Object.fromEntries(against) as MatchFigures['against'],
    setups: setups.sort(
      (a, b) => RIVALS.indexOf(a.rival) - RIVALS.indexOf(b.rival) || compareSetups(a, b),
    ),
    recent: results.slice(-MOST_RECENT).map(({ id, isWin, shots }) => ({ id, won: isWin, shots })),
  };
}

type Tally = ReturnType<typeof tally>;

type MatchFigures = {
  readonly games: number;
  readonly wins: number;
  /** These four describe only the standard board. */
  readonly shots: number;
  readonly hits: number;
  readonly hitPercentage: number;
  readonly bestGame: FewestShots;
  readonly against: Readonly<Record<Opponent, Tally>>;
  readonly setups: readonly (VariantSetup & Tally & { rival: string; best: FewestShots })[];
  /** The latest matches, oldest first. */
  readonly recent: readonly { id: string; won: boolean; shots: number }[];
};

/** What the finished matches say of each player. */
export class MatchStatistics implements ModeStatistics {
  readonly #results: Map<string, MatchResult[]>;

  constructor(saves: readonly SavedGame<Game>[], identity: Identity) {
    this.#results = resultsByPlayer(saves, identity);
  }

  get appearances(): MatchResult[] {
    return [...this.#results.values()].flat();
  }

  /** Most wins first, and then most games. */
  get ranking(): string[] {
    return Array.from(this.#results, ([key, results]) => ({ key, ...tally(results) }))
      .sort((a, b) => b.wins - a.wins || b.losses - a.losses)
      .map(({ key }) => key);
  }

  jsonOf(key: string): MatchFigures {
    return figuresOf(this.#results.get(key) ?? []);
  }

  draw(key: string, theme: Theme, inWords: boolean): string[][] {
    const { setups, recent } = this.jsonOf(key);
    const rows = setups.map((record) => [
      `Against ${record.rival === 'person' ? 'people' : record.rival}`,
      describeSetup(record),
      `won ${record.wins}`,
      `lost ${record.losses}`,
      ...(record.best ? [`best ${record.best.shots} shots`] : []),
    ]);
    const trend = describeTrend('matches', recent, (run) =>
      plural(run.filter(({ won }) => won).length, 'win'),
    );
    const form = recent.map(({ won }) => (won ? theme.good('W') : theme.muted('L'))).join(' ');
    if (trend.length > 0 && !inWords) trend.push(`  ${form}  ${theme.muted('← latest')}`);
    return [drawSetupRows(rows, inWords), trend];
  }

  /** One row for each person who has played a match. Scripts read it, so new columns go last. */
  drawTable(players: readonly { key: string; name: string }[], theme: Theme): string[] {
    const people = players
      .map(({ key, name }) => ({ name, ...this.jsonOf(key) }))
      .filter(({ games }) => games > 0);
    if (people.length === 0) return [];
    const hasNemesis = people.some(({ setups }) => setups.some(({ rival }) => rival === 'nemesis'));
    const levels = hasNemesis ? OPPONENTS : LEVELS;
    const rows = people.map(({ name, games, wins, shots, hitPercentage, setups, against }) => {
      const best = fewestShots(setups.filter(isStandard).flatMap((record) => record.best ?? []));
      return [
        name,
        String(games),
        String(wins),
        shots > 0 ? `${hitPercentage.toFixed(1)}%` : '-',
        best ? `${best.shots} shots` : '-',
        ...levels.map((level) => `${against[level].wins}-${against[level].losses}`),
      ];
    });
    const [heading, ...body] = table([
      ['Player', 'Games', 'Wins', 'Hit rate', 'Best win', ...levels],
      ...rows,
    ]);
    return [
      theme.strong(heading!),
      ...body,
      '',
      theme.muted('Under each level of the computer: wins-losses.'),
      theme.muted(`Hit rate and best win are on ${describeSetup(STANDARD)} with hidden shapes.`),
    ];
  }
}
