import { STANDARD } from '../../core/battleslugs/variant.js';
import { plural } from '../../core/text.js';
import { indent, table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { LEVELS, OPPONENTS } from '../computer/shooters.js';
import type { Rival } from '../records/results.js';
import {
  isStandard,
  MOST_RECENT,
  type PlayerStatistics,
  type SetupRecord,
} from '../records/statistics.js';
import { describeSetup, describeStreak } from './phrases.js';

const RUN = MOST_RECENT / 2;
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

function describeRival(rival: Rival): string {
  return rival === 'par' ? 'Hunts' : `Against ${rival === 'person' ? 'people' : rival}`;
}

function setupCells(record: SetupRecord): string[] {
  const { rival, wins, losses, best } = record;
  const [won, lost] = rival === 'par' ? ['cleared', 'gave up'] : ['won', 'lost'];
  const cells = [
    describeRival(rival),
    describeSetup(record),
    `${won} ${wins}`,
    `${lost} ${losses}`,
  ];
  return best ? [...cells, `best ${best.shots} shots`] : cells;
}

/** The latest run of games, and the one before it if there was one. */
function describeTrend<T>(
  games: string,
  recent: readonly T[],
  describe: (run: readonly T[]) => string,
): string[] {
  if (recent.length < 2) return [];
  const [earlier, latest] = [recent.slice(0, -RUN), recent.slice(-RUN)];
  const before = earlier.length > 0 ? ` The ${earlier.length} before: ${describe(earlier)}.` : '';
  return [`Last ${latest.length} ${games}: ${describe(latest)}.${before}`];
}

function describeMean(scores: readonly number[]): string {
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return `mean ${Math.abs(mean).toFixed(1)} ${mean < 0 ? 'under' : 'over'} par`;
}

function matchTrend(theme: Theme, { recent }: PlayerStatistics, inWords: boolean): string[] {
  if (recent.length < 2) return [];
  const wins = (run: typeof recent): string => plural(run.filter(({ won }) => won).length, 'win');
  const form = recent.map(({ won }) => (won ? theme.good('W') : theme.muted('L'))).join(' ');
  const picture = inWords ? [] : [`  ${form}  ${theme.muted('← latest')}`];
  return ['', ...describeTrend('matches', recent, wins), ...picture];
}

function parSpread(theme: Theme, { hunts }: PlayerStatistics, inWords: boolean): string[] {
  if (hunts.recent.length === 0) return [];
  const counts = BANDS.map(() => 0);
  for (const { overPar, count } of hunts.spread)
    counts[BANDS.findIndex(([, worst]) => overPar <= worst)]! += count;
  const trend = describeTrend('hunts', hunts.recent, describeMean);
  if (inWords) {
    const bands = BANDS.flatMap(([name], at) =>
      counts[at] ? [`${name}, ${plural(counts[at], 'hunt')}`] : [],
    );
    return ['', ...trend, `Against par: ${bands.join('; ')}.`];
  }
  const scale = Math.min(2, LONGEST_BAR / Math.max(...counts));
  const rows = BANDS.map(([name, worst], at) => {
    const bar = '█'.repeat(Math.ceil(counts[at]! * scale));
    return [
      name,
      bar ? `${(worst <= 0 ? theme.good : theme.cool)(bar)} ${counts[at]}` : theme.muted('·'),
    ];
  });
  return ['', ...trend, 'Shots against par:', ...indent(table(rows), 2)];
}

function drawPlayer(theme: Theme, person: PlayerStatistics, inWords: boolean): string[] {
  const { played, streak, longestStreak } = person.daily;
  const rows = person.setups.map(setupCells);
  const sentences = rows.map(
    ([rival, setup, ...rest]) => `${rival!} on ${setup!}: ${rest.join(', ')}.`,
  );
  const daily = `Daily hunts: ${played}. ${describeStreak(streak)}. Longest: ${plural(longestStreak, 'day')}.`;
  return [
    theme.good(
      inWords ? `${person.name}'s record:` : `${person.name} `.padEnd(LONGEST_BAR * 2, '─'),
    ),
    ...(inWords ? sentences : table(rows)),
    ...matchTrend(theme, person, inWords),
    ...parSpread(theme, person, inWords),
    ...(played > 0 ? ['', daily] : []),
  ];
}

/** One row for each person who has played a match. Scripts read it, so new columns go last. */
function drawLeague(theme: Theme, people: readonly PlayerStatistics[]): string[] {
  const hasNemesis = people.some(({ setups }) => setups.some(({ rival }) => rival === 'nemesis'));
  const levels = hasNemesis ? OPPONENTS : LEVELS;
  const rows = people.map(({ name, games, wins, shots, hitPercentage, setups, against }) => {
    const bests = setups.flatMap((each) =>
      each.best && each.rival !== 'par' && isStandard(each) ? [each.best.shots] : [],
    );
    return [
      name,
      String(games),
      String(wins),
      shots > 0 ? `${hitPercentage.toFixed(1)}%` : '-',
      bests.length > 0 ? `${Math.min(...bests)} shots` : '-',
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

/** `inWords` leaves out the charts, for a reader who cannot see them. */
export function drawRecords(
  theme: Theme,
  people: readonly PlayerStatistics[],
  inWords: boolean,
): string[] {
  if (people.length === 0) return ['No game has been finished yet.'];
  const rivals = people.filter(({ games }) => games > 0);
  const league = rivals.length > 0 ? [drawLeague(theme, rivals)] : [];
  const blocks = [...league, ...people.map((person) => drawPlayer(theme, person, inWords))];
  return blocks.flatMap((block) => ['', ...block]).slice(1);
}
