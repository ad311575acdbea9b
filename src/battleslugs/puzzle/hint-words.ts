// Nudges and hints as lines of text. Scripts rely on the words `Nudge:` and `Hint:` that begin them.
import type { PuzzleHint, StepHint } from '../../core/battleslugs/puzzle/hint.js';
import { Square } from '../../core/battleslugs/square.js';
import { hintPages } from './hint-pages.js';
import {
  describePlacement,
  listOf,
  nameOf,
  reasonOf,
  sentenceOf,
  withPlaced,
} from './hint-phrases.js';

const QUESTIONS = {
  lineMet: 'how many more slug squares it needs',
  lineNeedsAll: 'how many squares it needs, and how many it has left',
  onePlacement: 'where it can still lie',
  allCover: 'which squares it covers wherever it lies',
  unreached: 'which of its unknown squares no shape can reach',
} as const;

/** These rules can be about a slug square as well as a shape. */
const QUESTIONS_OF_SQUARE: Partial<Record<PuzzleHint['rule'], string>> = {
  onePlacement: 'which shapes can cover it',
  allCover: 'what all the ways to cover it have in common',
};

/** What to do at the focus. A try fails only some steps later, so that nudge says where they lead. */
function taskOf(hint: PuzzleHint): string {
  const isSquare = hint.focus instanceof Square;
  if (hint.rule === 'wrongMark')
    return `, and ask which of your ${hint.pinnedShape === undefined ? 'marks' : 'pins'} there is wrong`;
  if (hint.rule !== 'trial')
    return `, and ask ${isSquare ? QUESTIONS_OF_SQUARE[hint.rule]! : QUESTIONS[hint.rule]}`;
  const ways = isSquare ? 'way to cover it' : 'place left for it';
  return `. Try each ${ways}, and follow it to ${listOf(hint.trail.map(nameOf))}`;
}

/** Where to look and what to ask. The only squares that it may name are known slug squares. */
export function nudgeLine(hint: PuzzleHint): string {
  const { focus } = hint;
  const subject = focus instanceof Square ? `the slug square on ${focus.name}` : nameOf(focus);
  const placed = hint.rule === 'wrongMark' ? '' : withPlaced(hint);
  return `Nudge: ${placed}look at ${subject}${taskOf(hint)}.`;
}

/** What a hint says of its own squares. */
export function hintVerdict(hint: PuzzleHint): string {
  const squares = hint.squares.join(', ');
  if (hint.rule !== 'wrongMark') return `Hint: ${hint.isSlug ? 'slug' : 'no slug'} on ${squares}.`;
  return hint.pinnedShape === undefined
    ? `Hint: ${squares} is marked wrongly.`
    : `Hint: ${nameOf(hint.pinnedShape)} is pinned wrongly, as ${squares} has no slug.`;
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
