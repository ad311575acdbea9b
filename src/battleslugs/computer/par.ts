import type { Board } from '../../core/battleslugs/board.js';
import { ShotLog } from '../../core/battleslugs/shots.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { aimAt } from './shooters.js';

const RUNS = 8;

function shotsToClear(board: Board, variant: Variant, seed: number): number {
  const log = new ShotLog(variant);
  if (variant.shapes === 'open') log.showShapes(board.slugs.map(({ shape }) => shape));
  while (log.kills < variant.slugCount) {
    const square = aimAt('hard', log, seed);
    log.add(square, board.answer(square, log));
  }
  return log.count;
}

/** The shots that `hard` needs on this very board. Its seeds are fixed, so every machine agrees. */
export function parOf(board: Board, variant: Variant): number {
  let total = 0;
  for (let seed = 0; seed < RUNS; seed++) total += shotsToClear(board, variant, seed);
  return Math.round(total / RUNS);
}
