import type { Command } from 'commander';
import { parseCode, parseEndpoint, type Endpoint } from '../battleslugs/network/address.js';
import { defaultName } from '../battleslugs/play/game.js';
import { parseName } from '../core/battleslugs/player-name.js';
import type { ContextSource } from './context.js';
import { Session } from './session.js';

export function addJoinCommand(program: Command, context: ContextSource): void {
  program
    .command('join')
    .description("join a friend's game")
    .argument('<address>', 'as the host was shown it', parseEndpoint)
    .argument('<code>', 'six letters and digits', parseCode)
    .option('--player <name>', 'your name', parseName, defaultName(1))
    .action(async (endpoint: Endpoint, code: string, { player }: { player: string }) => {
      const { joinGame } = await import('./network-session.js');
      await new Session(context()).run((session) => joinGame(session, endpoint, code, player));
    });
}
