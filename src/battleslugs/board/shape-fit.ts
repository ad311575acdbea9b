// Whether a shape that a player has laid on a target board can lie there, judged only by the answers.
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { deduce } from '../computer/deduction.js';

/** Why a shape cannot lie on one of its squares. Nothing is said unless the answers prove it. */
export function faultAt(
  shots: ShotHistory,
  slug: Slug,
  index: number,
  square: Square,
): string | undefined {
  const { deadHits, deadShapes } = deduce(shots);
  const answers = shots.squares.filter((at) => slug.covers(at)).map((at) => shots.resultAt(at));
  // A shape with these answers, in this order, may be the very slug that was killed.
  if (answers.join() === 'hit,hit,hit,hit,kill') return undefined;
  if (answers.join() === 'hit,hit,hit,hit,hit') return 'it is all hit, with no kill';
  if (shots.resultAt(square) === 'miss') return `${square.name} is a miss`;
  if (deadHits.has(square)) return `${square.name} is a dead slug`;
  return deadShapes[index] ? 'that shape died elsewhere' : undefined;
}

export function faultOf(shots: ShotHistory, slug: Slug, index: number): string | undefined {
  return slug.squares.map((square) => faultAt(shots, slug, index, square)).find(Boolean);
}
