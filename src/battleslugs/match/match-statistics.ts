import { hitPercentage } from '../../core/battleslugs/shots.js';
import { isStandard, STANDARD, type VariantSetup } from '../../core/battleslugs/variant.js';
import { groupBy } from '../../core/collections.js';
import { plural } from '../../core/text.js';
import { table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { describeSetup } from '../board/shot-words.js';
import { OPPONENTS, type Opponent } from '../computer/shooters.js';
import type { SavedGame } from '../records/game-store.js';
import type { Identity } from '../records/identity.js';
import type { ModeStatistics } from '../records/mode-records.js';
import {
  compareSetups,
  describeTrend,
  drawSetupRows,
  fewestShots,
  MOST_RECENT,
  type FewestShots,
} from '../records/statistics.js';
import type { Game } from './game.js';
import { personalBest, resultsByPlayer, tally, type MatchResult } from './results.js';

const RIVALS = [...OPPONENTS, 'person'] as const;

type Tally = ReturnType<typeof tally>;

/** One player's record against one kind of rival, on one size of board with hidden or open shapes. */
type SetupRecord = VariantSetup & Tally & { rival: MatchResult['rival']; best: FewestShots };

function recordsBySetup(results: readonly MatchResult[]): SetupRecord[] {
  return Array.from(groupBy(results, ({ setup }) => setup).values(), (group) => {
    const { rival, variant } = group[0]!;
    const { size, shapes } = variant;
    return { rival, size, shapes, ...tally(group), best: personalBest(group) };
  }).sort((a, b) => RIVALS.indexOf(a.rival) - RIVALS.indexOf(b.rival) || compareSetups(a, b));
}

function tallyAgainst(results: readonly MatchResult[], level: Opponent): Tally {
  return tally(results.filter(({ rival }) => rival === level));
}

/** Hit rates can be compared only on one board, so these totals are of the standard board alone. */
function standardTotals(
  results: readonly MatchResult[],
): Record<'shots' | 'hits' | 'hitPercentage', number> {
  const standard = results.filter(({ variant, isCheated }) => isStandard(variant) && !isCheated);
  const shots = standard.reduce((sum, result) => sum + result.shots, 0);
  const hits = standard.reduce((sum, result) => sum + result.hits, 0);
  return { shots, hits, hitPercentage: hitPercentage(hits, shots) };
}

/** What the finished matches say of each player. */
export class MatchStatistics implements ModeStatistics {
  readonly #results: Map<string, MatchResult[]>;
  readonly #identity: Identity;

  constructor(saves: readonly SavedGame<Game>[], identity: Identity) {
    this.#results = resultsByPlayer(saves, identity);
    this.#identity = identity;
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

  jsonOf(key: string): Record<string, unknown> {
    const results = this.#results.get(key) ?? [];
    const cleared = results.filter(({ variant, isCleared }) => isStandard(variant) && isCleared);
    return {
      games: results.length,
      wins: tally(results).wins,
      ...standardTotals(results),
      bestGame: fewestShots(cleared.reverse()),
      against: Object.fromEntries(OPPONENTS.map((level) => [level, tallyAgainst(results, level)])),
      setups: recordsBySetup(results),
      recent: results
        .slice(-MOST_RECENT)
        .map(({ id, isWin, shots }) => ({ id, won: isWin, shots })),
    };
  }

  draw(key: string, theme: Theme, inWords: boolean): string[][] {
    const results = this.#results.get(key) ?? [];
    const recent = results.slice(-MOST_RECENT);
    const rows = recordsBySetup(results).map((record) => [
      `Against ${record.rival === 'person' ? 'people' : record.rival}`,
      describeSetup(record),
      `won ${record.wins}`,
      `lost ${record.losses}`,
      ...(record.best ? [`best ${record.best.shots} shots`] : []),
    ]);
    const trend = describeTrend('matches', recent, (run) => plural(tally(run).wins, 'win'));
    const form = recent.map(({ isWin }) => (isWin ? theme.good('W') : theme.muted('L'))).join(' ');
    if (trend.length > 0 && !inWords) trend.push(`  ${form}  ${theme.muted('← latest')}`);
    return [this.#describeRivals(results), drawSetupRows(rows, inWords), trend];
  }

  /** One row for each person who has played a match, and a column for each level that was played. */
  drawTable(players: readonly { key: string; name: string }[], theme: Theme): string[] {
    const people = players.filter(({ key }) => this.#results.has(key));
    if (people.length === 0) return [];
    const all = people.flatMap(({ key }) => this.#results.get(key)!);
    const levels = OPPONENTS.filter((level) => all.some(({ rival }) => rival === level));
    const rows = people.map(({ key, name }) => {
      const results = this.#results.get(key)!;
      const { shots, hitPercentage } = standardTotals(results);
      const best = personalBest(results.filter(({ variant }) => isStandard(variant)));
      const against = levels.map((level) => tallyAgainst(results, level));
      return [
        name,
        String(results.length),
        String(tally(results).wins),
        shots > 0 ? `${hitPercentage.toFixed(1)}%` : '-',
        best ? `${best.shots} shots` : '-',
        ...against.map(({ wins, losses }) => `${wins}-${losses}`),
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
      ...(levels.length > 0 ? [theme.muted('Under each level of the computer: wins-losses.')] : []),
      theme.muted(`Hit rate and best win are on ${describeSetup(STANDARD)} with hidden shapes.`),
    ];
  }

  /** The tally against each person, over all set-ups. Whoever was played most comes first. */
  #describeRivals(results: readonly MatchResult[]): string[] {
    const identity = this.#identity;
    const againstPeople = results.filter(({ rival }) => rival === 'person');
    return [...groupBy(againstPeople, ({ opponent }) => identity.keyOf(opponent)).values()]
      .sort((a, b) => b.length - a.length)
      .map((games) => {
        const { wins, losses } = tally(games);
        return `Against ${identity.nameToShow(games.at(-1)!.opponent)}: won ${wins}, lost ${losses}.`;
      });
  }
}
