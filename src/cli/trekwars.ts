import type { Command } from 'commander';
import { quote } from '../core/text.js';
import type { ContextSource } from './context.js';
import { jsonOption, type JsonOptions } from './options.js';

/** Loaded only when it is used, so that no other command waits for it. */
const actions = (): Promise<typeof import('./trekwars-actions.js')> =>
  import('./trekwars-actions.js');

export function addTrekWarsCommand(program: Command, context: ContextSource): void {
  const command = program
    .command('trekwars')
    .description('watch or command a Trek Wars battle')
    .usage('[options] [demo] [scenario] | play [mission] | missions')
    .argument('[demo]', 'the word "demo", which may be left out')
    .argument('[scenario]', 'a JSON file with a battle of your own')
    .option('--json', 'print the events and the final state as JSON')
    .action(async () => {
      const [first, ...rest] = command.args;
      const [path, extra] = first?.toLowerCase() === 'demo' ? rest : command.args;
      if (extra !== undefined) {
        command.error(`error: expected "demo" or "play" before the scenario, not ${quote(path!)}`);
      }
      return (await actions()).runDemo(path, asJson(), context());
    });
  // Commander gives the flag to `trekwars` wherever on the line it stands.
  const asJson = (): boolean => command.opts<JsonOptions>().json === true;

  command
    .command('play')
    .description('command our fleet in a mission')
    .argument('[mission]', "a mission's number, id or name, or a scenario file")
    .action(async (mission: string | undefined) => {
      if (asJson()) command.error('error: a mission is played in words, so it has no --json');
      return (await actions()).runMission(mission, context());
    });
  command
    .command('missions')
    .description('list the missions, with your best for each')
    .addOption(jsonOption())
    .action(async () => (await actions()).listMissions(asJson(), context()));
}
