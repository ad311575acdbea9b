import { requireOneOf, requireText } from '../arguments.js';
import { ArgumentError } from '../errors.js';
import { Point } from '../point.js';
import { quote } from '../text.js';
import { SquareError } from './errors.js';
import { BOARD_SIZES } from './sizes.js';

const LETTER_FIRST = /^([A-Z])[\s,-]*(\d+)$/;
const NUMBER_FIRST = /^(\d+)[\s,-]*([A-Z])$/;
/** JavaScript does not enforce a private constructor, so only this file's calls carry this key. */
const KEY = Symbol();

/** Ignores case and outer spaces, and turns full-width letters and digits into ordinary ones. */
function normalise(text: string): string {
  return text.normalize('NFKC').trim().toUpperCase();
}

/** A, B, C and so on, which are the digits from 10 upwards in base 36. */
export function columnNames(size: number): string[] {
  return Array.from({ length: size }, (_column, x) => (x + 10).toString(36).toUpperCase());
}

export function rowNames(size: number): string[] {
  return Array.from({ length: size }, (_row, y) => String(y + 1));
}

/** Reads a column's letter as an x coordinate: A is 0. */
export function parseColumn(text: string, size: number): number {
  const names = columnNames(size);
  if (names.includes(normalise(text))) return names.indexOf(normalise(text));
  throw new SquareError(
    `There is no column ${quote(text)}: columns run from A to ${names.at(-1)!}.`,
  );
}

/** Reads a row's number as a y coordinate: row 1 is 0. */
export function parseRow(text: string, size: number): number {
  const y = rowNames(size).indexOf(normalise(text).replace(/^0+/, ''));
  if (y < 0) throw new SquareError(`There is no row ${quote(text)}: rows run from 1 to ${size}.`);
  return y;
}

/** Refuses anything but a square and, if `size` is given, a square of any other size of board. */
export function requireSquare(argument: string, value: unknown, size?: number): void {
  if (!(value instanceof Square)) throw new ArgumentError(argument, 'a Square');
  if (size !== undefined && value.size !== size) {
    throw new ArgumentError(argument, `on a board of size ${size}, not ${value.size}`);
  }
}

function requirePlace(point: Point, size: number): void {
  if (!(point instanceof Point && Number.isInteger(point.x) && Number.isInteger(point.y))) {
    throw new ArgumentError('point', 'a Point of two integers');
  }
  requireOneOf('size', size, BOARD_SIZES);
}

/** A square of a board of one size. Each exists once, so `===` compares them. */
export class Square extends Point {
  static readonly #bySize: (readonly Square[] | undefined)[] = [];
  /** A shortcut for `parse`, since listing many saved games reads a great many names like `B7`. */
  static readonly #byName: (ReadonlyMap<string, Square> | undefined)[] = [];

  /** The width and height of the board that this square is on. */
  readonly size: number;
  /** Its index in `Square.all`. */
  readonly index: number;
  readonly name: string;
  /** @multiplicity 3..8 */
  #neighbours: readonly Square[] | undefined;

  private constructor(index: number, size: number, key: symbol) {
    if (key !== KEY) throw new ArgumentError('square', 'made by Square.parse, not by new');
    super(index % size, Math.floor(index / size));
    this.size = size;
    this.index = index;
    this.name = `${columnNames(size)[this.x]!}${this.y + 1}`;
    Object.freeze(this);
  }

  /** Every square of a board of this size, row by row from A1. */
  static all(size: number): readonly Square[] {
    requireOneOf('size', size, BOARD_SIZES);
    return (Square.#bySize[size] ??= Object.freeze(
      Array.from({ length: size * size }, (_square, index) => new Square(index, size, KEY)),
    ));
  }

  static exists(point: Point, size: number): boolean {
    requirePlace(point, size);
    const { x, y } = point;
    return x >= 0 && y >= 0 && x < size && y < size;
  }

  /** The square at a point, where (0, 0) is A1. A point off the board is refused. */
  static at(point: Point, size: number): Square {
    if (!Square.exists(point, size)) throw new SquareError(`${point.toString()} is off the board.`);
    return Square.all(size)[point.y * size + point.x]!;
  }

  /** The square nearest to a point, which may be off the board. */
  static nearest(point: Point, size: number): Square {
    requirePlace(point, size);
    const clamp = (value: number): number => Math.min(Math.max(value, 0), size - 1);
    return Square.at(new Point(clamp(point.x), clamp(point.y)), size);
  }

  /** Reads a square as people type it: `B7`, `b 7`, `7b`, `b,7`, `B-7` or `B07`. */
  static parse(text: string, size: number): Square {
    requireText('text', text);
    requireOneOf('size', size, BOARD_SIZES);
    Square.#byName[size] ??= new Map(Square.all(size).map((square) => [square.name, square]));
    const exact = Square.#byName[size].get(text);
    if (exact) return exact;
    const match = LETTER_FIRST.exec(normalise(text).replace(NUMBER_FIRST, '$2$1'));
    if (!match) throw new SquareError(`${quote(text)} is not a square such as B7.`);
    return Square.at(new Point(parseColumn(match[1]!, size), parseRow(match[2]!, size)), size);
  }

  /** The squares that touch it by a side or a corner, row by row. */
  get neighbours(): readonly Square[] {
    return (this.#neighbours ??= Object.freeze(
      Square.all(this.size).filter((other) => other !== this && this.squaredDistanceTo(other) <= 2),
    ));
  }

  override toString(): string {
    return this.name;
  }
}
