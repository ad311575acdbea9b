import { requireEach, requireText } from '../arguments.js';
import { ArgumentError } from '../errors.js';
import { showInConsole } from '../inspection.js';
import { quote } from '../text.js';
import { SlugError } from './errors.js';
import { DIRECTIONS, requireShape, Shape, SLUG_LENGTH, STEPS } from './shape.js';
import { requireSquare, Square } from './square.js';

/** Refuses anything but a slug on a board of this size. */
export function requireSlug(argument: string, value: unknown, size: number): void {
  if (!(value instanceof Slug)) throw new ArgumentError(argument, 'a Slug');
  requireSquare(argument, value.head, size);
}

/**
 * A shape at a position on the board. A slug is immutable and does not record its damage: a segment
 * is dead if its square has been fired at.
 */
export class Slug {
  readonly shape: Shape;
  /**
   * The square of each segment, head first.
   * @multiplicity 5
   */
  readonly squares: readonly Square[];

  static {
    showInConsole(this.prototype, String);
  }

  /** Refuses a slug that would not lie wholly on the board. */
  constructor(shape: Shape, head: Square) {
    if (!Slug.fits(shape, head)) {
      throw new SlugError(`With its head on ${head.name} the slug would hang off the board.`);
    }
    this.shape = shape;
    const board = Square.all(head.size);
    // This list is not frozen, as V8 searches a frozen array slowly, and puzzles would take twice as long.
    this.squares = shape.offsets.map(({ x, y }) => board[head.index + y * head.size + x]!);
  }

  /** Whether every segment would be on the board, with the head on this square. */
  static fits(shape: Shape, head: Square): boolean {
    requireShape('shape', shape);
    requireSquare('head', head);
    return shape.offsets.every((offset) => Square.exists(head.plus(offset), head.size));
  }

  /** The slug whose head is as near to `wanted` as the edges allow. */
  static near(shape: Shape, wanted: Square): Slug {
    requireShape('shape', shape);
    requireSquare('wanted', wanted);
    const { min, max } = shape.bounds;
    const { size } = wanted;
    // Shift the shape's top left corner onto the board, and then its bottom right corner.
    const pulledIn = Square.nearest(wanted.plus(min), size).minus(min);
    return new Slug(shape, Square.at(Square.nearest(pulledIn.plus(max), size).minus(max), size));
  }

  /** Every slug of this shape, in this one rotation, that is on the board and overlaps no other. */
  static freeSpots(shape: Shape, others: readonly Slug[], size: number): Slug[] {
    const heads = Square.all(size);
    requireEach('others', others, (argument, other) => requireSlug(argument, other, size));
    return heads
      .filter((head) => Slug.fits(shape, head))
      .map((head) => new Slug(shape, head))
      .filter((slug) => !others.some((other) => slug.sharedWith(other)));
  }

  /** Reads what `toString` writes, such as `A1 B2 C2 C3 D4`. */
  static parse(text: string, size: number): Slug {
    requireText('text', text);
    const squares = text.split(' ').map((name) => Square.parse(name, size));
    const steps = squares
      .slice(1)
      .map((square, at) => DIRECTIONS.find((way) => squares[at]!.plus(STEPS[way]).equals(square)));
    const shape = steps.every((step) => step !== undefined) && Shape.from(steps);
    if (!shape) {
      throw new SlugError(`${quote(text)} is not a chain of ${SLUG_LENGTH} different squares.`);
    }
    return new Slug(shape, squares[0]!);
  }

  get head(): Square {
    return this.squares[0]!;
  }

  covers(square: Square): boolean {
    requireSquare('square', square, this.head.size);
    return this.squares.includes(square);
  }

  /** The first square that both slugs use, if any. */
  sharedWith(other: Slug): Square | undefined {
    requireSlug('other', other, this.head.size);
    return this.squares.find((square) => other.squares.includes(square));
  }

  toString(): string {
    return this.squares.join(' ');
  }
}
