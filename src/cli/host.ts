import type { Command } from 'commander';
import {
  DEFAULT_PORT,
  EVERY_INTERFACE,
  parseBindAddress,
  parsePort,
} from '../battleslugs/network/address.js';
import { defaultName } from '../battleslugs/play/game.js';
import type { RuleName } from '../core/battleslugs/house-rules.js';
import { parseName } from '../core/battleslugs/player-name.js';
import type { ContextSource } from './context.js';
import { rulesOption } from './options.js';
import { Session } from './session.js';

interface HostFlags {
  readonly port: number;
  readonly bind: string;
  readonly player: string;
  readonly rules: RuleName;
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
    .option('--player <name>', 'your name', parseName, defaultName(0))
    .addOption(rulesOption())
    .action(async ({ port, bind, player, rules }: HostFlags) => {
      const { hostGame } = await import('./network-session.js');
      const options = { address: bind, port, name: player, rules };
      await new Session(context()).run((session) => hostGame(session, options));
    });
}
