const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const LONGEST_QUOTE = 24;

/**
 * Replaces each character that a terminal would obey rather than show, such as Escape, with "?".
 */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '?');
}

/** Puts untrusted text in quotes for a message, made printable and cut short if it is long. */
export function quote(text: string): string {
  const tail = text.length > LONGEST_QUOTE ? '...' : '';
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${tail}"`;
}

/** A count with its noun, such as "1 slug" or "2 slugs". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A small count as a word, such as "five". */
export function inWords(count: number): string {
  return 'no one two three four five six seven eight nine'.split(' ')[count] ?? String(count);
}
