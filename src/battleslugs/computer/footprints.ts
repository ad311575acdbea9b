import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { Square } from '../../core/battleslugs/square.js';
import { SpotTable, type Spot } from './spots.js';

/**
 * Says quickly how spots lie to each other. A set of squares is a run of `words` words in a larger
 * array, where square `s` is bit `s % 32` of word `s >> 5`. A shift takes that remainder itself.
 */
export class Footprints {
  static readonly #bySize: (Footprints | undefined)[] = [];

  readonly words: number;
  readonly #squares: Uint8Array;
  /** For each square, the set of those that touch it. */
  readonly #neighbours: Int32Array;
  /** Of each spot's squares, the totals of x and of y. */
  readonly #xs: Uint8Array;
  readonly #ys: Uint8Array;

  private constructor(size: number) {
    const table = SpotTable.of(size);
    const board = Square.all(size);
    this.words = Math.ceil(board.length / 32);
    this.#squares = table.squares;
    this.#neighbours = new Int32Array(board.length * this.words);
    for (const square of board) {
      for (const { index } of square.neighbours) {
        this.#neighbours[square.index * this.words + (index >> 5)]! |= 1 << index;
      }
    }
    const totals = (values: Int32Array): Uint8Array =>
      table.familyIds.map((_family, spot) => table.sum(spot, values));
    this.#xs = totals(Int32Array.from(board, ({ x }) => x));
    this.#ys = totals(Int32Array.from(board, ({ y }) => y));
  }

  static of(size: number): Footprints {
    return (Footprints.#bySize[size] ??= new Footprints(size));
  }

  /** Whether a spot has a square in the set that starts at `from`. */
  meets(spot: Spot, sets: Int32Array, from: number): boolean {
    let bits = 0;
    for (let at = spot * SLUG_LENGTH, end = at + SLUG_LENGTH; at < end; at++) {
      const square = this.#squares[at]!;
      bits |= sets[from + (square >> 5)]! >> square;
    }
    return (bits & 1) !== 0;
  }

  addSquares(spot: Spot, sets: Int32Array, from: number): void {
    for (let at = spot * SLUG_LENGTH, end = at + SLUG_LENGTH; at < end; at++) {
      const square = this.#squares[at]!;
      sets[from + (square >> 5)]! |= 1 << square;
    }
  }

  /** Each of a spot's squares touches another, so this adds them too. */
  addSurroundings(spot: Spot, sets: Int32Array, from: number): void {
    for (let at = spot * SLUG_LENGTH, end = at + SLUG_LENGTH; at < end; at++) {
      const around = this.#squares[at]! * this.words;
      for (let word = 0; word < this.words; word++) {
        sets[from + word]! |= this.#neighbours[around + word]!;
      }
    }
  }

  /** The square of the distance between two spots' centres, in steps of one over `SLUG_LENGTH`. */
  gap(a: Spot, b: Spot): number {
    const across = this.#xs[a]! - this.#xs[b]!;
    const down = this.#ys[a]! - this.#ys[b]!;
    return across * across + down * down;
  }
}
