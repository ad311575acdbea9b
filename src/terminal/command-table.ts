import { RuleError } from '../core/errors.js';
import { quote } from '../core/text.js';
import { Stop } from './errors.js';
import { table } from './layout.js';

const LONGEST_LINE = 200;
const WORD_AND_REST = /^(\S*)\s*(.*)$/s;

export class CommandError extends RuleError {}

export interface PlainCommand {
  readonly name: string;
  /** Other words for it, in lower case. Help does not list them. */
  readonly aliases?: readonly string[];
  /** An example of what follows the name, if anything does. */
  readonly example?: string;
  /** True if the command can be typed without an argument. */
  readonly isOptional?: boolean;
  /** The description in the help list. If it is undefined, the command is not listed. */
  readonly help: string | undefined;
  /** Whether a line that starts with no command's name is for this one, as `B7` is for `fire`. */
  readonly claims?: (line: string) => boolean;
  /** Returns the lines to print. `argument` is lower case, except for a line taken by `claims`. */
  readonly run: (argument: string, asTyped: string) => readonly string[];
}

function normalise(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

function split(line: string): { word: string; rest: string } {
  const [, word, rest] = WORD_AND_REST.exec(line)!;
  return { word: normalise(word!), rest: rest! };
}

function usage({ name, example, isOptional }: PlainCommand): string {
  if (!example) return name;
  return isOptional ? `${name} [${example}]` : `${name} ${example}`;
}

function quit(): never {
  throw new Stop();
}

/** The commands that can be typed at one point in a game. `help` and `quit` are always added. */
export class CommandTable {
  readonly #commands: readonly PlainCommand[];

  constructor(commands: readonly PlainCommand[], quitHelp: string) {
    this.#commands = [
      ...commands,
      {
        name: 'help',
        aliases: ['?'],
        help: 'list these commands',
        run: (): string[] => this.#help(),
      },
      { name: 'quit', aliases: ['q', 'exit'], help: quitHelp, run: quit },
    ];
  }

  /** Whether the line starts with the name of a command. */
  has(line: string): boolean {
    return this.#named(split(line).word) !== undefined;
  }

  run(line: string): readonly string[] {
    if (line.length > LONGEST_LINE)
      throw new CommandError('That line is too long to be a command.');
    const { word, rest } = split(line);
    const command = this.#named(word);
    if (command) {
      const isComplete = command.isOptional === true || Boolean(command.example) === Boolean(rest);
      if (isComplete) return command.run(normalise(rest), rest);
      throw new CommandError(`Type it like this: ${usage(command)}`);
    }
    const claimant = this.#commands.find(({ claims }) => claims?.(line));
    if (claimant) return claimant.run(line, line);
    throw new CommandError(`${quote(line)} is not a command just now. Type help for the list.`);
  }

  #named(word: string): PlainCommand | undefined {
    return this.#commands.find(({ name, aliases }) => name === word || aliases?.includes(word));
  }

  #help(): string[] {
    return table(
      this.#commands.flatMap((command) => {
        const { claims, example, help } = command;
        const forms = claims ? `${example!} or ${usage(command)}` : usage(command);
        return help === undefined ? [] : [[forms, help]];
      }),
    );
  }
}
