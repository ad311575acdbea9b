import { expect, test } from '@jest/globals';
import { fromCorner, fromEdge, stepsBetween } from '../../../src/battleslugs/computer/distances.js';
import { HABITS, layWith, laySlugs } from '../../../src/battleslugs/computer/habit.js';
import { hideSlugs } from '../../../src/battleslugs/computer/hiding.js';
import { OPPONENTS } from '../../../src/battleslugs/computer/shooters.js';
import { mean } from '../../../src/battleslugs/computer/statistics.js';
import { Board } from '../../../src/core/battleslugs/board.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { STANDARD, Variant } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';

function boards(lay, count = 12) {
  const random = new Random(1);
  return Array.from({ length: count }, () => lay(Shape.deal(5, random), random));
}

const laid = (habit) => boards((deal, random) => laySlugs(habit, deal, STANDARD, random));
const squaresOf = (slugs) => slugs.flatMap(({ squares }) => squares);

/** From each slug to the nearest other. */
function gaps(slugs) {
  return slugs.map((slug) => {
    const rest = squaresOf(slugs.filter((other) => other !== slug));
    return Math.min(...slug.squares.flatMap((a) => rest.map((b) => stepsBetween(a, b))));
  });
}

test('every habit and level lays the dealt shapes in order on a legal board', () => {
  const random = new Random(1);
  for (const deal of [Shape.deal(5, random), Array(5).fill(Shape.parse('SE SE SE SE'))]) {
    const fleets = [
      ...HABITS.map((habit) => laySlugs(habit, deal, STANDARD, random)),
      ...OPPONENTS.map((level) => hideSlugs(level, deal, STANDARD, random)),
    ];
    for (const slugs of fleets) {
      expect(
        new Board(slugs, STANDARD).slugs.every(({ shape }, at) => shape.isRotationOf(deal[at])),
      ).toBe(true);
    }
  }
});

test('the edge habit lies nearer the edge than chance does', () => {
  const depth = (habit) => mean(squaresOf(laid(habit).flat()).map(fromEdge));
  expect(depth('edge')).toBeLessThan(1);
  expect(depth('uniform')).toBeGreaterThan(1.7);
});

test('huddled slugs touch, slugs laid apart seldom do, and spread ones are further off still', () => {
  const [huddle, apart, spread] = ['huddle', 'apart', 'spread'].map((habit) =>
    laid(habit).flatMap(gaps),
  );
  expect(mean(huddle)).toBeLessThan(1.1);
  expect(mean(apart.map((gap) => Number(gap === 1)))).toBeLessThan(0.1);
  expect(mean(spread)).toBeGreaterThan(mean(apart));
});

test('the side habit keeps to one side, but not the same one on every board', () => {
  const sides = laid('side').map((slugs) => {
    const [x, y] = ['x', 'y'].map((axis) => mean(squaresOf(slugs).map((square) => square[axis])));
    return [y, 11 - x, 11 - y, x].findIndex((distance) => distance < 3);
  });
  expect(sides).not.toContain(-1);
  expect(new Set(sides).size).toBeGreaterThan(2);
});

test('hard mostly hides its slugs apart, but follows no fixed pattern', () => {
  const hidden = boards((deal, random) => hideSlugs('hard', deal, STANDARD, random), 60);
  const touching = hidden.filter((slugs) => gaps(slugs).includes(1)).length;
  expect(touching).toBeGreaterThan(3);
  expect(touching).toBeLessThan(30);
  const uses = new Map();
  for (const square of squaresOf(hidden.flat())) uses.set(square, (uses.get(square) ?? 0) + 1);
  expect(uses.size).toBe(144);
  expect(Math.max(...uses.values())).toBeLessThan(24);
});

test('the corners habit pushes two slugs into corners, and keeps the rest apart', () => {
  const fleets = laid('corners');
  for (const slug of fleets.flatMap((slugs) => slugs.slice(0, 2))) {
    expect(Math.min(...slug.squares.map(fromCorner))).toBeLessThanOrEqual(2);
  }
  expect(fleets.flatMap(gaps).filter((gap) => gap === 1).length).toBeLessThan(3);
});

test('every habit and opponent finds room for awkward deals on the smallest board', () => {
  const variant = new Variant({ size: 8 });
  const random = new Random(1);
  const deal = ['E E E E', 'E E E E', 'SE SE SE SE'].map((steps) => Shape.parse(steps));
  for (let round = 0; round < 10; round++) {
    const fleets = [
      ...HABITS.map((habit) => laySlugs(habit, deal, variant, random)),
      hideSlugs('nemesis', deal, variant, random),
    ];
    for (const slugs of fleets) expect(new Board(slugs, variant).slugs).toHaveLength(3);
  }
});

test('a board is started again if its first slugs leave the last no room', () => {
  const wall = ['A4 B4 C4 D4 E4', 'D5 E5 F5 G5 H5'].map((text) => Slug.parse(text, 8));
  const deal = [...wall.map(({ shape }) => shape), Shape.parse('SE SE SE SE')];
  expect(deal[2].rotations().flatMap((turn) => Slug.freeSpots(turn, wall, 8))).toEqual([]);
  const toLay = [...wall];
  const chooser = (places) => toLay.shift() ?? places[0];
  const slugs = layWith(chooser, 1, deal, new Variant({ size: 8 }), new Random(1));
  expect(slugs).toHaveLength(3);
  expect(slugs).not.toContain(wall[0]);
});

test('nemesis hides where a player looks last, going by their recent games', () => {
  const downward = { slugs: [], shots: STANDARD.squares.slice(0, 110) };
  const upward = { slugs: [], shots: STANDARD.squares.toReversed().slice(0, 110) };
  const resigned = { slugs: [], shots: [] };
  const hidden = (memory) =>
    boards((deal, random) => hideSlugs('nemesis', deal, STANDARD, random, memory));
  const hasSlugIn = (rows) => (slugs) =>
    slugs.some(({ squares }) => squares.every(({ y }) => rows.includes(y)));
  const down = hidden([downward, downward, resigned]);
  expect(down.filter(hasSlugIn([9, 10, 11])).length).toBeGreaterThan(9);
  const changed = hidden([...Array(5).fill(downward), ...Array(5).fill(upward)]);
  expect(changed.filter(hasSlugIn([0, 1, 2])).length).toBeGreaterThan(9);
  expect(new Set(squaresOf(down.flat())).size).toBeGreaterThan(100);
});

test('nemesis keeps its two late slugs far apart, even when one corner is searched last', () => {
  const shots = STANDARD.squares.filter(({ x, y }) => x < 6 || y < 6);
  const memory = Array(8).fill({ slugs: [], shots });
  const inCorner = boards((deal, random) =>
    hideSlugs('nemesis', deal, STANDARD, random, memory),
  ).map((slugs) => slugs.filter(({ head }) => head.x > 5 && head.y > 5).length);
  expect(Math.min(...inCorner)).toBe(1);
  expect(inCorner.filter((count) => count > 1).length).toBeLessThan(inCorner.length / 2);
});
