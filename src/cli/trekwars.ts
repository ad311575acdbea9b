import type { Command } from 'commander';
import { quote } from '../core/text.js';
import type { Battle } from '../core/trekwars/battle.js';
import { runWithProgress } from '../terminal/progress.js';
import type { Context, ContextSource } from './context.js';

async function fight(path: string | undefined, context: Context): Promise<Battle> {
  const { Battle } = await import('../core/trekwars/battle.js');
  const { builtInScenario, readScenario } = await import('../trekwars/scenario-file.js');
  const battle = new Battle(path === undefined ? builtInScenario() : readScenario(path));
  await runWithProgress(context, 'Fighting', () => {
    battle.fightRound();
    return battle.isOver ? 1 : battle.round / battle.scenario.rounds;
  });
  return battle;
}

async function watch(battle: Battle, { system, theme, lifetime }: Context): Promise<void> {
  const { Terminal } = await import('../terminal/terminal.js');
  const { show } = await import('../terminal/screen-prompt.js');
  const { TrekWarsScreen } = await import('../trekwars/trekwars-screen.js');
  const terminal = new Terminal(system, theme, lifetime);
  try {
    await show(terminal, new TrekWarsScreen(theme, battle, false));
  } finally {
    terminal.close();
  }
}

async function runDemo(path: string | undefined, asJson: boolean, context: Context): Promise<void> {
  const battle = await fight(path, context);
  if (context.isFullScreen && !asJson) return watch(battle, context);
  const { battleInJson, battleInWords } = await import('../trekwars/pictures/report.js');
  const { pourLines } = await import('../trekwars/pour-lines.js');
  if (asJson) return pourLines(context, battleInJson(battle), (text) => text);
  return pourLines(context, battleInWords(battle, context.theme), (text) =>
    context.theme.spell(text),
  );
}

export function addTrekWarsCommand(program: Command, context: ContextSource): void {
  const command = program
    .command('trekwars')
    .description('watch a Trek Wars battle')
    .argument('[demo]', 'the word "demo", which may be left out')
    .argument('[scenario]', 'a JSON file with a battle of your own')
    .option('--json', 'print the events and the final state as JSON')
    .action(() => {
      const [first, ...rest] = command.args;
      const [path, extra] = first?.toLowerCase() === 'demo' ? rest : command.args;
      if (extra !== undefined) {
        command.error(`error: expected "demo" before the scenario, not ${quote(path!)}`);
      }
      return runDemo(path, command.opts().json === true, context());
    });
}
