import { BOARD_SIZE, Square } from '../../core/battleslugs/square.js';
import type { Point } from '../../core/point.js';

const LAST = BOARD_SIZE - 1;

/** How far a square is from something, in squares. */
export type Distance = (square: Point) => number;

export const FROM_SIDES: readonly Distance[] = [
  ({ y }): number => y,
  ({ x }): number => LAST - x,
  ({ y }): number => LAST - y,
  ({ x }): number => x,
];

export function fromEdge({ x, y }: Point): number {
  return Math.min(x, y, LAST - x, LAST - y);
}

/** A diagonal step counts as one, so touching squares are 1 apart. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

const neighbours: (readonly Square[])[] = [];

export function neighboursOf(square: Square): readonly Square[] {
  return (neighbours[square.index] ??= Square.all.filter(
    (other) => stepsBetween(square, other) === 1,
  ));
}
