import type { Command } from 'commander';
import { MODES } from '../battleslugs/modes.js';
import { resumeLatest } from '../battleslugs/play/mode.js';
import { drawGames, gamesAsJson } from '../battleslugs/records/game-list.js';
import { NoSuchGameError } from '../battleslugs/records/game-store.js';
import { Identity } from '../battleslugs/records/identity.js';
import { modeOf } from '../battleslugs/records/mode-records.js';
import { Settings } from '../battleslugs/records/settings.js';
import { Statistics } from '../battleslugs/records/statistics.js';
import { parseName } from '../core/battleslugs/player-names.js';
import { runSteps } from '../core/steps.js';
import { printable } from '../core/text.js';
import { runWithProgress } from '../terminal/progress.js';
import type { Context, ContextSource } from './context.js';
import { jsonOption, type JsonOptions } from './options.js';
import { playGame } from './play-game.js';

export function addResumeCommand(program: Command, getContext: ContextSource): void {
  program
    .command('resume')
    .description('go on with a saved game')
    .argument('[game]', 'an id or a file (default: the latest unfinished game)')
    .action((reference: string | undefined) => {
      const context = getContext();
      const { store, onBadFile } = context;
      if (reference === undefined) {
        const latest = runSteps(store.latest('unfinished', onBadFile));
        return playGame(context, (session) => resumeLatest(MODES, session, latest));
      }
      const saved = store.open(reference);
      const { game } = saved;
      if (!game.canResume)
        throw new NoSuchGameError('That game is finished. "battleslugs replay" reviews it.');
      return playGame(context, (session) => modeOf(MODES, game).resume(session, saved));
    });
}

async function replay(
  context: Context,
  reference: string | undefined,
  { json }: JsonOptions,
): Promise<void> {
  const { store, onBadFile } = context;
  const { game, id } =
    reference === undefined
      ? runSteps(store.latest('finished', onBadFile))
      : store.open(reference, 'finished');
  const { replay } = modeOf(MODES, game);
  if (!replay) throw new NoSuchGameError('That game has no shots, so it has no replay.');
  if (!game.isOver) {
    throw new NoSuchGameError(
      'That game is unfinished, so its boards are still secret. "battleslugs resume" goes on with it.',
    );
  }
  const review = replay.reviewOf(game);
  if (!json)
    return playGame(context, (session) => replay.show(session, game, review).then(() => 'back'));
  await runWithProgress(context, 'Analysing', () => {
    review.analyseNext();
    return review.progress;
  });
  context.printJson({ id, ...replay.toJson(game, review) });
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
      const { store, onBadFile, theme } = context;
      const saves = runSteps(store.scanAll(onBadFile));
      const where = `Games are saved in ${printable(store.folder)}`;
      if (json) context.printJson({ folder: store.folder, ...gamesAsJson(MODES, saves) });
      else context.print([...drawGames(theme, MODES, saves), '', where]);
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
      const { store, onBadFile, theme, isFullScreen } = context;
      const saves = runSteps(store.scanAll(onBadFile));
      const identity = new Identity(new Settings(store.folder, onBadFile).choices);
      const statistics = new Statistics(MODES, saves, identity, store.today);
      if (json) context.printJson(statistics.toJson(player));
      else context.print(statistics.draw(theme, !isFullScreen, { only: player }));
    });
}
