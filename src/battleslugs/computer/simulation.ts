import { Board } from '../../core/battleslugs/board.js';
import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import { Shape, SLUG_COUNT } from '../../core/battleslugs/shape.js';
import { ShotLog } from '../../core/battleslugs/shot-log.js';
import { Square } from '../../core/battleslugs/square.js';
import { Random } from '../../core/random.js';
import { chooseShot } from './choose-shot.js';
import { laySlugs, type Habit } from './habit.js';
import type { Level } from './level.js';
import { histogram, mean, quantile, standardError, type HistogramBar } from './statistics.js';

/** Figures from `mean` to `histogram` count the shots taken to clear a board. */
export interface SimulationSummary {
  readonly level: Level;
  readonly habit: Habit;
  readonly seed: number;
  readonly games: number;
  readonly mean: number;
  readonly standardError: number;
  readonly median: number;
  readonly min: number;
  readonly max: number;
  readonly histogram: readonly HistogramBar[];
  readonly msPerShot: { readonly mean: number; readonly p99: number };
}

/** The level plays no part in a board, so that levels are compared on the same ones. */
export function simulatedBoard(habit: Habit, seed: number, game: number): Board {
  const random = new Random(seed, 'simulated board', game);
  return new Board(laySlugs(habit, Shape.deal(random), random));
}

/** The computer clearing one board after another, a game at a time. */
export class Simulation {
  readonly #level: Level;
  readonly #habit: Habit;
  readonly #seed: number;
  readonly #now: () => number;
  readonly #shotCounts: number[] = [];
  readonly #shotTimes: number[] = [];

  /** `now` gives milliseconds. It times the shots, and has no effect on them. */
  constructor(level: Level, habit: Habit, seed: number, now: () => number) {
    this.#level = level;
    this.#habit = habit;
    this.#seed = seed;
    this.#now = now;
  }

  get played(): number {
    return this.#shotCounts.length;
  }

  playOne(): void {
    const board = simulatedBoard(this.#habit, this.#seed, this.played);
    const shooterSeed = new Random(this.#seed, 'simulated shooter', this.played).nextSeed();
    const log = new ShotLog();
    while (log.kills < SLUG_COUNT) {
      const start = this.#now();
      const square = Square.parse(chooseShot(this.#level, log.toShots(), shooterSeed));
      this.#shotTimes.push(this.#now() - start);
      log.add(square, board.answer(square, log));
    }
    this.#shotCounts.push(log.count);
  }

  summary(): SimulationSummary {
    if (this.played === 0) throw new OutOfOrderError('No game has been played yet.');
    const counts = this.#shotCounts;
    return {
      level: this.#level,
      habit: this.#habit,
      seed: this.#seed,
      games: this.played,
      mean: mean(counts),
      standardError: standardError(counts),
      median: quantile(counts, 0.5),
      min: quantile(counts, 0),
      max: quantile(counts, 1),
      histogram: histogram(counts),
      msPerShot: { mean: mean(this.#shotTimes), p99: quantile(this.#shotTimes, 0.99) },
    };
  }
}
