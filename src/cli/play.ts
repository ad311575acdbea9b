import type { Command } from 'commander';
import { LEVELS, type Level } from '../battleslugs/computer/level.js';
import { Game, namesFor } from '../battleslugs/play/game.js';
import type { RuleName } from '../core/battleslugs/house-rules.js';
import { systemSeed } from '../core/random.js';
import type { Context, ContextSource } from './context.js';
import { choiceOption, rulesOption, seedOption } from './options.js';
import { Session } from './session.js';

export interface PlayOptions {
  readonly player?: readonly string[];
  readonly computer?: Level;
  readonly rules: RuleName;
  readonly seed?: number;
}

export function newGame({ player = [], computer, rules, seed = systemSeed() }: PlayOptions): Game {
  const roles = ['person', computer ?? 'person'] as const;
  return Game.local({ names: namesFor(roles, player), roles, rules, seed });
}

export function play(context: Context, options: PlayOptions): Promise<void> {
  const game = newGame(options);
  return new Session(context).run((session) => session.play(game));
}

export function addPlayCommand(program: Command, context: ContextSource): void {
  const command: Command = program.command('play');
  command
    .description('start a game at this keyboard')
    .option(
      '--player <name>',
      "a player's name; give it twice for two",
      (name, earlier?: string[]) => {
        const names = earlier ?? [];
        if (names.length === 2)
          command.error('error: a game has two players, so --player can be given twice at most');
        return [...names, name];
      },
    )
    .addOption(choiceOption('--computer <level>', 'play against the computer', LEVELS))
    .addOption(rulesOption())
    .addOption(seedOption())
    .action((options: PlayOptions) => play(context(), options));
}
