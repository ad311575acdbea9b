import { ArgumentError } from './errors.js';
import { Point } from './point.js';

/** A rectangle of values, with (0, 0) at the top left. */
export class Grid<T> {
  readonly width: number;
  readonly height: number;
  readonly #rows: T[][];

  constructor(width: number, height: number, fill: (point: Point) => T) {
    this.width = width;
    this.height = height;
    this.#rows = Array.from({ length: height }, (_row, y) =>
      Array.from({ length: width }, (_cell, x) => fill(new Point(x, y))),
    );
  }

  get rows(): readonly (readonly T[])[] {
    return this.#rows;
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  get(point: Point): T {
    return this.#rowOf(point)[point.x]!;
  }

  set(point: Point, value: T): void {
    this.#rowOf(point)[point.x] = value;
  }

  #rowOf(point: Point): T[] {
    if (!this.contains(point)) throw new ArgumentError('point', 'inside the grid');
    return this.#rows[point.y]!;
  }
}
