import { expect, test } from '@jest/globals';
import { Chances } from '../../../src/battleslugs/computer/chances.js';
import { fromEdge } from '../../../src/battleslugs/computer/distances.js';
import { Evidence } from '../../../src/battleslugs/computer/evidence.js';
import { slugChances } from '../../../src/battleslugs/computer/library.js';
import { ParticleFilter } from '../../../src/battleslugs/computer/particle-filter.js';
import { StandardPriors } from '../../../src/battleslugs/computer/standard-priors.js';
import { simulatedBoard } from '../../../src/battleslugs/computer/simulation.js';
import { CoverGraph } from '../../../src/battleslugs/computer/cover-graph.js';
import { mean, quantile } from '../../../src/battleslugs/computer/statistics.js';
import { SpacingPrior } from '../../../src/battleslugs/computer/prior.js';
import { ImpossibleHistoryError } from '../../../src/core/battleslugs/errors.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { STANDARD, Variant } from '../../../src/core/battleslugs/variant.js';
import { ArgumentError } from '../../../src/core/errors.js';
import { Random } from '../../../src/core/random.js';
import { chancesOver, everyFleet } from './enumeration.js';
import { answered, historyOf, pictured, shuffled, within, written } from './histories.js';

const SMALL = new Variant({ size: 8 });

function openPosition(game: number, count: number) {
  const variant = new Variant({ size: 8, shapes: 'open' });
  const board = simulatedBoard('uniform', 1, game, variant);
  const shots = answered(
    board,
    shuffled(variant.squares, new Random(game)).slice(0, count),
    variant,
  );
  return historyOf(
    shots,
    variant,
    board.slugs.map(({ shape }) => shape),
  );
}

let enumerated;

/** Positions with few enough fleets to list by brute force, and those fleets. */
function smallCases() {
  return (enumerated ??= [
    historyOf(pictured('xxxxK#xxxxK', '', 'xxxxK', '', '..x..#...', '#..#.x..')),
    historyOf(pictured('......#.....', '', '...x.x.x....', '', '........')),
    historyOf(within(8, pictured('.xxx.', 'xxK..', '##.x.', '', '.......')), SMALL),
    historyOf(within(8, pictured('..x.', '.#..', '..#.', '', '####x...', '####.x..')), SMALL),
    historyOf(within(8, pictured('xxxxK', '', '.....', '..x..', '#...#')), SMALL),
    ...[
      [1, 7],
      [2, 9],
      [3, 11],
      [4, 20],
      [5, 30],
    ].map(([game, count]) => openPosition(game, count)),
  ].map((history) => [history, everyFleet(history)]));
}

const furthest = (a, b) => Math.max(...a.map((chance, at) => Math.abs(chance - b[at])));

/** Weighs a whole fleet under every prior at once, from its slugs and not from the tables. */
function weigher({ size }) {
  const { priors } = StandardPriors.of(size);
  const alone = new Map();
  const chancesOf = (place) => {
    if (!alone.has(place))
      alone.set(
        place,
        priors.map(({ position }) => position.chanceOf(place.slug) * shapesLike(place)),
      );
    return alone.get(place);
  };
  return (fleet) =>
    priors.reduce((sum, { weight: share, spacing, normalisers }, at) => {
      const spaced =
        spacing.mayTouch && !spacing.pairWeights
          ? 1
          : spacing.weightOf(fleet.map(({ slug }) => slug));
      return (
        sum +
        fleet.reduce(
          (weight, place, turn) => (weight * chancesOf(place)[at]) / normalisers[turn],
          share * spaced,
        )
      );
    }, 0);
}

/** The shapes that could be turned to lie on a place. Fewer outlines among four turns share them. */
function shapesLike({ slug, shapes }) {
  const outlineOf = ({ offsets, bounds }) =>
    offsets
      .map((at) => at.minus(bounds.min).toString())
      .sort()
      .join();
  return shapes * new Set(slug.shape.rotations().map(outlineOf)).size;
}

/** The chances if people had no habits. */
function plainChances(history, particles) {
  const graph = new CoverGraph(
    new Evidence(history),
    StandardPriors.of(history.variant.size).byHabit[0],
  );
  const { coverage, weight } = new ParticleFilter(graph, particles, new Random(1));
  return Array.from(coverage, (value) => value / weight);
}

