import { Command } from 'commander';
import { readFileSync } from 'node:fs';
import type { Timing } from '../battleslugs/play/timing.js';
import { printable, quote } from '../core/text.js';
import type { Lifetime } from '../terminal/lifetime.js';
import type { System } from '../terminal/system.js';
import { Context, type GlobalOptions } from './context.js';
import { addDailyCommand, addHuntCommand } from './hunts.js';
import { playGame } from './play-game.js';
import { addHostCommand, addJoinCommand, addPlayCommand, play } from './play.js';
import { addPuzzleCommand } from './puzzle.js';
import {
  addGamesCommand,
  addReplayCommand,
  addResumeCommand,
  addStatsCommand,
} from './saved-games.js';
import { addSimulateCommand } from './simulate.js';
import { addTrekWarsCommand } from './trekwars.js';

const COMMANDS = [
  addPlayCommand,
  addDailyCommand,
  addHuntCommand,
  addPuzzleCommand,
  addResumeCommand,
  addReplayCommand,
  addGamesCommand,
  addStatsCommand,
  addSimulateCommand,
  addHostCommand,
  addJoinCommand,
  addTrekWarsCommand,
];

function packageVersion(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

function openMenu(context: Context): Promise<void> {
  return context.isFullScreen
    ? playGame(context, () => Promise.resolve('menu'))
    : play(context, {});
}

export function createProgram(system: System, lifetime: Lifetime, timing: Timing): Command {
  const program: Command = new Command('battleslugs')
    .description('Battleships with slugs. With no command, it opens the menu.')
    .version(packageVersion())
    .option('--plain', 'play in lines of text instead of full screen')
    .option('--ascii', 'draw with ASCII characters only')
    .option('--no-ascii', 'draw in full, whatever the terminal claims')
    .option('--no-color', 'draw without colour')
    .helpCommand(true)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => system.stdout.write(text),
      writeErr: (text) => system.stderr.write(text),
      outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`),
    });
  const context = (): Context =>
    new Context(system, lifetime, timing, program.opts<GlobalOptions>());
  for (const addCommand of COMMANDS) addCommand(program, context);

  // Last, because commands inherit this setting when they are added.
  return program.allowExcessArguments().action(() => {
    const [unknown] = program.args;
    if (unknown === undefined) return openMenu(context());
    return program.error(`error: unknown command ${quote(unknown)}; see battleslugs --help`);
  });
}
