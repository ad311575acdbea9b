import type { Memory } from '../../src/battleslugs/computer/memory.js';
import { aimAt, type Opponent } from '../../src/battleslugs/computer/shooters.js';
import type { Shooter } from '../../src/battleslugs/computer/simulation.js';
import { mean, standardError } from '../../src/battleslugs/computer/statistics.js';
import { Random } from '../../src/core/random.js';

/** A table's rows, its heading first. They come one at a time, since each can take minutes. */
export type Part = (games: number, seed: number) => Iterable<readonly (string | number)[]>;

export function times<T>(count: number, make: (game: number) => T): T[] {
  return Array.from({ length: count }, (_item, game) => make(game));
}

/** In milliseconds. Unlike a clock, it leaves out the time that a busy machine gives to others. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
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
