import type { Command } from 'commander';
import { OPPONENTS } from '../battleslugs/computer/shooters.js';
import { newMatch, playLocalMatch, type NewMatchOptions } from '../battleslugs/match/match-mode.js';
import {
  DEFAULT_PORT,
  EVERY_INTERFACE,
  parseBindAddress,
  parseCode,
  parseEndpoint,
  parsePort,
  type Endpoint,
} from '../battleslugs/network/address.js';
import { guestNameOf } from '../battleslugs/network/network-mode.js';
import { STANDARD, variantOf, type VariantChoices } from '../core/battleslugs/variant.js';
import type { Context, ContextSource } from './context.js';
import {
  choiceOption,
  ownNameOption,
  rulesOption,
  seedOption,
  shapesOption,
  sizeOption,
} from './options.js';
import { playGame } from './play-game.js';

export function play(context: Context, options: NewMatchOptions): Promise<void> {
  const game = newMatch(options);
  return playGame(context, (session) => playLocalMatch(session, game));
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
    .addOption(choiceOption('--computer <level>', 'play against the computer', OPPONENTS))
    .addOption(rulesOption())
    .addOption(sizeOption(STANDARD))
    .addOption(shapesOption(STANDARD))
    .addOption(seedOption())
    .action((options: NewMatchOptions) => play(context(), options));
}

interface HostFlags extends VariantChoices {
  readonly port: number;
  readonly bind: string;
  readonly player?: string;
}

export function addHostCommand(program: Command, context: ContextSource): void {
  program
    .command('host')
    .description('start a game for a friend at another terminal')
    .option('--port <n>', 'the port; 0 takes a free one', parsePort, DEFAULT_PORT)
    .option(
      '--bind <address>',
      'where to listen; 127.0.0.1 is this machine only',
      parseBindAddress,
      EVERY_INTERFACE,
    )
    .addOption(ownNameOption())
    .addOption(rulesOption())
    .addOption(sizeOption(STANDARD))
    .addOption(shapesOption(STANDARD))
    .action(async ({ port, bind, player, ...choices }: HostFlags) => {
      const { hostGame } = await import('../battleslugs/network/network-session.js');
      await playGame(context(), (session) => {
        const name = player ?? session.settings.choices.name;
        return hostGame(session, { address: bind, port, name, variant: variantOf(choices) });
      });
    });
}

export function addJoinCommand(program: Command, context: ContextSource): void {
  program
    .command('join')
    .description("join a friend's game")
    .argument('<address>', 'as the host was shown it', parseEndpoint)
    .argument('<code>', 'six letters and digits', parseCode)
    .addOption(ownNameOption())
    .action(async (endpoint: Endpoint, code: string, { player }: { player?: string }) => {
      const { joinGame } = await import('../battleslugs/network/network-session.js');
      await playGame(context(), (session) => {
        const owner = player ?? session.settings.choices.name;
        return joinGame(session, endpoint, code, { name: player ?? guestNameOf(owner), owner });
      });
    });
}
