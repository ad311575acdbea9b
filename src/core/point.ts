/** An immutable position or offset. */
export class Point {
  readonly x: number;
  readonly y: number;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  plus(offset: Point): Point {
    return new Point(this.x + offset.x, this.y + offset.y);
  }

  minus(origin: Point): Point {
    return new Point(this.x - origin.x, this.y - origin.y);
  }

  equals(other: Point): boolean {
    return this.x === other.x && this.y === other.y;
  }

  /** The distance is left squared, so that it is a whole number and compares exactly. */
  squaredDistanceTo(other: Point): number {
    return (this.x - other.x) ** 2 + (this.y - other.y) ** 2;
  }

  toString(): string {
    return `(${this.x}, ${this.y})`;
  }
}
