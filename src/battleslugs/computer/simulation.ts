import { Board } from '../../core/battleslugs/board.js';
import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import { Shape } from '../../core/battleslugs/shape.js';
import { ShotLog } from '../../core/battleslugs/shots.js';
import { STANDARD, type Variant } from '../../core/battleslugs/variant.js';
import { Random } from '../../core/random.js';
import { laySlugs, type Habit } from './habit.js';
import { aimAt, type Level } from './shooters.js';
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
export function simulatedBoard(habit: Habit, seed: number, game: number, variant: Variant): Board {
  const random = new Random(seed, 'simulated board', game);
  return new Board(
    laySlugs(habit, Shape.deal(variant.slugCount, random), variant, random),
    variant,
  );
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
    const board = simulatedBoard(this.#habit, this.#seed, this.played, STANDARD);
    const shooterSeed = new Random(this.#seed, 'simulated shooter', this.played).nextSeed();
    const log = new ShotLog(STANDARD);
    while (log.kills < log.variant.slugCount) {
      const start = this.#now();
      const square = aimAt(this.#level, log, shooterSeed);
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
