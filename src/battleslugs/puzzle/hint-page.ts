import type { NearMiss } from '../../core/battleslugs/puzzle/near-miss.js';
import type { ShapePlacement } from '../../core/battleslugs/puzzle/position.js';
import type { PuzzleMarks } from '../../core/battleslugs/puzzle/puzzle.js';
import type { ClueSubject } from '../../core/battleslugs/puzzle/solver.js';
import type { Square } from '../../core/battleslugs/square.js';

/** One part of a hint's explanation: its words, and the picture that goes with them. */
export interface HintPage {
  /** The part of the hint's reason that the page is about. Plain mode has it in the first line. */
  readonly reason?: string;
  /** What the page adds to the reason. */
  readonly detail?: string;
  /** The lines, squares and shapes that the words name. */
  readonly lit: readonly ClueSubject[];
  /** The placement that the words name, and its squares that are at fault. */
  readonly shown?: { readonly placement: ShapePlacement; readonly clashes?: readonly Square[] };
  /** On a page of a trial: what is supposed so far, which is not part of the answer. */
  readonly supposed?: PuzzleMarks & { readonly laid: readonly ShapePlacement[] };
}

/** A placement that fails, with the line that it overfills, if that is why. */
export function pictureOf(miss: NearMiss, about: readonly ClueSubject[]): HintPage {
  // Only one shape can be lit beside the board, so a shape in the way is left to its clashes.
  const lit = typeof miss.obstacle === 'number' ? about : [...about, miss.obstacle];
  return { lit, shown: miss };
}
