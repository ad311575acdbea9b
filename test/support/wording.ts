// Puts the expected and actual values of a case into words, as Markdown for one cell of a table.
import { inspect } from 'node:util';

const NEEDS_NO_QUOTES = /^([\w-]+|\(-?\d+, -?\d+\))$/;
const UNSEEN = /[\p{C}\p{Default_Ignorable_Code_Point}]/gu;

const escaped = (text) =>
  text
    .replace(/[\\|*_`<[&~]/g, '\\$&')
    .replaceAll('\n', '<br>')
    .replace(UNSEEN, (one) => `⟨U+${one.codePointAt(0).toString(16).toUpperCase()}⟩`);

/** `getMaxHealth` becomes "max health". */
const label = (name) =>
  name
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace('to string', 'text')
    .replace(/^(get|to) /, '');

/** A case that checks only the length of a list expects `{ length }`. */
const isCount = (value) => String(Object.keys(value)) === 'length';
const isGroup = (value) =>
  typeof value === 'object' && value !== null && value.length !== 0 && !isCount(value);
const isPhrase = (value) => typeof value === 'string' && !NEEDS_NO_QUOTES.test(value);

function nested(value) {
  if (Array.isArray(value) && value.length === 1) return nested(value[0]);
  return isGroup(value) ? `(${inWords(value, ', ')})` : inWords(value);
}

export function inWords(value, between = '<br>') {
  if (value === undefined) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return isPhrase(value) ? `“${escaped(value)}”` : escaped(value);
  if (Array.isArray(value)) {
    const isLong = value.some((item) => isGroup(item) || isPhrase(item));
    return value.map(nested).join(isLong ? between : ', ') || 'none';
  }
  if (value?.constructor?.name !== 'Object') return escaped(inspect(value, { depth: 0 }));
  if (isCount(value)) return String(value.length);
  return Object.entries(value)
    .map(([name, member]) => `${label(name)}: ${nested(member)}`)
    .join(between);
}

export const thrownInWords = (error) =>
  `throws \`${error.name}\`: ${escaped(String(error.message))}`;