function meanChance(shots, where: (square: Square) => boolean) {
  const chances = slugChances(shots, 1).flat();
  const fired = new Set(shots.map(({ cell }) => cell));
  const squares = Square.all(12).filter((square) => where(square) && !fired.has(square.name));
  return mean(squares.map(({ index }) => chances[index]));
}

/** The chances around a square, as a multiple of what they would be if people had no habits. */
function gainOverPlain(shots, name: string) {
  const history = historyOf(shots);
  const plain = plainChances(history, Infinity);
  const isNear = (square) => square.squaredDistanceTo(Square.parse(name, 12)) <= 2;
  const near = Square.all(12).filter((square) => isNear(square) && !history.resultAt(square));
  return meanChance(shots, isNear) / mean(near.map(({ index }) => plain[index]));
}

function killed(...slugs: string[]) {
  return written(slugs.map((slug) => `${slug.replaceAll(' ', ':hit ')}:kill`).join(' '));
}

test('a miss is 0, a hit is 1, and the chances add up to 25 segments', () => {
  const chances = slugChances(written('C1 B7:hit'));
  expect(chances.map((row) => row.length)).toEqual(Array(12).fill(12));
  expect([chances[0][2], chances[6][1]]).toEqual([0, 1]);
  expect(chances.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(25);
});

test('a seed always gives the same chances', () => {
  const shots = written('C1 B7:hit');
  expect(slugChances(shots, 5)).toEqual(slugChances(shots, 5));
  expect(slugChances(shots, 5)).not.toEqual(slugChances(shots, 6));
});

test('a won game gives the map of the slugs', () => {
  const board = simulatedBoard('huddle', 1, 0, STANDARD);
  const squares = board.slugs.flatMap((slug) => slug.squares);
  const map = Square.all(12).map((square) => Number(squares.includes(square)));
  expect(slugChances(answered(board, squares), 1).flat()).toEqual(map);
});

test('the chances hold when every slug that could be there is already hit', () => {
  const chances = slugChances(pictured('xxxxK#xxxxK', '', 'xxxxK#xxxxK', '', '..xx..'), 1);
  expect(chances[4].slice(1, 5)).toEqual([1, 1, 1, 1]);
  expect(chances[4][0] + chances[4][5]).toBeCloseTo(1);
});

test('the chances refuse bad arguments and impossible histories', () => {
  expect(() => slugChances({})).toThrow(ArgumentError);
  expect(() => slugChances([], NaN)).toThrow(ArgumentError);
  expect(() => slugChances(written('A1:hit A2 B1 B2'))).toThrow(ImpossibleHistoryError);
});

test('an empty board has the same chances every way round, whatever the seed', () => {
  const chances = slugChances([], 1);
  expect(slugChances([], 2)).toEqual(chances);
  for (const { x, y } of Square.all(12)) {
    expect(chances[x][y]).toBeCloseTo(chances[y][x], 9);
    expect(chances[y][11 - x]).toBeCloseTo(chances[y][x], 9);
  }
});

test('an empty board of open shapes is alike when turned, but not in a mirror', () => {
  const chances = slugChances([], 1, { size: 8, shapes: Array(3).fill('E E E S') });
  for (const { x, y } of Square.all(8)) expect(chances[x][7 - y]).toBeCloseTo(chances[y][x], 9);
  expect(Math.abs(chances[0][1] - chances[1][0])).toBeGreaterThan(0.01);
});

test('between two seeds no square moves far', () => {
  const moves = [5, 15, 25, 35, 45, 55, 65, 75, 85].map((count) => {
    const order = shuffled(Square.all(12), new Random(count)).slice(0, count);
    const shots = answered(simulatedBoard('uniform', 2, count, STANDARD), order);
    return furthest(slugChances(shots, 1).flat(), slugChances(shots, 2).flat());
  });
  expect(quantile(moves, 0.5)).toBeLessThan(0.02);
  expect(Math.max(...moves)).toBeLessThan(0.04);
});

test('listing every fleet under the uniform prior equals a brute force of the rules', () => {
  for (const [history, fleets] of smallCases()) {
    const { size } = history.variant;
    const placesOf = ({ width, height }) => (size + 1 - width) * (size + 1 - height);
    const exact = chancesOver(fleets, history, (fleet) =>
      fleet.reduce(
        (weight, { slug, shapes }) => (weight * shapes) / placesOf(slug.shape.bounds),
        1,
      ),
    );
    expect(furthest(plainChances(history, Infinity), exact)).toBeLessThan(1e-9);
  }
});

test('the chances match exact enumeration under every prior, listed or sampled', () => {
  const errors = smallCases().map(([history, fleets]) => {
    const exact = chancesOver(fleets, history, weigher(history.variant));
    const chances = new Chances(history, 1, { by: 'player' });
    const found = history.variant.squares.map((square) => chances.chanceAt(square));
    expect(furthest(found, exact)).toBeLessThan(chances.error === 0 ? 1e-9 : 0.025);
    return chances.error;
  });
  expect(errors.filter((error) => error === 0).length).toBeGreaterThan(2);
  expect(errors.filter((error) => error > 0).length).toBeGreaterThan(2);
});

test('sampling that finds no fleet falls back on one that fits, and reports the largest error', () => {
  const history = historyOf(pictured('............', '###########.', '............'));
  const chances = new Chances(history, 1, { by: 'player' }, 1);
  expect(chances.error).toBe(1);
  expect(chances.likeliest()).toHaveLength(25);
});

test('a spacing that leaves the slugs no room gives no prior', () => {
  const priors = StandardPriors.of(8);
  expect(priors.normalised(1, priors.flat, new SpacingPrior(8, true, () => -2000))).toEqual([]);
});

test('over many games, squares given a chance hold a slug about that often', () => {
  const bands = [0.1, 0.2, 0.4, 1].map((upTo) => ({ upTo, said: [], found: [] }));
  for (let game = 0; game < 30; game++) {
    const board = simulatedBoard('uniform', 1, game, STANDARD);
    const order = shuffled(Square.all(12), new Random(game));
    const unfired = order.splice(20 + 2 * game);
    const chances = slugChances(answered(board, order), game).flat();
    for (const square of unfired) {
      const band = bands.find(({ upTo }) => chances[square.index] <= upTo)!;
      band.said.push(chances[square.index]);
      band.found.push(Number(board.slugs.some((slug) => slug.covers(square))));
    }
  }
  for (const { said, found } of bands) {
    const standardError = Math.sqrt(mean(said.map((p) => p * (1 - p))) / said.length);
    expect(Math.abs(mean(found) - mean(said))).toBeLessThan(3 * standardError);
  }
});

test('slugs found on the edge make the rest of the edge likelier than the middle', () => {
  const lean = (shots) =>
    meanChance(shots, (square) => fromEdge(square) === 0) /
    meanChance(shots, (square) => fromEdge(square) > 2);
  expect(lean([])).toBeLessThan(1);
  expect(lean(killed('A1 B1 C1 D1 E1', 'A3 A4 A5 A6 A7', 'L4 L5 L6 L7 L8'))).toBeGreaterThan(2);
});

test('slugs found on one side make the rest of that side likelier', () => {
  const shots = killed('A1 B1 B2 A2 A3', 'B5 A6 B7 C6 C5', 'A10 B10 B11 A12 B12', 'A8 B8 C8 C9 B9');
  expect(meanChance(shots, ({ x }) => x < 4)).toBeGreaterThan(
    1.5 * meanChance(shots, ({ x }) => x > 7),
  );
});

test('slugs found in a huddle make the squares around them likelier', () => {
  const shots = killed('C4 D4 E4 F4 F5', 'C5 D5 E5 E6 F6', 'C6 D6 C7 D7 E7', 'C3 D3 E3 F3 G3');
  expect(gainOverPlain(shots, 'G6')).toBeGreaterThan(1.3);
  expect(gainOverPlain(shots, 'J10')).toBeLessThan(0.95);
});

test('slugs found far apart make the empty corner likelier, and the gaps between them less so', () => {
  const shots = killed('B2 C2 C3 B3 B4', 'K2 J2 J3 K3 K4', 'B11 C11 C10 B10 B9', 'F6 G6 G7 F7 F8');
  expect(gainOverPlain(shots, 'K11')).toBeGreaterThan(1.3);
  expect(gainOverPlain(shots, 'D5')).toBeLessThan(0.7);
});
