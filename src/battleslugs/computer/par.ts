import type { Board } from '../../core/battleslugs/board.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { aimAt } from './shooters.js';
import { clear } from './simulation.js';

const RUNS = 8;

/** A hunt's target score: the mean shots that the `hard` computer needs, over fixed seeds. */
export function parOf(board: Board, variant: Variant): number {
  let total = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    total += clear(board, variant, (history) => aimAt('hard', history, seed)).count;
  }
  return Math.round(total / RUNS);
}
