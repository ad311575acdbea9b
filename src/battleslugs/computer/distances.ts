import type { Slug } from '../../core/battleslugs/slug.js';
import { Square } from '../../core/battleslugs/square.js';
import type { Point } from '../../core/point.js';

/** How far a square is from something, in squares. */
export type Distance = (square: Square) => number;

/** The distance from each side of the board, clockwise from the top. */
export const FROM_SIDES: readonly Distance[] = [
  ({ y }): number => y,
  ({ x, size }): number => size - 1 - x,
  ({ y, size }): number => size - 1 - y,
  ({ x }): number => x,
];

export function fromEdge({ x, y, size }: Square): number {
  return Math.min(x, y, size - 1 - x, size - 1 - y);
}

export function cornersOf(size: number): Square[] {
  return Square.all(size).filter(({ x, y }) => x % (size - 1) === 0 && y % (size - 1) === 0);
}

export function fromCorner({ x, y, size }: Square): number {
  return Math.max(Math.min(x, size - 1 - x), Math.min(y, size - 1 - y));
}

/** A diagonal step counts as one, so touching squares are 1 apart. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Slugs that meet only at a corner touch too. */
export function touches(a: Slug, b: Slug): boolean {
  return a.squares.some(({ neighbours }) => neighbours.some((square) => b.covers(square)));
}

/** The square's index under each of the board's four rotations, and then its four reflections. */
export function imagesOf({ x, y, size }: Square): number[] {
  const [right, bottom] = [size - 1 - x, size - 1 - y];
  const at = (column: number, row: number): number => row * size + column;
  const turns = [at(x, y), at(bottom, x), at(right, bottom), at(y, right)];
  return [...turns, at(right, y), at(y, x), at(x, bottom), at(bottom, right)];
}
