import type { Command } from 'commander';
import { reviewAsData } from '../battleslugs/pictures/review-data.js';
import { Outcome } from '../battleslugs/play/outcome.js';
import { Review } from '../battleslugs/play/review.js';
import { NoSuchGameError } from '../battleslugs/saves/errors.js';
import { runWithProgress } from '../terminal/progress.js';
import type { Context, ContextSource } from './context.js';
import { jsonOption, type JsonOptions } from './options.js';
import { Session } from './session.js';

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
  const review = new Review(new Outcome(game));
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
