import type { Command } from 'commander';
import type { ContextSource } from './context.js';

export function addTrekWarsCommand(program: Command, context: ContextSource): void {
  program.command('trekwars').action(() => context().print([]));
}
