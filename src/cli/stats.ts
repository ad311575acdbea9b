import type { Command } from 'commander';
import { drawStatistics } from '../battleslugs/pictures/reports.js';
import { playerStatistics } from '../battleslugs/play/statistics.js';
import type { ContextSource } from './context.js';
import { jsonOption, type JsonOptions } from './options.js';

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
