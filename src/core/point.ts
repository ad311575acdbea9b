import { ArgumentError } from './errors.js';

function requirePoint(argument: string, value: unknown): void {
  if (!(value instanceof Point)) throw new ArgumentError(argument, 'a Point');
}

/** An immutable position or offset. */
export class Point {
  readonly x: number;
  readonly y: number;

  constructor(x: number, y: number) {
    if (typeof x !== 'number') throw new ArgumentError('x', 'a number');
    if (typeof y !== 'number') throw new ArgumentError('y', 'a number');
    this.x = x;
    this.y = y;
  }

  plus(offset: Point): Point {
    requirePoint('offset', offset);
    return new Point(this.x + offset.x, this.y + offset.y);
  }

  minus(origin: Point): Point {
    requirePoint('origin', origin);
    return new Point(this.x - origin.x, this.y - origin.y);
  }

  equals(other: Point): boolean {
    requirePoint('other', other);
    return this.x === other.x && this.y === other.y;
  }

  /** The distance is left squared, so that it is a whole number and compares exactly. */
  squaredDistanceTo(other: Point): number {
    requirePoint('other', other);
    return (this.x - other.x) ** 2 + (this.y - other.y) ** 2;
  }

  toString(): string {
    return `(${this.x}, ${this.y})`;
  }
}
