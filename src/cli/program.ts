import { Command } from 'commander';
import { printable } from '../core/text.js';
import type { Lifetime } from '../terminal/lifetime.js';
import type { System } from '../terminal/system.js';
import { Context, type GlobalOptions } from './context.js';
import { addTrekWarsCommand } from './trekwars.js';

export function createProgram(system: System, lifetime: Lifetime): Command {
  const program = new Command('battleslugs')
    .option('--plain', 'play in lines of text instead of full screen')
    .option('--ascii', 'draw with ASCII characters only')
    .option('--no-color', 'draw without colour')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => system.stdout.write(text),
      writeErr: (text) => system.stderr.write(text),
      outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`),
    });
  const context = (): Context => new Context(system, lifetime, program.opts<GlobalOptions>());
  addTrekWarsCommand(program, context);
  return program;
}
