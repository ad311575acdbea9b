import { Chances } from '../../src/battleslugs/computer/chances.js';
import { Evidence } from '../../src/battleslugs/computer/evidence.js';
import { ParticleFilter } from '../../src/battleslugs/computer/particle-filter.js';
import { Priors } from '../../src/battleslugs/computer/priors.js';
import { aimAt } from '../../src/battleslugs/computer/shooters.js';
import { clear, simulatedBoard } from '../../src/battleslugs/computer/simulation.js';
import { Stages } from '../../src/battleslugs/computer/stages.js';
import { mean, quantile, sum } from '../../src/battleslugs/computer/statistics.js';
import { describeReview } from '../../src/battleslugs/pictures/review-text.js';
import { Game } from '../../src/battleslugs/match/game.js';
import { Review } from '../../src/battleslugs/review/review.js';
import { Tip } from '../../src/battleslugs/computer/tip.js';
import { SEATS, opponentOf } from '../../src/core/battleslugs/seats.js';
import type { ShotHistory } from '../../src/core/battleslugs/shots.js';
import {
  BOARD_SIZES,
  QUICK,
  SHAPE_MODES,
  STANDARD,
  Variant,
} from '../../src/core/battleslugs/variant.js';
import { Random } from '../../src/core/random.js';
import { average, computer, cpuTime, times, type Part } from './trials.js';

const SMALL = new Variant({ size: 8 });
/** Listing more takes gigabytes. */
const MOST_FLEETS = 2_000_000;

function points(values: readonly number[]): string[] {
  return [0.5, 0.95, 1].map((share) => (100 * quantile(values, share)).toFixed(1));
}

function furthest(a: readonly number[], b: readonly number[]): number {
  return Math.max(...a.map((chance, at) => Math.abs(chance - b[at]!)));
}

function mapOf(chances: Chances, { squares }: Variant): number[] {
  return squares.map((square) => chances.chanceAt(square));
}

/** Every position of some games, half by `hard` and half by `medium`, under two seeds. */
export const estimate: Part = function* (games, seed) {
  const worst: number[] = [];
  const fired: number[] = [];
  const errors: number[] = [];
  const lucks: number[] = [];
  for (let game = 0; game < games; game++) {
    const medium = computer('medium', seed, game);
    let drift = 0;
    clear(simulatedBoard('uniform', seed, game, STANDARD), STANDARD, (history) => {
      const [a, b] = [0, 1].map((at) => new Chances(history, seed + 2 * game + at)) as [
        Chances,
        Chances,
      ];
      const square = game % 2 === 0 ? a.likeliest()[0]! : medium(history);
      worst.push(furthest(mapOf(a, STANDARD), mapOf(b, STANDARD)));
      fired.push(Math.abs(a.chanceAt(square) - b.chanceAt(square)));
      errors.push(a.error);
      drift += a.chanceAt(square) - b.chanceAt(square);
      return square;
    });
    lucks.push(Math.abs(drift));
  }
  yield [`In points, over ${worst.length} positions`, 'Median', 'p95', 'Most'];
  yield ['Between two seeds, the square that moves most', ...points(worst)];
  yield ['Between two seeds, the square fired at', ...points(fired)];
  yield ['The error that the estimate reports', ...points(errors)];
  yield ["Between two seeds, a game's luck (100 is a hit)", ...points(lucks)];
};

/** Listing every fleet, which the tests hold to a brute force of the rules. */
function listed(history: ShotHistory): number[] | undefined {
  const evidence = new Evidence(history);
  const stages = Priors.of(history.variant.size).theories.map(
    (theory) => new Stages(evidence, [theory]),
  );
  if (stages[0]!.first.fleetCount > MOST_FLEETS) return undefined;
  const counts = stages.map((each) => new ParticleFilter(each, Infinity, new Random(0)));
  const mass = sum(counts.map((count) => count.mass));
  return history.variant.squares.map(
    ({ index }) => sum(counts.map(({ heat }) => heat[index]!)) / mass,
  );
}

/** In each game, the first position that can be listed, and so the hardest to sample. */
export const exact: Part = function* (games, seed) {
  yield ['The worst square against enumeration, in points', 'Median', 'p95', 'Most'];
  for (const variant of [SMALL, QUICK]) {
    const errors = times(games, (game) => {
      let error: number | undefined;
      clear(simulatedBoard('uniform', seed, game, variant), variant, (history) => {
        const chances = new Chances(history, seed + game, { by: 'player' });
        const truth = error === undefined && listed(history);
        if (truth) error = furthest(mapOf(chances, variant), truth);
        return chances.likeliest()[0]!;
      });
      return error!;
    });
    yield [`Size ${variant.size}, ${variant.shapes} shapes`, ...points(errors)];
  }
};

