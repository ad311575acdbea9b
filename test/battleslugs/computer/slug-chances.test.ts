import { expect, test } from '@jest/globals';
import { Evidence } from '../../../src/battleslugs/computer/evidence.js';
import { FleetSampler } from '../../../src/battleslugs/computer/fleet-sampler.js';
import { findFleet } from '../../../src/battleslugs/computer/fleet-search.js';
import { countedHeat } from '../../../src/battleslugs/computer/heat.js';
import { slugChances } from '../../../src/battleslugs/computer/library.js';
import { simulatedBoard } from '../../../src/battleslugs/computer/simulation.js';
import { fromEdge } from '../../../src/battleslugs/computer/spacing.js';
import { SpotTable } from '../../../src/battleslugs/computer/spots.js';
import { mean } from '../../../src/battleslugs/computer/statistics.js';
import { theories } from '../../../src/battleslugs/computer/theories.js';
import { ImpossibleHistoryError } from '../../../src/core/battleslugs/errors.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { STANDARD } from '../../../src/core/battleslugs/variant.js';
import { ArgumentError } from '../../../src/core/errors.js';
import { Random } from '../../../src/core/random.js';
import { everyFleet, type Place } from './enumeration.js';
import { answered, historyOf, pictured, shuffled, written } from './histories.js';

const table = SpotTable.of(12);
const spotAt = new Map(
  Array.from({ length: table.count }, (_, spot) => [table.squaresOf(spot).join(), spot]),
);
const spotOf = ({ squares }: Place) => spotAt.get(squares.join())!;

const SMALL_CASES = [
  pictured('xxxxK#xxxxK', '', 'xxxxK', '', '..x..#...', '#..#.x..'),
  pictured('xxxxK#xxxxK', '', '.xxx.', 'xxK..', '##.x.', '', '.......'),
  pictured('......#.....', '', '...x.x.x....', '', '........'),
  pictured('.....#.....', '', '.....#.....', '', '.....#.....'),
];

/** Adds up every possible fleet under every theory. */
function exactChances(shots) {
  const sums = Square.all(12).map(() => 0);
  let total = 0;
  for (const places of everyFleet(shots)) {
    const fleet = places.map(spotOf);
    for (const theory of theories(STANDARD)) {
      const weight = fleet.reduce(
        (product, spot) => product * theory.chances[spot],
        theory.weight * theory.liking(fleet),
      );
      total += weight;
      for (const square of places.flatMap(({ squares }) => squares)) sums[square] += weight;
    }
  }
  return sums.map((sum) => sum / total);
}

function meanChance(shots, where: (square: Square) => boolean) {
  const chances = slugChances(shots, 1).flat();
  const fired = new Set(shots.map(({ cell }) => cell));
  const squares = Square.all(12).filter((square) => where(square) && !fired.has(square.name));
  return mean(squares.map(({ index }) => chances[index]));
}

/** The chances around a square, as a multiple of what they would be if people had no habits. */
function gainOverPlain(shots, name: string) {
  const evidence = new Evidence(historyOf(shots));
  const sampler = new FleetSampler(
    evidence,
    findFleet(evidence),
    theories(STANDARD).slice(0, 1),
    new Random(1),
  );
  const plain = countedHeat(sampler.take(1000), { table }).map((count) => count / 1000);
  const isNear = (square) => square.squaredDistanceTo(Square.parse(name, 12)) <= 2;
  return (
    meanChance(shots, isNear) /
    mean(evidence.unfired.filter(isNear).map(({ index }) => plain[index]))
  );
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

test('the plain theory weighs each spot as a random shape put down at random would', () => {
  const [plain] = theories(STANDARD);
  for (const place of new Set(everyFleet(SMALL_CASES[0]).flat())) {
    expect(plain.chances[spotOf(place)] / (place.weight / 2336)).toBeCloseTo(1, 5);
  }
});

test('the chances match exact enumeration on small cases', () => {
  for (const shots of SMALL_CASES) {
    const exact = exactChances(shots);
    expect(exact.filter((chance) => chance > 0.05 && chance < 0.95).length).toBeGreaterThan(5);
    const runs = [1, 2, 3].map((seed) => slugChances(shots, seed).flat());
    const errors = exact.map((chance, at) => Math.abs(chance - mean(runs.map((run) => run[at]))));
    expect(Math.max(...errors)).toBeLessThan(0.05);
  }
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
