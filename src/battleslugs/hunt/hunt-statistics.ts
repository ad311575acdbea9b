import type { VariantSetup } from '../../core/battleslugs/variant.js';
import { groupBy } from '../../core/collections.js';
import { plural } from '../../core/text.js';
import { indent, table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { describeSetup } from '../board/shot-words.js';
import { mean } from '../computer/statistics.js';
import type { SavedGame } from '../records/game-store.js';
import type { Identity } from '../records/identity.js';
import type { ModeStatistics } from '../records/mode-records.js';
import { firstTries } from '../records/solo-game.js';
import {
  compareSetups,
  describeTrend,
  drawSetupRows,
  fewestShots,
  MOST_RECENT,
  type FewestShots,
} from '../records/statistics.js';
import { dailyFiguresOf, describeDailyFigures, type DailyFigures } from '../records/streaks.js';
import { describeAccuracy } from '../review/review-words.js';
import { DAILY_HUNT, HuntGame } from './hunt-game.js';
import { describeAgainstPar } from './hunt-words.js';

const LONGEST_BAR = 30;

/** Each band of scores against par, with the worst score in it. */
const BANDS: readonly (readonly [string, number])[] = [
  ['4 or more under', -4],
  ['1 to 3 under', -1],
  ['level', 0],
  ['1 to 3 over', 3],
  ['4 to 7 over', 7],
  ['8 or more over', Infinity],
];

/** Only a hunt that was cleared without tips, and whose par is known, counts in the figures. */
function isFair(game: HuntGame): boolean {
  return game.overPar !== undefined && game.tips === 0;
}

function setupKeyOf({ variant }: { variant: VariantSetup }): string {
  return `${variant.size} ${variant.shapes}`;
}

/** The lowest score against par on one set-up, among one player's first tries. */
function bestOverPar(firsts: readonly HuntGame[], setup: string): number | null {
  const counted = firsts.filter((game) => isFair(game) && setupKeyOf(game) === setup);
  return counted.length > 0 ? Math.min(...counted.map(({ overPar }) => overPar!)) : null;
}

/** How a hunt that is over compares with the same player's first tries at other boards. */
export function describeHuntBest(
  game: HuntGame,
  others: readonly HuntGame[],
  isFirstTry: boolean,
): string[] {
  const { player, overPar } = game;
  const best = bestOverPar(others, setupKeyOf(game));
  if (game.isSolved && !isFair(game)) return ['A hunt with tips sets no personal best.'];
  if (game.isSolved && !isFirstTry)
    return ['A board that you have met before sets no personal best.'];
  if (overPar !== undefined && best !== null && overPar < best)
    return [`A personal best for ${player}: ${describeAgainstPar(overPar)}.`];
  return best === null ? [] : [`Your best is ${describeAgainstPar(best)}.`];
}

/** One player's hunts, with the fields of `stats --json`. */
type HuntFigures = {
  /** `best` has the fewest shots. The personal best is `bestOverPar`. */
  readonly setups: readonly (VariantSetup & {
    rival: string;
    wins: number;
    losses: number;
    best: FewestShots;
    bestOverPar: number | null;
  })[];
  /** Apart from `played`, these describe the first tries that were cleared without tips. */
  readonly hunts: {
    readonly played: number;
    readonly recent: readonly number[];
    readonly recentAccuracy: readonly number[];
    readonly spread: readonly { overPar: number; count: number }[];
  };
  readonly daily: DailyFigures;
};

/** What the hunts that are over say of each player. */
export class HuntStatistics implements ModeStatistics {
  readonly appearances: readonly { name: string; savedAt: string }[];
  readonly #saves: Map<string, SavedGame<HuntGame>[]>;
  readonly #today: string;

  constructor(saves: readonly SavedGame<HuntGame>[], identity: Identity, today: string) {
    this.appearances = saves.flatMap(({ game, savedAt }) =>
      game.isOver ? [{ name: game.player, savedAt }] : [],
    );
    this.#saves = groupBy(saves, ({ game }) => identity.keyOf(game.player));
    this.#today = today;
  }

  jsonOf(key: string): HuntFigures {
    const saves = this.#saves.get(key) ?? [];
    const begun = saves.map(({ game }) => game);
    const over = saves.filter(({ game }) => game.isOver);
    const firsts = new Set(firstTries(saves));
    const groups = groupBy(over, ({ game }) => setupKeyOf(game));
    const setups = Array.from(groups, ([setup, group]) => {
      const { size, shapes } = group[0]!.game.variant;
      const cleared = group.filter(({ game }) => game.isSolved);
      const unaided = cleared.filter(({ game }) => game.tips === 0 && firsts.has(game));
      const best = fewestShots(unaided.map(({ id, game }) => ({ id, shots: game.shots.count })));
      const record = { wins: cleared.length, losses: group.length - cleared.length, best };
      return {
        rival: 'par',
        size,
        shapes,
        ...record,
        bestOverPar: bestOverPar([...firsts], setup),
      };
    });
    const fair = [...firsts].filter(isFair);
    const scores = fair.map(({ overPar }) => overPar!);
    const spread = Array.from(groupBy(scores, Number), ([overPar, { length }]) => ({
      overPar,
      count: length,
    }));
    return {
      setups: setups.sort(compareSetups),
      hunts: {
        played: over.length,
        recent: scores.slice(-MOST_RECENT),
        recentAccuracy: fair.flatMap(({ accuracy }) => accuracy ?? []).slice(-MOST_RECENT),
        spread: spread.sort((a, b) => a.overPar - b.overPar),
      },
      daily: dailyFiguresOf(begun, this.#today),
    };
  }

  draw(key: string, theme: Theme, inWords: boolean): string[][] {
    const { setups, hunts, daily } = this.jsonOf(key);
    const fair = firstTries(this.#saves.get(key) ?? []).filter(isFair);
    const rows = setups.map((record) => {
      const own = fair.filter((game) => setupKeyOf(game) === setupKeyOf({ variant: record }));
      const accuracies = own.flatMap(({ accuracy }) => accuracy ?? []);
      return [
        'Hunts',
        describeSetup(record),
        `cleared ${record.wins}`,
        `gave up ${record.losses}`,
        ...(accuracies.length > 0 ? [describeAccuracy(mean(accuracies))] : []),
        ...(record.bestOverPar === null ? [] : [`best ${describeAgainstPar(record.bestOverPar)}`]),
      ];
    });
    const againstPar = (run: readonly number[]): string =>
      `mean ${Math.abs(mean(run)).toFixed(1)} ${mean(run) < 0 ? 'under' : 'over'} par`;
    const trends = [
      ...describeTrend('hunts', hunts.recent, againstPar),
      ...describeTrend('hunts', hunts.recentAccuracy, (run) => describeAccuracy(mean(run))),
      ...drawSpread(theme, hunts.spread, inWords),
    ];
    return [drawSetupRows(rows, inWords), trends, describeDailyFigures(DAILY_HUNT.noun, daily)];
  }
}

function drawSpread(
  theme: Theme,
  spread: HuntFigures['hunts']['spread'],
  inWords: boolean,
): string[] {
  if (spread.length === 0) return [];
  const counts = BANDS.map(() => 0);
  for (const { overPar, count } of spread)
    counts[BANDS.findIndex(([, worst]) => overPar <= worst)]! += count;
  if (inWords) {
    const bands = BANDS.flatMap(([name], at) =>
      counts[at] ? [`${name}, ${plural(counts[at], 'hunt')}`] : [],
    );
    return [`Against par: ${bands.join('; ')}.`];
  }
  const scale = Math.min(2, LONGEST_BAR / Math.max(...counts));
  const rows = BANDS.map(([name, worst], at) => {
    const bar = '█'.repeat(Math.ceil(counts[at]! * scale));
    return [
      name,
      bar ? `${(worst <= 0 ? theme.good : theme.cool)(bar)} ${counts[at]}` : theme.muted('·'),
    ];
  });
  return ['Shots against par:', ...indent(table(rows), 2)];
}