/** Follows the tip, and sorts its claims into bands to see how often each came true. */
export const luck: Part = function* (games, seed) {
  const claims: { chance: number; hit: number }[] = [];
  const results = times(games, (game) => {
    const board = simulatedBoard('uniform', seed, game, STANDARD);
    let expected = 0;
    const { count, hits } = clear(board, STANDARD, (history) => {
      const { best, bestChance } = new Tip(history, seed + game, { by: 'player' });
      expected += Math.round(bestChance * 100) / 100;
      claims.push({ chance: bestChance, hit: Number(board.answer(best, history) !== 'miss') });
      return best;
    });
    return { count, luck: hits - expected };
  });
  yield ['Shots', average(results.map(({ count }) => count))];
  yield [
    'Luck',
    average(
      results.map((result) => result.luck),
      2,
    ),
  ];
  yield ['The tip said', 'Tips', 'Mean chance', 'Hit'];
  const bands = [0, 20, 30, 50, 70, 100];
  for (const [at, top] of bands.slice(1).entries()) {
    const band = claims.filter(({ chance }) => chance > bands[at]! / 100 && chance <= top / 100);
    const said = mean(band.map(({ chance }) => 100 * chance)).toFixed(1);
    yield [`${bands[at]!}–${top}%`, band.length, said, average(band.map(({ hit }) => 100 * hit))];
  }
};

/** A tip at every position of games by `easy` and `medium`, who leave more loose hits than `hard`. */
export const tips: Part = function* (games, seed) {
  yield ['Size', 'Shapes', 'Tips', 'Mean ms', 'p99', 'Most', 'Not in whole points'];
  for (const size of BOARD_SIZES) {
    Priors.of(size);
    for (const shapes of SHAPE_MODES) {
      const variant = new Variant({ size, shapes });
      const spans: number[] = [];
      let rough = 0;
      for (let game = 0; game < games; game++) {
        const shooter = computer(game % 2 === 0 ? 'easy' : 'medium', seed, game);
        clear(simulatedBoard('uniform', seed, game, variant), variant, (history) => {
          const start = cpuTime();
          const tip = new Tip(history, seed + game, { by: 'player' });
          rough += Number(!/^(\d+|>99)%$/.test(tip.percentAt(tip.best)));
          spans.push(cpuTime() - start);
          return shooter(history);
        });
      }
      const figures = [mean(spans), quantile(spans, 0.99), quantile(spans, 1)];
      yield [size, shapes, spans.length, ...figures.map(Math.round), rough];
    }
  }
};

/** `hard` against itself, reviewed with other seeds than it fired with. */
export const accuracy: Part = function* (games, seed) {
  const seconds: number[] = [];
  const performances = times(games, (at) => {
    const review = new Review(hardAgainstHard(seed + at));
    const start = cpuTime();
    while (!review.isComplete) review.analyseNext();
    describeReview(review);
    seconds.push((cpuTime() - start) / 1000);
    return SEATS.map((seat) => review.performanceOf(seat));
  }).flat();
  const percents = performances.map((each) => 100 * each.accuracy);
  yield ['Sides', 'Mean accuracy', 'Lowest', 'Worst shots named', 'Longest review, s'];
  yield [
    percents.length,
    average(percents, 2),
    Math.min(...percents).toFixed(1),
    sum(performances.map(({ worst }) => worst.length)),
    Math.max(...seconds).toFixed(1),
  ];
};

function hardAgainstHard(seed: number): Game {
  const game = Game.local({ names: ['A', 'B'], roles: ['hard', 'hard'], variant: STANDARD, seed });
  const { match } = game;
  for (const seat of SEATS) {
    game.placementOf(seat)!.scatter(game.randomFor('scatter', seat));
    game.placementOf(seat)!.confirm();
  }
  while (!match.isOver) {
    const history = match.shotsBy(match.turn);
    const square = aimAt('hard', history, seed + match.turn);
    game.record(square, game.boardOf(opponentOf(match.turn))!.answer(square, history));
  }
  return game;
}
