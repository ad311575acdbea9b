import type { Habit } from '../../src/battleslugs/computer/habit.js';
import { hideSlugs } from '../../src/battleslugs/computer/hiding.js';
import type { Memory, PastGame } from '../../src/battleslugs/computer/memory.js';
import { LEVELS, type Opponent } from '../../src/battleslugs/computer/shooters.js';
import {
  BOARDS_SEEN,
  clear,
  type Shooter,
  simulatedBoard,
  Simulation,
  type SimulationPlan,
} from '../../src/battleslugs/computer/simulation.js';
import { Board } from '../../src/core/battleslugs/board.js';
import { Shape } from '../../src/core/battleslugs/shape.js';
import { BOARD_SIZES, SHAPE_MODES, STANDARD, Variant } from '../../src/core/battleslugs/variant.js';
import { Random } from '../../src/core/random.js';
import { boardTo, INVENTED_HABITS, SEARCH_ORDERS, searcher } from './players.js';
import { average, computer, cpuTime, times, type Part } from './trials.js';

/** The shots to clear a board, and the mean and p99 of a shot's milliseconds. */
function simulate(plan: SimulationPlan, games: number): [string, string] {
  const simulation = new Simulation(plan, cpuTime);
  while (simulation.played < games) simulation.playOne();
  const { mean, standardError, msPerShot } = simulation.summary();
  return [
    `${mean.toFixed(1)} ± ${standardError.toFixed(1)}`,
    `${msPerShot.mean.toFixed(0)}, ${msPerShot.p99.toFixed(0)}`,
  ];
}

export const setUps: Part = function* (games, seed) {
  yield ['Size', 'Shapes', ...LEVELS, 'ms', 'Peak MB'];
  for (const size of BOARD_SIZES) {
    for (const shapes of SHAPE_MODES) {
      const plan = { habit: 'uniform', seed, variant: new Variant({ size, shapes }) } as const;
      // The larger boards take longer, and `luck` plays the standard game at length.
      const count = size === BOARD_SIZES[0] ? games : games / 4;
      const results = LEVELS.map((level) => simulate({ ...plan, level }, count));
      const peak = Math.round(process.resourceUsage().maxRSS / 1024);
      yield [size, shapes, ...results.map(([shots]) => shots), results.at(-1)![1], peak];
    }
  }
};

function against(level: Opponent, habits: readonly Habit[]): Part {
  return function* (games, seed) {
    yield ['Habit', level, 'ms'];
    for (const habit of habits) {
      yield [habit, ...simulate({ level, habit, seed, variant: STANDARD }, games)];
    }
  };
}

export const habits = against('hard', ['edge', 'side', 'huddle', 'spread', 'hard', 'corners']);
export const learning = against('nemesis', ['corners', 'edge', 'uniform']);

/** The shots of `hard` and of `nemesis` at one board, which the second comes to with a memory. */
function duel(earlier: readonly Board[], board: Board, seed: number, game: number): number[] {
  const memory = earlier.map(({ slugs }) => ({ slugs, shots: [] }));
  return (['hard', 'nemesis'] as const).map(
    (level) => clear(board, STANDARD, computer(level, seed, game, memory)).count,
  );
}

function compare(duels: readonly number[][]): string[] {
  return [
    average(duels.map(([hard]) => hard!)),
    average(duels.map(([, nemesis]) => nemesis!)),
    average(duels.map(([hard, nemesis]) => nemesis! - hard!)),
  ];
}

export const invented: Part = function* (games, seed) {
  yield ['Habit', 'hard', 'nemesis', 'Difference'];
  const all: number[][] = [];
  for (const [name, habit] of Object.entries(INVENTED_HABITS)) {
    const duels = times(games, (game) => {
      const random = new Random(seed, name, game);
      const taste = habit(random);
      const earlier = times(BOARDS_SEEN, () => boardTo(taste, random));
      return duel(earlier, boardTo(taste, random), seed, game);
    });
    all.push(...duels);
    yield [name, ...compare(duels)];
  }
  yield ['All', ...compare(all)];
};

/** The first game after the change, when the memory is at its most wrong. */
export const dropped: Part = function* (games, seed) {
  yield ['Dropped for uniform', 'hard', 'nemesis', 'Difference'];
  const all: number[][] = [];
  for (const habit of ['edge', 'corners', 'huddle'] as const) {
    const duels = times(games, (at) => {
      const game = all.length + at;
      const earlier = times(BOARDS_SEEN, (board) =>
        simulatedBoard(habit, seed, game * BOARDS_SEEN + board, STANDARD),
      );
      return duel(earlier, simulatedBoard('uniform', seed + 1, game, STANDARD), seed, game);
    });
    all.push(...duels);
    yield [habit, ...compare(duels)];
  }
  yield ['All', ...compare(all)];
};

/** A run of games in which each side remembers the last few. Those that start it are not counted. */
function series(
  hider: Opponent,
  games: number,
  seed: number,
  shooter: (game: number, seen: Memory) => Shooter,
): number[] {
  const played: PastGame[] = [];
  return times(BOARDS_SEEN + games, (game) => {
    const random = new Random(seed, 'hidden', game);
    const memory = played.slice(-BOARDS_SEEN);
    const slugs = hideSlugs(
      hider,
      Shape.deal(STANDARD.slugCount, random),
      STANDARD,
      random,
      memory,
    );
    const history = clear(new Board(slugs, STANDARD), STANDARD, shooter(game, memory));
    played.push({ slugs, shots: history.squares });
    return history.count;
  }).slice(BOARDS_SEEN);
}

export const hiding: Part = function* (games, seed) {
  yield ['Shooter', "hard's boards", "nemesis's boards"];
  const row = (name: string, shooter: (game: number, seen: Memory) => Shooter): string[] => [
    name,
    ...(['hard', 'nemesis'] as const).map((hider) => average(series(hider, games, seed, shooter))),
  ];
  for (const [name, order] of Object.entries(SEARCH_ORDERS)) {
    const shooter = searcher(order(new Random(seed, name)));
    yield row(name, () => shooter);
  }
  yield row('hard', (game) => computer('hard', seed, game));
  yield row('nemesis, learning the boards', (game, seen) => computer('nemesis', seed, game, seen));
};
