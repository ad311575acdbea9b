import type { Command } from 'commander';
import { commitmentsOf } from '../battleslugs/network/network-game.js';
import { drawGames } from '../battleslugs/pictures/game-list.js';
import { drawRecords } from '../battleslugs/pictures/records.js';
import { reviewAsData } from '../battleslugs/pictures/review-data.js';
import { Review } from '../battleslugs/play/review.js';
import { NoSuchGameError, type SavedGame } from '../battleslugs/records/game-store.js';
import { playerStatistics } from '../battleslugs/records/statistics.js';
import { nameKey, parseName } from '../core/battleslugs/player-names.js';
import { printable } from '../core/text.js';
import { runWithProgress } from '../terminal/progress.js';
import type { Context, ContextSource } from './context.js';
import { jsonOption, type JsonOptions } from './options.js';
import { resume } from './resume.js';
import { sit } from './sit.js';

function find(context: Context, reference: string | undefined): [SavedGame, SavedGame?] {
  if (reference === undefined) return context.store.latestUnfinished(context.onBadFile);
  const saved = context.store.open(reference);
  // A finished network game can be reopened, for the sake of a reveal that one side missed.
  if (saved.game.isFinished && !commitmentsOf(saved.game)) {
    throw new NoSuchGameError('That game is finished. "battleslugs replay" reviews it.');
  }
  return [saved];
}

export function addResumeCommand(program: Command, getContext: ContextSource): void {
  program
    .command('resume')
    .description('go on with a saved game')
    .argument('[game]', 'an id or a file (default: the latest unfinished game)')
    .action((reference: string | undefined) => {
      const context = getContext();
      const saves = find(context, reference);
      return sit(context, (session) => resume(session, ...saves));
    });
}

async function replay(
  context: Context,
  reference: string | undefined,
  { json }: JsonOptions,
): Promise<void> {
  const { store, onBadFile } = context;
  const { game, id } =
    reference === undefined ? store.latestFinished(onBadFile) : store.open(reference, 'finished');
  if (!game.match.isOver) {
    throw new NoSuchGameError(
      'That game is unfinished, so its boards are still secret. "battleslugs resume" goes on with it.',
    );
  }
  const review = new Review(game);
  if (!json) return sit(context, (session) => session.frontEnd.replay(review));
  await runWithProgress(context, 'Analysing', () => {
    review.analyseNext();
    return review.progress;
  });
  context.printJson({ id, ...reviewAsData(review) });
}

export function addReplayCommand(program: Command, context: ContextSource): void {
  program
    .command('replay')
    .description('step through a finished game, with an analysis of each shot')
    .argument('[game]', 'an id or a file (default: the latest finished game)')
    .addOption(jsonOption())
    .action((reference: string | undefined, options: JsonOptions) =>
      replay(context(), reference, options),
    );
}

export function addGamesCommand(program: Command, getContext: ContextSource): void {
  program
    .command('games')
    .description('list the saved games')
    .addOption(jsonOption())
    .action(({ json }: JsonOptions) => {
      const context = getContext();
      const { folder } = context.store;
      const games = context.store.list(context.onBadFile);
      if (json) context.printJson({ folder, games });
      else
        context.print([
          ...drawGames(context.theme, games),
          '',
          `Games are saved in ${printable(folder)}`,
        ]);
    });
}

export function addStatsCommand(program: Command, getContext: ContextSource): void {
  program
    .command('stats')
    .description("show each player's record, trend and streak")
    .option('--player <name>', 'only this player', parseName)
    .addOption(jsonOption())
    .action(({ json, player }: JsonOptions & { player?: string }) => {
      const context = getContext();
      const { store, onBadFile, today, theme, isFullScreen } = context;
      const players = playerStatistics(store.list(onBadFile), today).filter(
        ({ name }) => nameKey(name) === nameKey(player ?? name),
      );
      if (json) context.printJson({ players });
      else if (player && players.length === 0) context.print([`${player} has finished no game.`]);
      else context.print(drawRecords(theme, players, !isFullScreen));
    });
}
