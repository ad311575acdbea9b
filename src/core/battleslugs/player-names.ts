import { printable, quote } from '../text.js';
import { NameError } from './errors.js';
import type { Seat } from './seats.js';

export const LONGEST_NAME = 24;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

/**
 * Characters that show as nothing, and are removed from a typed name. Joiners, variation selectors
 * and emoji tags are kept, because some scripts and emoji need them. Direction controls are kept so
 * that `checkName` can refuse them.
 */
const INVISIBLE =
  /(?![\p{Join_Control}\p{Variation_Selector}\p{Emoji_Component}\p{Bidi_Control}])\p{Default_Ignorable_Code_Point}/gu;
const BLANK_BRAILLE = /\u2800/g;
/** Scripts find shots and results in the output by these words, so no name may contain them. */
const ANNOUNCEMENT = /fires at|wins!|: \d+ shots/;

/**
 * Returns a name with its spacing tidied, or refuses one that cannot be shown safely. It is less
 * strict than `parseName`, so that the names in older saved games still load.
 */
export function checkName(text: string): string {
  const name = text.normalize().replace(/\s+/g, ' ').trim();
  if (printable(name) !== name) throw new NameError('A name cannot hold control characters.');
  if (!VISIBLE.test(name)) throw new NameError('A name cannot be empty.');
  if (Array.from(name).length > LONGEST_NAME) {
    throw new NameError(`A name can have at most ${LONGEST_NAME} characters.`);
  }
  return name;
}

/**
 * Checks a newly typed name. It also removes invisible characters, and refuses a name that looks
 * like the game's own report of a shot or a result.
 */
export function parseName(text: string): string {
  const name = checkName(text.replace(INVISIBLE, '').replace(BLANK_BRAILLE, ' '));
  if (ANNOUNCEMENT.test(nameKey(name))) {
    throw new NameError('A name cannot read like a shot or a result.');
  }
  return name;
}

/** A key for comparing names, which ignores case, spacing and invisible characters. */
export function nameKey(name: string): string {
  const visible = name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(BLANK_BRAILLE, ' ');
  return visible.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
}

export function requireDifferentNames(first: string, second: string, keyOf = nameKey): void {
  if (keyOf(first) === keyOf(second)) {
    throw new NameError(`Both players are called ${quote(first)}: they need different names.`);
  }
}

export const COMPUTER_NAME = 'Computer';

export function defaultName(seat: Seat): string {
  return `Player ${seat + 1}`;
}
