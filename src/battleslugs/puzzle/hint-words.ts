import type { PuzzleLine } from '../../core/battleslugs/puzzle/position.js';
import type { PuzzleHint } from '../../core/battleslugs/puzzle/puzzle.js';
import type { ClueSubject, PuzzleStep, Refutation } from '../../core/battleslugs/puzzle/solver.js';
import { Square } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function nameOf(subject: ClueSubject): string {
  return typeof subject === 'number' ? `shape ${subject + 1}` : subject.name;
}

/** Such as "only 2 placements cover A7", or "shape 2 has only one placement left". */
function onlySoMany(about: ClueSubject, count: number): string {
  const placements = count === 1 ? 'only one placement' : `only ${count} placements`;
  if (typeof about === 'number') return `${nameOf(about)} has ${placements} left`;
  return `${placements} ${count === 1 ? 'covers' : 'cover'} ${about.name}`;
}

/** A placement is named by its head and its tail, which fix both its place and its turn. */
function failure({ placement, broken, isOverfilled }: Refutation, about: ClueSubject): string {
  const { shapeIndex, slug } = placement;
  const ends = `${slug.head.name} to ${slug.squares.at(-1)!.name}`;
  const culprit = about === shapeIndex ? ends : `${nameOf(shapeIndex)} (${ends})`;
  const name = nameOf(broken);
  if (typeof broken === 'number') return `${culprit} would shut out ${name}`;
  if (broken instanceof Square) return `${culprit} would cut off ${name}`;
  return `${culprit} would ${isOverfilled ? `overfill ${name}` : `leave ${name} short`}`;
}

function reasonOf({ rule, about, squares, placements, ruledOut }: PuzzleStep): string {
  const them = squares.length === 1 ? 'it' : 'them';
  const few = onlySoMany(about, placements.length + ruledOut.length);
  switch (rule) {
    case 'lineMet': {
      const { name, count } = about as PuzzleLine;
      return count === 0
        ? `${name} has no slug squares`
        : `${name} already has its ${plural(count, 'square')}`;
    }
    case 'lineNeedsAll':
      return `${nameOf(about)} needs ${plural(squares.length, 'more square')}, and has only ${squares.length} left`;
    case 'onePlacement': {
      const { shapeIndex, slug } = placements[0]!;
      return `${few}: ${typeof about === 'number' ? slug.squares.join(', ') : nameOf(shapeIndex)}`;
    }
    case 'allCover':
      return `${few}, and ${placements.length === 2 ? 'both' : 'all 3'} cover ${squares.join(', ')}`;
    case 'unreached':
      return `no shape can reach ${them} and still fit the counts and the known squares`;
    case 'trial':
      return `${few}, but ${ruledOut.map((each) => failure(each, about)).join(' and ')}`;
  }
}

/** A hint in two parts, for a screen that sets them apart. A wrong mark has no reason. */
export function hintSentences(hint: PuzzleHint): [verdict: string, reason?: string] {
  const squares = hint.squares.join(', ');
  if (hint.rule === 'wrongMark') return [`Hint: ${squares} is marked wrongly.`];
  const placed = hint.placed
    .toSorted((one, other) => one.shapeIndex - other.shapeIndex)
    .map(({ shapeIndex, slug }) => `${nameOf(shapeIndex)} at ${slug.head.name}`);
  const reason = `${placed.length > 0 ? `with ${placed.join(' and ')}, ` : ''}${reasonOf(hint)}.`;
  return [`Hint: ${hint.isSlug ? 'slug' : 'no slug'} on ${squares}.`, capitalise(reason)];
}

/** The whole line, as plain mode prints it. */
export function hintLine(hint: PuzzleHint): string {
  return hintSentences(hint).join(' ');
}
