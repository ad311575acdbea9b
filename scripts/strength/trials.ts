import type { Memory } from '../../src/battleslugs/computer/memory.js';
import { aimAt, type Opponent } from '../../src/battleslugs/computer/shooters.js';
import { mean, standardError } from '../../src/battleslugs/computer/statistics.js';
import type { Board } from '../../src/core/battleslugs/board.js';
import { ShotLog, type ShotHistory } from '../../src/core/battleslugs/shots.js';
import type { Square } from '../../src/core/battleslugs/square.js';
import type { Variant } from '../../src/core/battleslugs/variant.js';
import { Random } from '../../src/core/random.js';

/** A table's rows, its heading first. They come one at a time, since each can take minutes. */
export type Part = (games: number, seed: number) => Iterable<readonly (string | number)[]>;

export type Shooter = (history: ShotHistory) => Square;

export function times<T>(count: number, make: (game: number) => T): T[] {
  return Array.from({ length: count }, (_item, game) => make(game));
}

/** The mean and its standard error. */
export function average(values: readonly number[], digits = 1): string {
  return `${mean(values).toFixed(digits)} ± ${standardError(values).toFixed(digits)}`;
}

/** It fires as it does in that game of `simulate`. */
export function computer(level: Opponent, seed: number, game: number, memory?: Memory): Shooter {
  const own = new Random(seed, 'simulated shooter', game).nextSeed();
  return (history) => aimAt(level, history, own, memory);
}

export function clear(board: Board, variant: Variant, shooter: Shooter): ShotHistory {
  const log = new ShotLog(variant);
  if (variant.shapes === 'open') log.showShapes(board.slugs.map(({ shape }) => shape));
  while (log.kills < variant.slugCount) {
    const square = shooter(log);
    log.add(square, board.answer(square, log));
  }
  return log;
}
