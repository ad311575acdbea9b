import type { Command } from 'commander';
import { commitmentsOf } from '../battleslugs/network/network-game.js';
import { drawGames, drawStatistics } from '../battleslugs/pictures/reports.js';
import { reviewAsData } from '../battleslugs/pictures/review-data.js';
import { Review } from '../battleslugs/play/review.js';
import { NoSuchGameError, type SavedGame } from '../battleslugs/saves/game-store.js';
import { playerStatistics } from '../battleslugs/saves/statistics.js';
import { printable } from '../core/text.js';
import { runWithProgress } from '../terminal/progress.js';
import type { Context, ContextSource } from './context.js';
import { jsonOption, type JsonOptions } from './options.js';
import { Session } from './session.js';

function find(context: Context, reference: string | undefined): [SavedGame, SavedGame?] {
  if (reference === undefined) return context.store.latestUnfinished(context.onBadFile);
  const saved = context.store.open(reference);
  // A finished network game can be reopened, for the sake of a reveal that one side missed.
  if (saved.game.isFinished && !commitmentsOf(saved.game)) {
    throw new NoSuchGameError('That game is finished. "battleslugs replay" reviews it.');
  }
  return [saved];
}

/** `guestSide` is taken instead if `saved` is being hosted already. */
export async function resume(
  session: Session,
  saved: SavedGame,
  guestSide?: SavedGame,
): Promise<void> {
  if (!commitmentsOf(saved.game)) return session.play(saved.game, saved);
  const { resumeOverNetwork } = await import('./network-session.js');
  return resumeOverNetwork(session, saved, guestSide);
}

export function addResumeCommand(program: Command, getContext: ContextSource): void {
  program
    .command('resume')
    .description('go on with a saved game')
    .argument('[game]', 'an id or a file (default: the latest unfinished game)')
    .action((reference: string | undefined) => {
      const context = getContext();
      const saves = find(context, reference);
      return new Session(context).run((session) => resume(session, ...saves));
    });
}

async function replay(
  context: Context,
  reference: string | undefined,
  { json }: JsonOptions,
): Promise<void> {
  const { store, onBadFile } = context;
  const { game, id } =
    reference === undefined ? store.latestFinished(onBadFile) : store.open(reference);
  if (!game.match.isOver) {
    throw new NoSuchGameError(
      'That game is unfinished, so its boards are still secret. "battleslugs resume" goes on with it.',
    );
  }
  const review = new Review(game);
  if (!json) return new Session(context).run((session) => session.frontEnd.replay(review));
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
    .description("show each player's record")
    .addOption(jsonOption())
    .action(({ json }: JsonOptions) => {
      const context = getContext();
      const players = playerStatistics(context.store.list(context.onBadFile));
      if (json) context.printJson({ players });
      else context.print(drawStatistics(context.theme, players));
    });
}
