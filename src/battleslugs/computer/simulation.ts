import { Board } from '../../core/battleslugs/board.js';
import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import { Hunt } from '../../core/battleslugs/hunt.js';
import { Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { BoardSize, ShapeMode, Variant } from '../../core/battleslugs/variant.js';
import { Random } from '../../core/random.js';
import { laySlugs, type Habit } from './habit.js';
import type { Memory } from './memory.js';
import { aimAt, type Opponent } from './shooters.js';
import { histogram, mean, quantile, standardError, type HistogramBar } from './statistics.js';

/** In a simulation, `nemesis` is shown this many earlier boards before each game. */
export const BOARDS_SEEN = 8;

export interface SimulationPlan {
  readonly level: Opponent;
  readonly habit: Habit;
  readonly seed: number;
  readonly variant: Variant;
}

/** Figures from `mean` to `histogram` count the shots taken to clear a board. */
export interface SimulationSummary {
  readonly level: Opponent;
  readonly habit: Habit;
  readonly size: BoardSize;
  readonly shapes: ShapeMode;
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

/** The board does not depend on the level, so that all levels are measured on the same boards. */
export function simulatedBoard(habit: Habit, seed: number, game: number, variant: Variant): Board {
  const random = new Random(seed, 'simulated board', game);
  return new Board(
    laySlugs(habit, Shape.deal(variant.slugCount, random), variant, random),
    variant,
  );
}

/** Chooses the next shot from the shots so far. It is never given the board. */
export type ChooseShot = (history: ShotHistory) => Square;

/** Fires at a board until every slug is dead. */
export function clear(board: Board, variant: Variant, chooseShot: ChooseShot): ShotHistory {
  const hunt = new Hunt(board, variant);
  while (!hunt.isCleared) hunt.fire(chooseShot(hunt.shots));
  return hunt.shots;
}

/** The computer clearing one board after another, a game at a time. */
export class Simulation {
  readonly #plan: SimulationPlan;
  readonly #now: () => number;
  readonly #shotCounts: number[] = [];
  readonly #shotTimes: number[] = [];

  /** `now` gives milliseconds. It times the shots, and has no effect on them. */
  constructor(plan: SimulationPlan, now: () => number) {
    this.#plan = plan;
    this.#now = now;
  }

  get played(): number {
    return this.#shotCounts.length;
  }

  playOne(): void {
    const { level, habit, seed, variant } = this.#plan;
    const board = simulatedBoard(habit, seed, this.played, variant);
    const memory: Memory = Array.from(
      { length: level === 'nemesis' ? BOARDS_SEEN : 0 },
      (_game, at) => ({
        slugs: simulatedBoard(habit, seed, this.played - BOARDS_SEEN + at, variant).slugs,
        shots: [],
      }),
    );
    const shooterSeed = new Random(seed, 'simulated shooter', this.played).nextSeed();
    const { count } = clear(board, variant, (history) => {
      const start = this.#now();
      const square = aimAt(level, history, shooterSeed, memory);
      this.#shotTimes.push(this.#now() - start);
      return square;
    });
    this.#shotCounts.push(count);
  }

  summary(): SimulationSummary {
    if (this.played === 0) throw new OutOfOrderError('No game has been played yet.');
    const counts = this.#shotCounts;
    const { level, habit, seed, variant } = this.#plan;
    return {
      level,
      habit,
      size: variant.size,
      shapes: variant.shapes,
      seed,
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
