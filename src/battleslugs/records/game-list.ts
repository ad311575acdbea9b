import { printable } from '../../core/text.js';
import { table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { localTime } from './dates.js';
import type { SavedGame } from './game-store.js';
import { modeOf, type ModeRecords } from './mode-records.js';

// The output of `battleslugs games`.

/** When a game was saved, who played what, and how it stands. */
export function gameColumns(
  modes: readonly ModeRecords[],
  { game, savedAt }: SavedGame,
): [when: string, title: string, state: string] {
  const { title, state } = modeOf(modes, game).describe(game);
  return [localTime(new Date(savedAt)), title, state];
}

export function drawGames(
  theme: Theme,
  modes: readonly ModeRecords[],
  saves: readonly SavedGame[],
): string[] {
  if (saves.length === 0) return ['There are no saved games.'];
  const rows = saves.map((saved) => [printable(saved.id), ...gameColumns(modes, saved)]);
  const [heading, ...body] = table([['Game', 'Saved', 'Players', 'State'], ...rows]);
  return [theme.strong(heading!), ...body];
}

export function gamesAsJson(modes: readonly ModeRecords[], saves: readonly SavedGame[]): object {
  const lists = new Map(modes.map(({ jsonLists }): [string, object[]] => [jsonLists.games, []]));
  for (const { id, file, savedAt, game } of saves) {
    const mode = modeOf(modes, game);
    lists.get(mode.jsonLists.games)!.push({ id, file, savedAt, ...mode.describe(game).json });
  }
  return Object.fromEntries(lists);
}
