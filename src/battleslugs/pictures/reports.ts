import { plural, printable } from '../../core/text.js';
import { bar, table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { LEVELS } from '../computer/level.js';
import type { SimulationSummary } from '../computer/simulation.js';
import type { PlayerStatistics } from '../play/statistics.js';
import type { GameSummary } from '../play/summary.js';

const HISTOGRAM_WIDTH = 50;
const MINUTE_MS = 60_000;

function headedTable(theme: Theme, rows: readonly (readonly string[])[]): string[] {
  const [heading, ...body] = table(rows);
  return [theme.strong(heading!), ...body];
}

function localTime(timestamp: string): string {
  const date = new Date(timestamp);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

function describeState({ players, winner, verdict }: GameSummary): string {
  const shots = players[0].shots + players[1].shots;
  if (winner === null) return shots === 0 ? 'placing' : `${plural(shots, 'shot')} in`;
  return `${winner} won${verdict ? `, ${verdict}` : ''}`;
}

/** When it was saved, who played by which rules, and how it stands. */
export function gameColumns(game: GameSummary): [string, string, string] {
  const names = game.players.map(({ name, role }) =>
    role === 'person' ? name : `${name} (${role})`,
  );
  const rules = game.rules === 'classic' ? '' : `, ${game.rules}`;
  return [localTime(game.savedAt), names.join(' v ') + rules, describeState(game)];
}

export function drawGames(theme: Theme, games: readonly GameSummary[]): string[] {
  if (games.length === 0) return ['There are no saved games.'];
  const rows = games.map((game) => [printable(game.id), ...gameColumns(game)]);
  return headedTable(theme, [['Game', 'Saved', 'Players', 'State'], ...rows]);
}

export function drawStatistics(theme: Theme, people: readonly PlayerStatistics[]): string[] {
  if (people.length === 0) return ['No game has been finished yet.'];
  const rows = people.map((person) => [
    person.name,
    String(person.games),
    String(person.wins),
    `${person.hitPercentage.toFixed(1)}%`,
    person.bestGame ? `${person.bestGame.shots} shots` : '-',
    ...LEVELS.map((level) => `${person.against[level].wins}-${person.against[level].losses}`),
  ]);
  const heading = ['Player', 'Games', 'Wins', 'Hit rate', 'Best win', ...LEVELS];
  const note = theme.muted('Under each level of the computer: wins-losses.');
  return [...headedTable(theme, [heading, ...rows]), '', note];
}

export function drawSimulation(theme: Theme, summary: SimulationSummary): string[] {
  const { level, habit, games, seed, mean, standardError, median, min, max, msPerShot } = summary;
  const tallest = Math.max(...summary.histogram.map((bin) => bin.games));
  const bins = summary.histogram.map((bin) => [
    `${bin.from}-${bin.to}`.padStart(7),
    theme.cool(bar(bin.games / tallest, HISTOGRAM_WIDTH).replaceAll('░', '')) + ` ${bin.games}`,
  ]);
  return [
    theme.strong(`Level ${level}, ${plural(games, 'board')}, habit ${habit}, seed ${seed}`),
    `Shots to clear a board: mean ${mean.toFixed(1)}, standard error ${standardError.toFixed(2)}, median ${median}, range ${min}-${max}`,
    '',
    ...table(bins),
    '',
    `Time per shot: mean ${msPerShot.mean.toFixed(2)} ms, p99 ${msPerShot.p99.toFixed(2)} ms`,
  ];
}
