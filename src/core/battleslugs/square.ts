import { Point } from '../point.js';
import { quote } from '../text.js';
import { SquareError } from './errors.js';

const LETTER_FIRST = /^([A-Z])[\s,-]*(\d+)$/;
const NUMBER_FIRST = /^(\d+)[\s,-]*([A-Z])$/;

function tidy(text: string): string {
  return text.normalize('NFKC').trim().toUpperCase();
}

export function columnNames(size: number): string[] {
  return Array.from({ length: size }, (_column, x) => (x + 10).toString(36).toUpperCase());
}

export function rowNames(size: number): string[] {
  return Array.from({ length: size }, (_row, y) => String(y + 1));
}

/** The x of a column's letter. */
export function parseColumn(text: string, size: number): number {
  const names = columnNames(size);
  if (names.includes(tidy(text))) return names.indexOf(tidy(text));
  throw new SquareError(
    `There is no column ${quote(text)}: columns run from A to ${names.at(-1)!}.`,
  );
}

/** The y of a row's number. */
export function parseRow(text: string, size: number): number {
  const y = rowNames(size).indexOf(tidy(text).replace(/^0+/, ''));
  if (y < 0) throw new SquareError(`There is no row ${quote(text)}: rows run from 1 to ${size}.`);
  return y;
}

/** A square of a board of one size. Each exists once, so `===` compares them. */
export class Square extends Point {
  static readonly #bySize: (readonly Square[] | undefined)[] = [];
  /** Listing a thousand saves reads a few hundred thousand squares, all written this one way. */
  static readonly #byName: (ReadonlyMap<string, Square> | undefined)[] = [];

  /** Of its board. */
  readonly size: number;
  /** Its place in `Square.all`. */
  readonly index: number;
  readonly name: string;
  /** @multiplicity 3..8 */
  #neighbours: readonly Square[] | undefined;

  private constructor(index: number, size: number) {
    super(index % size, Math.floor(index / size));
    this.size = size;
    this.index = index;
    this.name = `${columnNames(size)[this.x]!}${this.y + 1}`;
  }

  /** Row by row from A1. */
  static all(size: number): readonly Square[] {
    return (Square.#bySize[size] ??= Array.from(
      { length: size * size },
      (_square, index) => new Square(index, size),
    ));
  }

  static exists({ x, y }: Point, size: number): boolean {
    return x >= 0 && y >= 0 && x < size && y < size;
  }

  static at(point: Point, size: number): Square {
    if (!Square.exists(point, size)) throw new SquareError(`${point.toString()} is off the board.`);
    return Square.all(size)[point.y * size + point.x]!;
  }

  static nearest({ x, y }: Point, size: number): Square {
    const hold = (value: number): number => Math.min(Math.max(value, 0), size - 1);
    return Square.at(new Point(hold(x), hold(y)), size);
  }

  /** Reads a square as people type it: `B7`, `b 7`, `7b`, `b,7`, `B-7` or `B07`. */
  static parse(text: string, size: number): Square {
    Square.#byName[size] ??= new Map(Square.all(size).map((square) => [square.name, square]));
    const written = Square.#byName[size].get(text);
    if (written) return written;
    const match = LETTER_FIRST.exec(tidy(text).replace(NUMBER_FIRST, '$2$1'));
    if (!match) throw new SquareError(`${quote(text)} is not a square such as B7.`);
    return Square.at(new Point(parseColumn(match[1]!, size), parseRow(match[2]!, size)), size);
  }

  /** The squares that touch it by a side or a corner, row by row. */
  get neighbours(): readonly Square[] {
    return (this.#neighbours ??= Square.all(this.size).filter(
      (other) => other !== this && this.squaredDistanceTo(other) <= 2,
    ));
  }

  override toString(): string {
    return this.name;
  }
}
