import { Bounds } from '../bounds.js';
import { Point } from '../point.js';
import type { Random } from '../random.js';
import { quote } from '../text.js';
import { SlugError } from './errors.js';

export const SLUG_LENGTH = 5;

/** Clockwise from the top of the board. */
export const DIRECTIONS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Readonly<Record<Direction, Point>> = {
  N: new Point(0, -1),
  NE: new Point(1, -1),
  E: new Point(1, 0),
  SE: new Point(1, 1),
  S: new Point(0, 1),
  SW: new Point(-1, 1),
  W: new Point(-1, 0),
  NW: new Point(-1, -1),
};

function trace(steps: readonly Direction[]): Point[] {
  const offsets = [new Point(0, 0)];
  for (const step of steps) offsets.push(offsets.at(-1)!.plus(STEPS[step]));
  return offsets;
}

function neverReturns(offsets: readonly Point[]): boolean {
  return offsets.every((offset, at) => offsets.findIndex((other) => other.equals(offset)) === at);
}

/** Every walk of so many steps that uses no square twice. */
export function selfAvoidingWalks(length: number): Direction[][] {
  if (length === 0) return [[]];
  return selfAvoidingWalks(length - 1)
    .flatMap((walk) => DIRECTIONS.map((step) => [...walk, step]))
    .filter((walk) => neverReturns(trace(walk)));
}

/** A slug before it has a place: four steps from the head to the tail. */
export class Shape {
  /** @multiplicity 4 */
  readonly steps: readonly Direction[];
  /**
   * Each segment's offset from the head, head first.
   * @multiplicity 5
   */
  readonly offsets: readonly Point[];

  private constructor(steps: readonly Direction[]) {
    this.steps = [...steps];
    this.offsets = trace(steps);
  }

  /** The shape with these steps, if they make one. */
  static from(steps: readonly Direction[]): Shape | undefined {
    const shape = new Shape(steps);
    return shape.offsets.length === SLUG_LENGTH && neverReturns(shape.offsets) ? shape : undefined;
  }

  /** Reads what `toString` writes, such as `E SE S W`. */
  static parse(text: string): Shape {
    const steps = text.split(' ');
    const known = steps.every((step): step is Direction => Object.hasOwn(STEPS, step));
    const shape = known && Shape.from(steps);
    if (!shape) throw new SlugError(`${quote(text)} is not the shape of a slug.`);
    return shape;
  }

  static all(): Shape[] {
    return selfAvoidingWalks(SLUG_LENGTH - 1).map((steps) => new Shape(steps));
  }

  /** Starts afresh after a bad walk: mending only its last step would favour curled shapes. */
  static random(random: Random): Shape {
    const steps = Array.from({ length: SLUG_LENGTH - 1 }, () => random.pick(DIRECTIONS));
    return Shape.from(steps) ?? Shape.random(random);
  }

  static deal(count: number, random: Random): Shape[] {
    return Array.from({ length: count }, () => Shape.random(random));
  }

  get bounds(): Bounds {
    return new Bounds(this.offsets);
  }

  /** A quarter turn clockwise about the head. */
  rotated(): Shape {
    return new Shape(
      this.steps.map((step) => DIRECTIONS[(DIRECTIONS.indexOf(step) + 2) % DIRECTIONS.length]!),
    );
  }

  /** This shape and its three other quarter turns. */
  rotations(): Shape[] {
    const quarter = this.rotated();
    const half = quarter.rotated();
    return [this, quarter, half, half.rotated()];
  }

  /** The same one of its four turns, however it is turned now, so that it gives no turn away. */
  upright(): Shape {
    const key = (shape: Shape): string => `${shape.bounds.height} ${shape.toString()}`;
    return this.rotations().reduce((best, turned) => (key(turned) < key(best) ? turned : best));
  }

  isRotationOf(other: Shape): boolean {
    return other.rotations().some((turned) => turned.toString() === this.toString());
  }

  toString(): string {
    return this.steps.join(' ');
  }
}
