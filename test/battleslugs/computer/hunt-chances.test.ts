import { expect, test } from '@jest/globals';
import { trueChances } from '../../../scripts/strength/brute-force.js';
import { CoverGraph } from '../../../src/battleslugs/computer/cover-graph.js';
import { Evidence } from '../../../src/battleslugs/computer/evidence.js';
import { scatterChances } from '../../../src/battleslugs/computer/scatter-chances.js';
import { Tip } from '../../../src/battleslugs/computer/tip.js';
import { Board } from '../../../src/core/battleslugs/board.js';
import { Placement } from '../../../src/core/battleslugs/placement.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { QUICK, STANDARD, Variant } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { everyFleet, chancesOver } from './enumeration.js';
import { answered, historyOf, pictured, shuffled, within } from './histories.js';

const BY_CHANCE = { by: 'chance' };

/** Deals and lays a board from a seed, as a hunt does. */
function huntBoard(seed, variant, redeal = (deal) => deal) {
  const random = new Random(seed, 'hunt');
  const placement = new Placement(redeal(Shape.deal(variant.slugCount, random)), variant);
  placement.scatter(random);
  return new Board(placement.slugs, variant);
}

function after(board, squares, variant) {
  const shapes = board.slugs.map(({ shape }) => shape);
  return historyOf(answered(board, squares, variant), variant, shapes);
}

function mapOf(history, seed = 1) {
  const tip = new Tip(history, seed, BY_CHANCE);
  return history.variant.squares.map((square) => tip.chanceAt(square));
}

const furthest = (a, b) => Math.max(...a.map((chance, at) => Math.abs(chance - b[at])));

test('with five layouts left in the hunt of seed 52, D4 is 68% and B3 is 32%', () => {
  const at = (name) => Square.parse(name, 8);
  const shots = 'C3 C6 F6 G7 E7 G4 F5 G5 F3 D2 E3 E2 C1 F7 F8 G8 D8 C5 C4'.split(' ').map(at);
  const history = after(huntBoard(52, QUICK), shots, QUICK);
  const tip = new Tip(history, 1, BY_CHANCE);
  expect(everyFleet(history)).toHaveLength(5);
  expect([tip.percentAt(at('D4')), tip.percentAt(at('B3'))]).toEqual(['68%', '32%']);
  expect(tip.bestChance).toBe(tip.chanceAt(at('D4')));
});

/** The largest difference from brute force, over some positions of a hunt with random shots. */
function errorInHunt(seed, redeal) {
  const board = huntBoard(seed, QUICK, redeal);
  const truthAfter = trueChances(board.slugs.map(({ shape }) => shape));
  const order = shuffled(QUICK.squares, new Random(seed));
  const histories = [0, 4, 8, 12, 16, 24, 32, 48].map((count) =>
    after(board, order.slice(0, count), QUICK),
  );
  return Math.max(...histories.map((history) => furthest(mapOf(history), truthAfter(history))));
}

test.each([
  ['three shapes', 1, undefined],
  ['three other shapes', 2, undefined],
  ['the first shape twice', 3, ([a, b]) => [a, b, a.rotated()]],
])("a hunt's chances on 8×8 equal brute force, with %s", (_deal, seed, redeal) => {
  expect(errorInHunt(seed, redeal)).toBeLessThan(1e-9);
});

test("a hunt's chances are within 2 points even if two slugs can leave the third no room", () => {
  const long = ['E E E E', 'E E E SE', 'SE SE SE SE'].map(Shape.parse);
  expect(errorInHunt(4, () => long)).toBeLessThan(0.02);
});

test("a hunt's chances on 8×8 with open shapes do not depend on the seed", () => {
  const history = after(huntBoard(1, QUICK), QUICK.squares.slice(20, 23), QUICK);
  expect(mapOf(history, 1)).toEqual(mapOf(history, 2));
});

test('with hidden shapes, a fleet is weighted over every order in which it could be dealt', () => {
  const shots = within(8, pictured('.xxx.', 'xxK..', '##.x.', '', '......'));
  const history = historyOf(shots, new Variant({ size: 8 }));
  const chanceOfLaying = (rest, down) =>
    rest.length === 0
      ? 1
      : rest.reduce((sum, place) => {
          const turns = place.slug.shape.rotations();
          const free = turns.flatMap((turned) => Slug.freeSpots(turned, down, 8)).length;
          const others = rest.filter((other) => other !== place);
          return sum + (place.shapes / free) * chanceOfLaying(others, [...down, place.slug]);
        }, 0);
  const truth = chancesOver(everyFleet(history), history, (fleet) => chanceOfLaying(fleet, []));
  expect(furthest(mapOf(history), truth)).toBeLessThan(1e-9);
});

test.each([
  ['different shapes', undefined],
  ['one shape twice', ([a, b, c]) => [a, b, a, c]],
])("a hunt's sampled chances on 10×10 are near to enumeration, with %s", (_deal, redeal) => {
  const variant = new Variant({ size: 10, shapes: 'open' });
  const board = huntBoard(1, variant, redeal);
  const order = shuffled(variant.squares, new Random(1));
  const history = order
    .map((_square, count) => after(board, order.slice(0, count), variant))
    .findLast((each) => new CoverGraph(new Evidence(each), []).root.fleetCount > 10_000);
  const gap = furthest(mapOf(history), scatterChances(new Evidence(history), history.shapes));
  expect(gap).toBeGreaterThan(0);
  expect(gap).toBeLessThan(0.02);
});

test('slugs found on the edge of a board laid by chance say nothing of the rest of the edge', () => {
  const board = new Board(
    ['A1 B1 C1 D1 E1', 'A3 A4 A5 A6 A7', 'L4 L5 L6 L7 L8', 'E5 F5 G5 H5 I5', 'E9 F9 G9 H9 I9'].map(
      (text) => Slug.parse(text, 12),
    ),
    STANDARD,
  );
  const dead = board.slugs.slice(0, 3).flatMap(({ squares }) => squares);
  const history = historyOf(answered(board, dead));
  const [edge, middle] = ['F12', 'F7'].map((name) => Square.parse(name, 12));
  const favoursEdge = (tip) => tip.chanceAt(edge) > tip.chanceAt(middle);
  expect(favoursEdge(new Tip(history, 1, { by: 'player' }))).toBe(true);
  expect(favoursEdge(new Tip(history, 1, BY_CHANCE))).toBe(false);
});
