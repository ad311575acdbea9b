import type { Shape } from '../../core/battleslugs/shape.js';
import { columnNames, parseColumn, parseRow, Square } from '../../core/battleslugs/square.js';
import { quote } from '../../core/text.js';
import { CommandError, CommandTable, type PlainCommand } from '../../terminal/command-table.js';
import { describeSteps } from './shot-words.js';

// The commands of plain mode that every kind of game shares.

const TURN_NAMES = ['As shown', 'Turned right', 'Turned half round', 'Turned left'];

/** Any line with a digit is read as a square, so that the error can say what is wrong with it. */
export function looksLikeSquare(line: string): boolean {
  return /\p{Nd}/u.test(line);
}

export function gameCommands(commands: readonly PlainCommand[]): CommandTable {
  return new CommandTable(commands, 'leave; the game is saved');
}

/** `row`, `column` and `around`. `describe` says what is known of some squares, after a label. */
export function readingCommands(
  size: number,
  describe: (label: string, squares: readonly Square[]) => string,
): PlainCommand[] {
  const row = (text: string): string[] => {
    const y = parseRow(text, size);
    const squares = Square.all(size).filter((square) => square.y === y);
    return [describe(`Row ${y + 1}`, squares)];
  };
  const column = (text: string): string[] => {
    const x = parseColumn(text, size);
    const squares = Square.all(size).filter((square) => square.x === x);
    return [describe(`Column ${columnNames(size)[x]!}`, squares)];
  };
  const around = (text: string): string[] => {
    const { name, neighbours } = Square.parse(text, size);
    return [describe(`Around ${name}`, neighbours)];
  };
  return [
    { name: 'row', example: '7', help: 'read out a row', run: row },
    { name: 'column', aliases: ['col'], example: 'B', help: 'read out a column', run: column },
    { name: 'around', example: 'B7', help: "read out a square's neighbours", run: around },
  ];
}

/** `shape 2`. `shapes` gives the shapes to be found, or throws if they cannot be seen. */
export function shapeCommand(shapes: () => readonly Shape[]): PlainCommand {
  const run = (text: string): string[] => {
    const { length } = shapes();
    const shape = /^\d+$/.test(text) ? shapes()[Number(text) - 1] : undefined;
    if (!shape)
      throw new CommandError(`There is no shape ${quote(text)}: shapes run from 1 to ${length}.`);
    return shape
      .rotations()
      .map((turned, at) => `${TURN_NAMES[at]!}, shape ${Number(text)} ${describeSteps(turned)}.`);
  };
  return { name: 'shape', example: '2', help: 'describe a shape in each of its turns', run };
}
