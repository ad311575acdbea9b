const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const LONGEST_QUOTE = 24;

/** Replaces whatever a terminal would obey rather than show. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '?');
}

/** Someone's own words, made safe and short enough to repeat in a message. */
export function quote(text: string): string {
  const tail = text.length > LONGEST_QUOTE ? '...' : '';
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${tail}"`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A fraction from 0 to 1 as a percentage with one decimal. */
export function percent(fraction: number): string {
  return `${(fraction * 100).toFixed(1)}%`;
}

/** A small count as a word, such as "five". */
export function inWords(count: number): string {
  return 'no one two three four five six seven eight nine'.split(' ')[count] ?? String(count);
}
