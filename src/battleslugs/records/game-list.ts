import { printable } from '../../core/text.js';
import { table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { localTime } from './dates.js';
import type { SavedGame } from './game-store.js';
import { modeOf, type ModeRecords } from './mode-records.js';

// The output of `battleslugs games`.

export function drawGames(
  theme: Theme,
  modes: readonly ModeRecords[],
  saves: readonly SavedGame[],
): string[] {
  if (saves.length === 0) return ['There are no saved games.'];
  const rows = saves.map(({ id, savedAt, game }) => {
    const { title, state } = modeOf(modes, game).describe(game);
    return [printable(id), localTime(new Date(savedAt)), title, state];
  });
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
