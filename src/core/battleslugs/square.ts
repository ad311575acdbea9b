import { Point } from '../point.js';
import { quote } from '../text.js';
import { SquareError } from './errors.js';

export const BOARD_SIZE = 12;
export const COLUMN_NAMES: readonly string[] = 'ABCDEFGHIJKL'.split('');
export const ROW_NAMES: readonly string[] = COLUMN_NAMES.map((_column, y) => String(y + 1));

const LETTER_FIRST = /^([A-Z])[\s,-]*(\d+)$/;
const NUMBER_FIRST = /^(\d+)[\s,-]*([A-Z])$/;

function tidy(text: string): string {
  return text.normalize('NFKC').trim().toUpperCase();
}

/** The x of a column's letter. */
export function parseColumn(text: string): number {
  const x = COLUMN_NAMES.indexOf(tidy(text));
  if (x < 0) throw new SquareError(`There is no column ${quote(text)}: columns run from A to L.`);
  return x;
}

/** The y of a row's number. */
export function parseRow(text: string): number {
  const y = ROW_NAMES.indexOf(tidy(text).replace(/^0+/, ''));
  if (y < 0) throw new SquareError(`There is no row ${quote(text)}: rows run from 1 to 12.`);
  return y;
}

/** A square of the board. Each exists once, so `===` compares them. */
export class Square extends Point {
  /** Row by row from A1. */
  static readonly all: readonly Square[] = Array.from(
    { length: BOARD_SIZE * BOARD_SIZE },
    (_square, index) => new Square(index),
  );

  /** Listing a thousand saves reads a few hundred thousand squares, all written this one way. */
  static readonly #byName = new Map(Square.all.map((square) => [square.name, square]));

  /** Its place in `Square.all`. */
  readonly index: number;
  readonly name: string;

  private constructor(index: number) {
    super(index % BOARD_SIZE, Math.floor(index / BOARD_SIZE));
    this.index = index;
    this.name = `${COLUMN_NAMES[this.x]!}${this.y + 1}`;
  }

  static exists({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < BOARD_SIZE && y < BOARD_SIZE;
  }

  static at(point: Point): Square {
    if (!Square.exists(point)) throw new SquareError(`${point.toString()} is off the board.`);
    return Square.all[point.y * BOARD_SIZE + point.x]!;
  }

  static nearest({ x, y }: Point): Square {
    const hold = (value: number): number => Math.min(Math.max(value, 0), BOARD_SIZE - 1);
    return Square.at(new Point(hold(x), hold(y)));
  }

  /** Reads a square as people type it: `B7`, `b 7`, `7b`, `b,7`, `B-7` or `B07`. */
  static parse(text: string): Square {
    const written = Square.#byName.get(text);
    if (written) return written;
    const match = LETTER_FIRST.exec(tidy(text).replace(NUMBER_FIRST, '$2$1'));
    if (!match) throw new SquareError(`${quote(text)} is not a square such as B7.`);
    return Square.at(new Point(parseColumn(match[1]!), parseRow(match[2]!)));
  }

  override toString(): string {
    return this.name;
  }
}
