import { gameColumns } from '../../battleslugs/pictures/reports.js';
import { Review } from '../../battleslugs/play/review.js';
import { NoSuchGameError } from '../../battleslugs/saves/game-store.js';
import type { GameSummary } from '../../battleslugs/saves/summary.js';
import { printable } from '../../core/text.js';
import { clip, table } from '../../terminal/layout.js';
import type { Menu } from '../../terminal/menu.js';
import { resume } from '../saved-games.js';
import type { Session } from '../session.js';

/** Inquirer's list slows with its length. `battleslugs games` shows them all. */
const MOST_LISTED = 200;
const WIDEST_COLUMN = 36;

async function openOrDelete(session: Session, menu: Menu, summary: GameSummary): Promise<void> {
  const { store } = session.context;
  const isOver = summary.winner !== null;
  const [, players] = gameColumns(summary);
  const action = await menu.choose(players, [
    ...(isOver ? [{ name: 'Replay', value: 'replay' }] : []),
    ...(!isOver || summary.verdict === 'unverified' ? [{ name: 'Resume', value: 'resume' }] : []),
    { name: 'Delete', value: 'delete' },
  ]);
  if (action !== 'delete') {
    const saved = store.open(summary.file);
    return action === 'replay'
      ? session.frontEnd.replay(new Review(saved.game))
      : resume(session, saved);
  }
  const isSure = await menu.choose('Delete it for good?', [
    { name: 'No, keep it', value: false },
    { name: 'Yes, delete it', value: true, description: 'It leaves the statistics too.' },
  ]);
  if (isSure) store.delete(summary.file);
  return browseSavedGames(session, menu);
}

export async function browseSavedGames(session: Session, menu: Menu): Promise<void> {
  const games = session.context.store.list(session.onBadFile).slice(0, MOST_LISTED);
  if (games.length === 0) throw new NoSuchGameError('There are no saved games.');
  const lines = table(
    games.map((game) => gameColumns(game).map((text) => clip(text, WIDEST_COLUMN))),
  );
  const choices = games.map((game, at) => ({
    name: lines[at]!,
    value: game,
    description: printable(game.file),
  }));
  return openOrDelete(session, menu, await menu.choose('Saved games', choices));
}
