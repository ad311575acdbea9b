// Ways to hide and to search that the computer has no theory of, and was not tuned on.
import {
  type Distance,
  FROM_SIDES,
  fromEdge,
  stepsBetween,
} from '../../src/battleslugs/computer/distances.js';
import { type Taste, layByTaste, nearest, someOf } from '../../src/battleslugs/computer/habit.js';
import type { Shooter } from '../../src/battleslugs/computer/simulation.js';
import { Board } from '../../src/core/battleslugs/board.js';
import { Shape, SLUG_LENGTH } from '../../src/core/battleslugs/shape.js';
import type { ShotHistory } from '../../src/core/battleslugs/shots.js';
import type { Square } from '../../src/core/battleslugs/square.js';
import { STANDARD } from '../../src/core/battleslugs/variant.js';
import type { Random } from '../../src/core/random.js';
import { times } from './trials.js';

const { size, squares, slugCount } = STANDARD;
const MIDDLE = (size - 1) / 2;
/** A person keeps to a habit only roughly. */
const PLACES_CONSIDERED = 15;

const towards =
  (distance: Distance): Taste =>
  (places) =>
    nearest(places, distance);

/** Each is given one player's own stream, for whatever that player keeps from game to game. */
export const INVENTED_HABITS: Record<string, (player: Random) => Taste> = {
  'The middle': () => towards(({ x, y }) => Math.hypot(x - MIDDLE, y - MIDDLE)),
  'Both diagonals': () =>
    towards(({ x, y }) => Math.abs(Math.abs(x - MIDDLE) - Math.abs(y - MIDDLE))),
  'A ring, just inside the edge': () => towards((square) => Math.abs(fromEdge(square) - 1.5)),
  'Two favourite rows': (player) => {
    const rows = someOf(times(size, Number), 2, player);
    return towards(({ y }) => Math.min(...rows.map((row) => Math.abs(y - row))));
  },
  'A favourite place for each slug': (player) => {
    const homes = someOf(squares, slugCount, player);
    return (places, others) => nearest(places, (at) => stepsBetween(at, homes[others.length]!));
  },
  'Two slugs on one side, the rest anywhere': (player) => {
    const side = player.pick(FROM_SIDES);
    return (places, others) => (others.length < 2 ? nearest(places, side) : places[0]!);
  },
};

export function boardTo(taste: Taste, random: Random): Board {
  const deal = Shape.deal(slugCount, random);
  return new Board(layByTaste(taste, PLACES_CONSIDERED, deal, STANDARD, random), STANDARD);
}

function sortedBy(rank: (square: Square) => number): Square[] {
  return squares.toSorted((a, b) => rank(a) - rank(b));
}

export const SEARCH_ORDERS: Record<string, (player: Random) => readonly Square[]> = {
  'Row by row': () => squares,
  'A chequer, row by row': () => sortedBy(({ x, y }) => (x + y) % 2),
  'From the middle outward': () => sortedBy((square) => -fromEdge(square)),
  'One shuffled order': (player) => someOf(squares, squares.length, player),
};

/** The hits in each patch of touching hits that has more than its kills account for. */
function wounds(history: ShotHistory): Square[] {
  const unseen = new Set(history.squares.filter((square) => history.resultAt(square) !== 'miss'));
  const found: Square[] = [];
  for (const start of unseen) {
    unseen.delete(start);
    const patch = [start];
    for (const hit of patch) patch.push(...hit.neighbours.filter((next) => unseen.delete(next)));
    const kills = patch.filter((hit) => history.resultAt(hit) === 'kill').length;
    if (patch.length > kills * SLUG_LENGTH) found.push(...patch);
  }
  return found;
}

/** Keeps to an order, but first tries the squares beside a wound. */
export function searcher(order: readonly Square[]): Shooter {
  return (history) => {
    const unfired = order.filter((square) => !history.resultAt(square));
    const near = wounds(history).flatMap(({ neighbours }) => neighbours);
    return unfired.find((square) => near.includes(square)) ?? unfired[0]!;
  };
}
