import { plural, printable } from '../../core/text.js';
import { table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { LEVELS } from '../computer/shooters.js';
import type { PlayerStatistics } from '../saves/statistics.js';
import type { GameSummary } from '../saves/summary.js';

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
