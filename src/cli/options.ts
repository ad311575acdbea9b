import { InvalidArgumentError, Option } from 'commander';
import { parseDay } from '../battleslugs/records/dates.js';
import { parseName } from '../core/battleslugs/player-names.js';
import { BOARD_SIZES, RULE_NAMES, SHAPE_MODES, type Variant } from '../core/battleslugs/variant.js';

/** An option that takes one of some words, in any letter case. */
export function choiceOption(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, description).choices(words).argParser((text) => {
    const word = text.trim().toLowerCase();
    if (words.includes(word)) return word;
    throw new InvalidArgumentError(`Choose from ${words.join(', ')}.`);
  });
}

export function integerOption(
  flags: string,
  description: string,
  least: number,
  most: number,
): Option {
  return new Option(flags, description).argParser((text) => {
    const value = Number(text);
    if (/^\s*[+-]?\d+\s*$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  });
}

export function rulesOption(): Option {
  return choiceOption('--rules <rules>', 'the house rules', RULE_NAMES).default('classic');
}

export function seedOption(): Option {
  const most = Number.MAX_SAFE_INTEGER;
  return integerOption('--seed <n>', 'repeat the same random choices', -most, most);
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON');
}

export interface JsonOptions {
  readonly json?: boolean;
}

export function sizeOption(fallback: Variant): Option {
  const option = choiceOption('--size <n>', 'the side of the board', BOARD_SIZES.map(String));
  const parseWord = option.parseArg!;
  return option.argParser((text) => Number(parseWord(text, ''))).default(fallback.size);
}

export function shapesOption(fallback: Variant): Option {
  const description = 'whether the shapes to be found are shown';
  return choiceOption('--shapes <shapes>', description, SHAPE_MODES).default(fallback.shapes);
}

export function dateOption(): Option {
  return new Option('--date <YYYY-MM-DD>', 'an earlier day (default: today)').argParser(parseDay);
}

/** For a game with one player at this terminal, whose name defaults to the one in the settings. */
export function ownNameOption(): Option {
  return new Option('--player <name>', "your name (default: the menu's)").argParser(parseName);
}
