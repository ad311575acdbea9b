import { printable, quote } from '../text.js';
import { NameError } from './errors.js';

export const LONGEST_NAME = 24;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

/** Drawn as nothing. Joiners, selectors and tags are spared, since they shape scripts and emoji. */
const INVISIBLE =
  /(?![\p{Join_Control}\p{Variation_Selector}\p{Emoji_Component}\p{Bidi_Control}])\p{Default_Ignorable_Code_Point}/gu;
const BLANK_BRAILLE = /\u2800/g;
/** The words that scripts look for in plain mode. */
const ANNOUNCEMENT = /fires at|wins!|: \d+ shots/;

/** Refuses a name that cannot be shown safely. Any that was ever saved passes. */
export function checkName(text: string): string {
  const name = text.normalize().replace(/\s+/g, ' ').trim();
  if (printable(name) !== name) throw new NameError('A name cannot hold control characters.');
  if (!VISIBLE.test(name)) throw new NameError('A name cannot be empty.');
  if (Array.from(name).length > LONGEST_NAME) {
    throw new NameError(`A name can have at most ${LONGEST_NAME} characters.`);
  }
  return name;
}

/** Tidies a typed name, and refuses one that could be taken for something else. */
export function parseName(text: string): string {
  const name = checkName(text.replace(INVISIBLE, '').replace(BLANK_BRAILLE, ' '));
  if (ANNOUNCEMENT.test(nameKey(name))) {
    throw new NameError('A name cannot read like a shot or a result.');
  }
  return name;
}

/** Equal for names that people would take for the same player. */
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
