import { CommandTable, type PlainCommand } from '../../terminal/command-table.js';

/** Any line with a digit is taken for a square, so that a wrong one is told what is wrong with it. */
export function looksLikeSquare(line: string): boolean {
  return /\p{Nd}/u.test(line);
}

export function gameCommands(commands: readonly PlainCommand[]): CommandTable {
  return new CommandTable(commands, 'leave; the game is saved');
}
