import { RuleError } from '../core/errors.js';
import { quote } from '../core/text.js';
import { Stop } from './errors.js';
import { table } from './layout.js';

const LONGEST_LINE = 200;
const WORD_AND_REST = /^([a-z]+|\?)(?:\s+(.*))?$/s;
const ALIASES: ReadonlyMap<string, string> = new Map([
  ['?', 'help'],
  ['q', 'quit'],
  ['exit', 'quit'],
  ['col', 'column'],
]);

export class CommandError extends RuleError {}

export interface PlainCommand {
  readonly name: string;
  /** An example of what follows the name, if anything does. */
  readonly example?: string;
  readonly help: string;
  /** Returns the lines to print. */
  readonly run: (argument: string) => readonly string[];
}

function split(line: string): { name: string; argument: string } {
  const [, word = '', argument = ''] =
    WORD_AND_REST.exec(line.normalize('NFKC').toLowerCase()) ?? [];
  return { name: ALIASES.get(word) ?? word, argument };
}

/** The commands of one phase, each with its help. `help` and `quit` are always there. */
export class CommandTable {
  readonly #commands: readonly PlainCommand[];
  readonly #forSquares: PlainCommand | undefined;

  /** `forSquares` is the command that a bare square stands for. */
  constructor(commands: readonly PlainCommand[], forSquares?: PlainCommand) {
    this.#forSquares = forSquares;
    const quit = (): never => {
      throw new Stop();
    };
    this.#commands = [
      ...(forSquares ? [forSquares] : []),
      ...commands,
      { name: 'help', help: 'list these commands', run: (): string[] => this.#help() },
      { name: 'quit', help: 'leave; the game is saved', run: quit },
    ];
  }

  has(line: string): boolean {
    return this.#find(line) !== undefined;
  }

  run(line: string): readonly string[] {
    if (line.length > LONGEST_LINE)
      throw new CommandError('That line is too long to be a command.');
    const command = this.#find(line);
    if (command) return this.#call(command, split(line).argument);
    if (this.#forSquares && /\p{Nd}/u.test(line)) return this.#forSquares.run(line);
    throw new CommandError(`${quote(line)} is not a command just now. Type help for the list.`);
  }

  #find(line: string): PlainCommand | undefined {
    const { name } = split(line);
    return this.#commands.find((command) => command.name === name);
  }

  #call({ name, example, run }: PlainCommand, argument: string): readonly string[] {
    if (Boolean(example) === Boolean(argument)) return run(argument);
    throw new CommandError(`Type it like this: ${[name, example].join(' ').trim()}`);
  }

  #help(): string[] {
    return table(
      this.#commands.map((command) => {
        const usage = [command.name, command.example].join(' ');
        return [
          command === this.#forSquares ? `${command.example!} or ${usage}` : usage,
          command.help,
        ];
      }),
    );
  }
}
