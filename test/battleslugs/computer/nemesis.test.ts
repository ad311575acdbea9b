import { expect, test } from '@jest/globals';
import { Chances } from '../../../src/battleslugs/computer/chances.js';
import { fromCorner, fromEdge } from '../../../src/battleslugs/computer/distances.js';
import { layWith, nearest } from '../../../src/battleslugs/computer/habit.js';
import { lessonOf } from '../../../src/battleslugs/computer/lesson.js';
import { simulatedBoard } from '../../../src/battleslugs/computer/simulation.js';
import { mean } from '../../../src/battleslugs/computer/statistics.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { STANDARD } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { historyOf, written } from './histories.js';

const gamesOf = (count, lay) =>
  Array.from({ length: count }, (_, game) => ({ slugs: lay(game), shots: [] }));
const habitual = (habit, count = 8) =>
  gamesOf(count, (game) => simulatedBoard(habit, 1, game, STANDARD).slugs);

function drawnTo(distance, count = 8) {
  const random = new Random(1);
  const chooser = (places) => nearest(places, distance);
  return gamesOf(count, () => layWith(chooser, 10, Shape.deal(5, random), STANDARD, random));
}

/** The mean chance on some unfired squares, as a multiple of what a stranger would be given. */
function gain(memory, where, shots = []) {
  const history = historyOf(shots);
  const squares = STANDARD.squares.filter((square) => where(square) && !history.resultAt(square));
  const [known, stranger] = [memory, []].map(
    (games) => new Chances(history, 1, { by: 'player', memory: games }),
  );
  const meanOf = (chances) => mean(squares.map((square) => chances.chanceAt(square)));
  return meanOf(known) / meanOf(stranger);
}

const isOnEdge = (square) => fromEdge(square) === 0;

test('nemesis learns the edge and the corners', () => {
  expect(gain(habitual('edge'), isOnEdge)).toBeGreaterThan(1.8);
  expect(gain(habitual('corners'), (square) => fromCorner(square) <= 1)).toBeGreaterThan(1.6);
});

test('nemesis learns a habit that no standard prior describes', () => {
  const fromDiagonal = ({ x, y }) => Math.abs(x - y);
  const memory = drawnTo(fromDiagonal);
  expect(gain(memory, (square) => fromDiagonal(square) <= 1)).toBeGreaterThan(1.6);
  // Half of the weight stays with the standard priors, so a half is the least possible.
  expect(gain(memory, (square) => fromDiagonal(square) >= 6)).toBeLessThan(0.6);
});

test('nemesis reads no habit into boards laid by chance', () => {
  const memory = habitual('uniform');
  for (const where of [isOnEdge, ({ x }) => x < 4, ({ y }) => y < 4]) {
    expect(Math.abs(gain(memory, where) - 1)).toBeLessThan(0.15);
  }
});

test('nemesis goes by recent boards more than by old ones', () => {
  const [left, right] = [drawnTo(({ x }) => x, 5), drawnTo(({ x }) => -x, 5)];
  const onLeft = (memory) => gain(memory, ({ x }) => x < 3);
  expect(onLeft([...right, ...left])).toBeGreaterThan(1.4 * onLeft([...left, ...right]));
});

test('nemesis gives up a habit that the answers of this game contradict', () => {
  const shots = written('F5:hit F6:hit G6:hit G7:hit H7:kill A3 A6 A9 L4 L8 D1 H1 E12 I12');
  expect(gain(habitual('edge'), isOnEdge, shots)).toBeLessThan(1.15);
});

test('the lesson maps where a player hides, and counts the habit that stands out', () => {
  const memory = habitual('edge');
  const { map, sentence } = lessonOf(memory, STANDARD);
  const onEdge = memory
    .flatMap(({ slugs }) => slugs)
    .filter(({ squares }) => squares.some(isOnEdge));
  expect(sentence).toBe(
    `In your previous 8 games, ${onEdge.length} of your 40 slugs touched the edge.`,
  );
  expect([Math.min(...map), Math.max(...map)]).toEqual([0, 1]);
  expect(map[3]).toBeGreaterThan(0.5);
  expect(map[5 * 12 + 5]).toBeLessThan(0.2);
  expect(
    lessonOf(
      drawnTo(({ y }) => -y, 3),
      STANDARD,
    ).sentence,
  ).toMatch(/^In your previous 3 games, 1\d of your 15 slugs lay in the bottom half\.$/);
});

test('with no habit to tell of, the lesson says only what is so', () => {
  expect(lessonOf([], STANDARD)).toEqual({
    map: Array(144).fill(0),
    sentence: 'It had seen none of your boards, until this one.',
  });
  expect(lessonOf(habitual('uniform', 1), STANDARD).sentence).toContain('too few');
  expect(lessonOf(habitual('uniform'), STANDARD).sentence).toBe(
    'It had found no clear habit in your previous 8 games.',
  );
});

test('the lesson names a favourite square of a player who repeats a board', () => {
  const [other, usual] = habitual('uniform', 2);
  const memory = [usual, other, usual];
  const [, cell, uses] = /^You had a slug on (\w+) in (\d) of your previous 3 games\.$/.exec(
    lessonOf(memory, STANDARD).sentence,
  );
  const cells = memory.flatMap(({ slugs }) => slugs.join(' ').split(' '));
  expect(cells.filter((each) => each === cell)).toHaveLength(Number(uses));
});
