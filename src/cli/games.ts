import type { Command } from 'commander';
import { drawGames } from '../battleslugs/pictures/reports.js';
import { printable } from '../core/text.js';
import type { ContextSource } from './context.js';
import { jsonOption, type JsonOptions } from './options.js';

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
