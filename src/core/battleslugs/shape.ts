// A slug's shape is a self-avoiding walk: four steps from the head, each to one of the eight
// neighbouring squares, that use no square twice. There are 2,336. `Shape.random` makes one from
// a random number generator by rejection sampling, and `Shape.deal` makes all of a player's shapes.
import { requireEach, requireInteger, requireOneOf, requireText } from '../arguments.js';
import { Bounds } from '../bounds.js';
import { ArgumentError } from '../errors.js';
import { showInConsole } from '../inspection.js';
import { Point } from '../point.js';
import { requireRandom, type Random } from '../random.js';
import { quote } from '../text.js';
import { SlugError } from './errors.js';
import { SIZES } from './sizes.js';

export const SLUG_LENGTH = 5;
const MOST_SLUGS = Math.max(...Object.values(SIZES).map(({ slugs }) => slugs));
/** JavaScript does not enforce a private constructor, so only this file's calls carry this key. */
const KEY = Symbol();

/** The eight compass directions, clockwise. North is the top of the board. */
export const DIRECTIONS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The change in x and y for one step in each direction. */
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

/** The points that a walk from (0, 0) visits, including the start. */
function pointsAlong(steps: readonly Direction[]): Point[] {
  const offsets = [new Point(0, 0)];
  for (const step of steps) offsets.push(offsets.at(-1)!.plus(STEPS[step]));
  return offsets;
}

function isSelfAvoiding(offsets: readonly Point[]): boolean {
  return offsets.every((offset, at) => offsets.findIndex((other) => other.equals(offset)) === at);
}

export function requireShape(argument: string, value: unknown): void {
  if (!(value instanceof Shape)) throw new ArgumentError(argument, 'a Shape');
}

/** The immutable shape of a slug, with no position on a board: four steps from head to tail. */
export class Shape {
  /** @multiplicity 4 */
  readonly steps: readonly Direction[];
  /**
   * Each segment's offset from the head, head first.
   * @multiplicity 5
   */
  readonly offsets: readonly Point[];

  static {
    showInConsole(this.prototype, String);
  }

  private constructor(steps: readonly Direction[], key: symbol) {
    if (key !== KEY) throw new ArgumentError('shape', 'made by Shape.parse, not by new');
    this.steps = Object.freeze([...steps]);
    this.offsets = Object.freeze(pointsAlong(steps));
  }

  /** The shape with these steps, or undefined unless they visit exactly five different squares. */
  static from(steps: readonly Direction[]): Shape | undefined {
    requireEach('steps', steps, (argument, step) => requireOneOf(argument, step, DIRECTIONS));
    const shape = new Shape(steps, KEY);
    return shape.offsets.length === SLUG_LENGTH && isSelfAvoiding(shape.offsets)
      ? shape
      : undefined;
  }

  /** Reads what `toString` writes, such as `E SE S W`. */
  static parse(text: string): Shape {
    requireText('text', text);
    const steps = text.split(' ');
    const known = steps.every((step): step is Direction => Object.hasOwn(STEPS, step));
    const shape = known && Shape.from(steps);
    if (!shape) throw new SlugError(`${quote(text)} is not the shape of a slug.`);
    return shape;
  }

  /**
   * Makes a random shape, with every shape equally likely. If the walk uses a square twice, all
   * four steps are drawn again, because redrawing only the bad step would favour curled shapes.
   */
  static random(random: Random): Shape {
    requireRandom(random, 'pick');
    const steps = Array.from({ length: SLUG_LENGTH - 1 }, () => random.pick(DIRECTIONS));
    return Shape.from(steps) ?? Shape.random(random);
  }

  /** The random shapes that one player is given to place. The same shape can come up twice. */
  static deal(count: number, random: Random): Shape[] {
    if (requireInteger('count', count, 1) > MOST_SLUGS) {
      throw new ArgumentError('count', `at most ${MOST_SLUGS}`);
    }
    return Array.from({ length: count }, () => Shape.random(random));
  }

  get bounds(): Bounds {
    return new Bounds(this.offsets);
  }

  /** A quarter turn clockwise about the head. */
  rotated(): Shape {
    return new Shape(
      this.steps.map((step) => DIRECTIONS[(DIRECTIONS.indexOf(step) + 2) % DIRECTIONS.length]!),
      KEY,
    );
  }

  /** This shape and its three other quarter turns. */
  rotations(): Shape[] {
    const quarter = this.rotated();
    const half = quarter.rotated();
    return [this, quarter, half, half.rotated()];
  }

  /**
   * A canonical rotation, which is the same for all four rotations of a shape. Showing it to the
   * opponent does not reveal which way the slug was placed.
   */
  upright(): Shape {
    const key = (shape: Shape): string => `${shape.bounds.height} ${shape.toString()}`;
    return this.rotations().reduce((best, turned) => (key(turned) < key(best) ? turned : best));
  }

  isRotationOf(other: Shape): boolean {
    requireShape('other', other);
    return other.rotations().some((turned) => turned.toString() === this.toString());
  }

  toString(): string {
    return this.steps.join(' ');
  }
}
