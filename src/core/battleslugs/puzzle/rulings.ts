// Marks record squares, so they cannot show that a placement was ruled out. A ruling records that,
// as text that can be saved: the squares that the hint settled, the shape's index and its squares.
import type { Square } from '../square.js';
import type { PuzzleHint } from './hint.js';
import type { ShapePlacement } from './position.js';

const SEPARATOR = ', not ';

function textOf({ shapeIndex, slug }: ShapePlacement): string {
  return `${shapeIndex} ${slug.toString()}`;
}

/** One for each placement that the hint rules out, such as "G4, not 0 F5 F6 E6 F7 E8". */
export function rulingsOf(hint: PuzzleHint): string[] {
  if (hint.rule === 'wrongMark') return [];
  return hint.ruledOut.map(
    ({ placement }) => hint.squares.join(' ') + SEPARATOR + textOf(placement),
  );
}

/**
 * The placements that some rulings exclude. A ruling counts once one of its squares is marked, so
 * that a hint does not change when it is asked for twice. Text that is no ruling excludes nothing.
 */
export function excludedBy(
  rulings: readonly string[],
  marked: readonly Square[],
  placements: readonly ShapePlacement[],
): ShapePlacement[] {
  const excluded = rulings
    .map((ruling) => ruling.split(SEPARATOR))
    .filter(([settled]) => marked.some(({ name }) => settled!.includes(name)))
    .map(([, placement]) => placement);
  return excluded.length > 0 ? placements.filter((one) => excluded.includes(textOf(one))) : [];
}
