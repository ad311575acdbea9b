import type { Command } from 'commander';
import { NoSuchGameError } from '../battleslugs/saves/errors.js';
import type { SavedGame } from '../battleslugs/saves/game-store.js';
import type { Context, ContextSource } from './context.js';
import { Session } from './session.js';

function find(context: Context, reference: string | undefined): [SavedGame, SavedGame?] {
  if (reference === undefined) return context.store.latestUnfinished(context.onBadFile);
  const saved = context.store.open(reference);
  // A finished network game can be reopened, for the sake of a reveal that one side missed.
  if (saved.game.isFinished && !saved.game.pact) {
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
      return new Session(context).run((session) => session.resume(...saves));
    });
}
