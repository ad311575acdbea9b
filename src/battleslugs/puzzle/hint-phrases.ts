// The phrases that a hint's first line and its pages share.
import type { StepHint } from '../../core/battleslugs/puzzle/hint.js';
import type { NearMiss } from '../../core/battleslugs/puzzle/near-miss.js';
import type { PuzzleLine, ShapePlacement } from '../../core/battleslugs/puzzle/position.js';
import type { ClueSubject, Refutation } from '../../core/battleslugs/puzzle/solver.js';
import { Square } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Such as "1, 2 and 3". */
export function listOf(items: readonly (string | number)[]): string {
  return items.join(', ').replace(/, (?!.*, )/, ' and ');
}

export function nameOf(subject: ClueSubject): string {
  return typeof subject === 'number' ? `shape ${subject + 1}` : subject.name;
}

/** It gives every square, head first, as two placements can have the same two ends. */
export function describePlacement({ shapeIndex, slug }: ShapePlacement): string {
  return `${nameOf(shapeIndex)} (${slug.toString()})`;
}

/** Such as "would overfill row 3". */
export function describeFault({ obstacle }: NearMiss): string {
  const name = nameOf(obstacle);
  if (typeof obstacle === 'number') return `would overlap ${name}`;
  return obstacle instanceof Square
    ? `would cover ${name}, which is empty`
    : `would overfill ${name}`;
}

/** Such as "only 2 placements cover A7", or "shape 2 has only one placement left". */
export function onlySoMany(about: ClueSubject, count: number): string {
  const placements = count === 1 ? 'only one placement' : `only ${count} placements`;
  if (typeof about === 'number') return `${nameOf(about)} has ${placements} left`;
  return `${placements} ${count === 1 ? 'covers' : 'cover'} ${about.name}`;
}

export function needsAll(line: ClueSubject, count: number): string {
  return `${nameOf(line)} needs ${plural(count, 'more square')}, and has only ${count} left`;
}

/** Such as "with shapes 1 and 3 placed, ", or nothing if the hint takes no shape as placed. */
export function withPlaced({ placed }: StepHint): string {
  if (placed.length === 0) return '';
  const numbers = placed.map(({ shapeIndex }) => shapeIndex + 1).sort();
  return `with ${placed.length === 1 ? 'shape' : 'shapes'} ${listOf(numbers)} placed, `;
}

/** A clause as a sentence, which first names any shapes that the hint takes as placed. */
export function sentenceOf(hint: StepHint, clause: string): string {
  return capitalise(`${withPlaced(hint)}${clause}.`);
}

function describeFailure({ placement, broken, isOverfilled }: Refutation): string {
  const [culprit, name] = [describePlacement(placement), nameOf(broken)];
  if (typeof broken === 'number') return `${culprit} would shut out ${name}`;
  if (broken instanceof Square) return `${culprit} would cut off ${name}`;
  return `${culprit} would ${isOverfilled ? `overfill ${name}` : `leave ${name} short`}`;
}

/** Why a hint is right, as one clause. */
export function reasonOf({ rule, about, squares, placements, ruledOut }: StepHint): string {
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
      return needsAll(about, squares.length);
    case 'onePlacement': {
      const { shapeIndex, slug } = placements[0]!;
      return `${few}: ${typeof about === 'number' ? slug.squares.join(', ') : nameOf(shapeIndex)}`;
    }
    case 'allCover':
      return `${few}, and ${placements.length === 2 ? 'both' : 'all 3'} cover ${squares.join(', ')}`;
    case 'unreached':
      return `no shape can reach ${them} and still fit the counts and the known squares`;
    case 'trial':
      return `${few}, but ${ruledOut.map(describeFailure).join(' and ')}`;
  }
}
