// Nudges and hints as lines of text. Scripts rely on the words `Nudge:` and `Hint:` that begin them.
import type { PuzzleHint, StepHint } from '../../core/battleslugs/puzzle/hint.js';
import { Square } from '../../core/battleslugs/square.js';
import { hintPages } from './hint-pages.js';
import { describePlacement, nameOf, reasonOf, sentenceOf, withPlaced } from './hint-phrases.js';

const QUESTIONS = {
  wrongMark: 'which of your marks there is wrong',
  lineMet: 'how many more slug squares it needs',
  lineNeedsAll: 'how many squares it needs, and how many it has left',
  onePlacement: 'where it can still lie',
  allCover: 'which squares it covers wherever it lies',
  unreached: 'which of its unknown squares no shape can reach',
  trial: 'which of the places left for it would break a clue',
} as const;

/** These rules can be about a slug square as well as a shape. */
const QUESTIONS_OF_SQUARE: Partial<Record<PuzzleHint['rule'], string>> = {
  onePlacement: 'which shapes can cover it',
  allCover: 'what all the ways to cover it have in common',
  trial: 'which way to cover it would break a clue',
};

/** Where to look and what to ask. The only square that it may name is a known slug square. */
export function nudgeLine(hint: PuzzleHint): string {
  const { rule, focus } = hint;
  const [subject, question] =
    focus instanceof Square
      ? [`the slug square on ${focus.name}`, QUESTIONS_OF_SQUARE[rule]!]
      : [nameOf(focus), QUESTIONS[rule]];
  const placed = hint.rule === 'wrongMark' ? '' : withPlaced(hint);
  return `Nudge: ${placed}look at ${subject}, and ask ${question}.`;
}

/** What a hint says to mark. */
export function hintVerdict(hint: PuzzleHint): string {
  const squares = hint.squares.join(', ');
  if (hint.rule === 'wrongMark') return `Hint: ${squares} is marked wrongly.`;
  return `Hint: ${hint.isSlug ? 'slug' : 'no slug'} on ${squares}.`;
}

function explanationOf(hint: StepHint): string[] {
  const placed = hint.placed.map((one) => `The marks already place ${describePlacement(one)}.`);
  return [...placed.sort(), ...hintPages(hint).flatMap(({ detail }) => detail ?? [])];
}

/** The whole hint for plain mode. The first line is complete by itself, and the rest explain it. */
export function hintLines(hint: PuzzleHint): string[] {
  if (hint.rule === 'wrongMark') return [hintVerdict(hint)];
  const reason = sentenceOf(hint, reasonOf(hint));
  return [`${hintVerdict(hint)} ${reason}`, ...explanationOf(hint)];
}
