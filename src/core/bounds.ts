import { Point } from './point.js';

/** The bounding box of some points: the smallest rectangle that holds them, edges included. */
export class Bounds {
  readonly min: Point;
  readonly max: Point;

  constructor(points: readonly Point[]) {
    const xs = points.map((point) => point.x);
    const ys = points.map((point) => point.y);
    this.min = new Point(Math.min(...xs), Math.min(...ys));
    this.max = new Point(Math.max(...xs), Math.max(...ys));
  }

  get width(): number {
    return this.max.x - this.min.x + 1;
  }

  get height(): number {
    return this.max.y - this.min.y + 1;
  }
}
