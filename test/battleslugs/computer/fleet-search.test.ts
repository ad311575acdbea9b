import { expect, test } from '@jest/globals';
import { Evidence } from '../../../src/battleslugs/computer/evidence.js';
import { findFleet } from '../../../src/battleslugs/computer/fleet-search.js';
import { simulatedBoard } from '../../../src/battleslugs/computer/simulation.js';
import { FootprintTable } from '../../../src/battleslugs/computer/footprints.js';
import { Board } from '../../../src/core/battleslugs/board.js';
import { ImpossibleHistoryError } from '../../../src/core/battleslugs/errors.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { STANDARD, Variant } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { everyFleet } from './enumeration.js';
import { answered, historyOf, pictured, shuffled, within, written } from './histories.js';

const OPEN_ROW = '.'.repeat(12);

const squaresOf = (footprint) => [
  ...FootprintTable.of(12).squares.subarray(footprint * 5, footprint * 5 + 5),
];

function isPossible(shots) {
  try {
    expectToExplain(findFleet(new Evidence(historyOf(shots))), shots);
    return true;
  } catch (error) {
    if (error instanceof ImpossibleHistoryError) return false;
    throw error;
  }
}

function expectToExplain(fleet, shots) {
  const slugs = fleet.map((footprint) => squaresOf(footprint));
  expect(new Set(slugs.flat()).size).toBe(25);
  const fired = new Set();
  const answers = shots.map(({ cell }) => {
    const { index } = Square.parse(cell, 12);
    fired.add(index);
    const slug = slugs.find((squares) => squares.includes(index));
    if (!slug) return { cell, result: 'miss' };
    return { cell, result: slug.every((square) => fired.has(square)) ? 'kill' : 'hit' };
  });
  expect(answers).toEqual(shots);
}

test('there are 48,452 different footprints on an empty board', () => {
  const table = FootprintTable.of(12);
  const footprints = Array.from({ length: table.count }, (_, footprint) =>
    squaresOf(footprint).join(),
  );
  expect([table.count, new Set(footprints).size]).toEqual([48_452, 48_452]);
});

test('a fleet is found for five touching slugs shot in any order', () => {
  const rows = [1, 2, 3, 4, 5].map((row) => [...'ABCDE'].map((column) => column + row).join(' '));
  const block = new Board(
    rows.map((row) => Slug.parse(row, 12)),
    STANDARD,
  );
  for (let game = 0; game < 8; game++) {
    const random = new Random(game);
    const board = game % 2 ? block : simulatedBoard('huddle', 1, game, STANDARD);
    const shots = answered(board, shuffled(Square.all(12), random));
    for (const count of [60, 100, 125, 144]) expect(isPossible(shots.slice(0, count))).toBe(true);
  }
});

test('the search agrees with brute force on which cramped histories are possible', () => {
  const random = new Random(1);
  const verdicts = Array.from({ length: 12 }, () => {
    const dead = ['xxxxK#xxxxK', '', 'xxxxK', ''];
    const cramped = [1, 2, 3].map(() =>
      Array.from({ length: 7 }, () => random.pick([...'###...xx'])).join(''),
    );
    const shots = pictured(...dead, ...cramped);
    const hasRoom = cramped.join('').replaceAll('#', '').length >= 10;
    expect(isPossible(shots)).toBe(hasRoom && everyFleet(historyOf(shots)).length > 0);
    return isPossible(shots);
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test('five hits too far apart to share a slug are possible, and six are not', () => {
  const five = 'A1:hit F1:hit K1:hit A7:hit F7:hit';
  expect(isPossible(written(five))).toBe(true);
  expect(isPossible(written(`${five} K7:hit`))).toBe(false);
});

test('a hit walled in by misses is impossible', () => {
  expect(isPossible(written('A1:hit A2 B1'))).toBe(true);
  expect(isPossible(written('A1:hit A2 B1 B2'))).toBe(false);
});

test('a kill cannot rest on a hit that came after it', () => {
  expect(isPossible(written('L12:hit A1:hit B1:hit C1:hit D1:hit E1:kill'))).toBe(true);
  expect(isPossible(written('L12:hit A1:hit B1:hit C1:hit E1:kill D1:hit'))).toBe(false);
});

test('a slug cannot have five hits and no kill', () => {
  const room = Array.from({ length: 5 }, () => OPEN_ROW);
  expect(isPossible(pictured('xxxx.', '', ...room))).toBe(true);
  expect(isPossible(pictured('xxxxx', '', ...room))).toBe(false);
});

test('enough unfired squares are not enough if five slugs cannot lie on them', () => {
  const rows = (...lengths) => lengths.flatMap((length) => ['.'.repeat(length), '']);
  expect(isPossible(pictured(...rows(10, 9, 9, 9)))).toBe(true);
  expect(isPossible(pictured(...rows(9, 9, 9, 9)))).toBe(false);
});

test('patches that are large enough but pinched in the middle hold too few slugs', () => {
  const cross = ['.###.#.###.', '#.#.###.#.#', '##.#####.##', '#.#.###.#.#', '.###.#.###.'];
  const longer = ['.#####.', ...cross];
  expect(isPossible(pictured(...longer, '', '..........'))).toBe(false);
  expect(isPossible(pictured(...longer, '', '..........', '', '.....'))).toBe(true);
});

test('two slugs that need the same square are refused, however open the rest is', () => {
  const rest = ['......x.....', OPEN_ROW, OPEN_ROW, OPEN_ROW, OPEN_ROW, OPEN_ROW, OPEN_ROW];
  const board = (knot) =>
    pictured(knot, '#.##........', '..#.........', ...rest, OPEN_ROW, 'x..........x');
  expect(isPossible(board('x#.#........'))).toBe(true);
  expect(isPossible(board('x#x#........'))).toBe(false);
});

test('with open shapes the search agrees with brute force on which histories are possible', () => {
  const random = new Random(2);
  const variant = new Variant({ size: 8, shapes: 'open' });
  const verdicts = Array.from({ length: 60 }, () => {
    const rows = Array.from({ length: 6 }, () =>
      Array.from({ length: 6 }, () => random.pick([...'#######..............x'])).join(''),
    );
    const history = historyOf(within(8, pictured(...rows)), variant, Shape.deal(3, random));
    const search = () => findFleet(new Evidence(history));
    const isFound = everyFleet(history).length > 0;
    if (isFound) expect(search()).toHaveLength(3);
    else expect(search).toThrow(ImpossibleHistoryError);
    return isFound;
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});
