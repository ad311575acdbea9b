import { Shape, SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { Square } from '../../core/battleslugs/square.js';

/** A set of five squares that a slug can lie on, as its number in `SpotTable`. */
export type Spot = number;

interface Outline {
  /** Square indexes, when pushed into the top left corner. */
  readonly corner: readonly number[];
  readonly columns: number;
  readonly rows: number;
  shapes: number;
}

/** Shapes that cover the same squares answer shots alike, so they count as one outline. */
function outlines(size: number): Outline[] {
  const found = new Map<string, Outline>();
  for (const { offsets, bounds } of Shape.all()) {
    const corner = offsets.map((offset) => Square.at(offset.minus(bounds.min), size).index);
    const key = corner.sort((a, b) => a - b).join();
    const columns = size - bounds.width + 1;
    const rows = size - bounds.height + 1;
    const outline = found.get(key) ?? { corner, columns, rows, shapes: 0 };
    outline.shapes += 1;
    found.set(key, outline);
  }
  return [...found.values()];
}

/** Every spot on the board. Flat arrays, because each shot reads all 48,452 of them. */
export class SpotTable {
  static readonly #bySize: (SpotTable | undefined)[] = [];

  readonly size: number;
  /** Spot `s` has the square indexes from `s * SLUG_LENGTH` on. */
  readonly squares: Uint8Array;
  /** In proportion to how often a random shape at a random place lies on each spot. */
  readonly frequencies: Float64Array;

  private constructor(size: number) {
    this.size = size;
    const squares: number[] = [];
    const frequencies: number[] = [];
    for (const { corner, columns, rows, shapes } of outlines(size)) {
      for (const { x, y, index } of Square.all(size)) {
        if (x >= columns || y >= rows) continue;
        for (const square of corner) squares.push(square + index);
        frequencies.push(shapes / (columns * rows));
      }
    }
    this.squares = Uint8Array.from(squares);
    this.frequencies = Float64Array.from(frequencies);
  }

  /** Built on first use, so that a game without the computer never pays for it. */
  static of(size: number): SpotTable {
    return (SpotTable.#bySize[size] ??= new SpotTable(size));
  }

  get count(): number {
    return this.frequencies.length;
  }

  squaresOf(spot: Spot): Uint8Array {
    return this.squares.subarray(spot * SLUG_LENGTH, (spot + 1) * SLUG_LENGTH);
  }

  /** The total of one value a square over a spot's squares. */
  sum(spot: Spot, values: Int32Array): number {
    const { squares } = this;
    const at = spot * SLUG_LENGTH;
    return (
      values[squares[at]!]! +
      values[squares[at + 1]!]! +
      values[squares[at + 2]!]! +
      values[squares[at + 3]!]! +
      values[squares[at + 4]!]!
    );
  }

  /** Adds an amount to the value of each of a spot's squares. */
  add(spot: Spot, values: Int32Array, amount: number): void {
    const { squares } = this;
    const at = spot * SLUG_LENGTH;
    values[squares[at]!]! += amount;
    values[squares[at + 1]!]! += amount;
    values[squares[at + 2]!]! += amount;
    values[squares[at + 3]!]! += amount;
    values[squares[at + 4]!]! += amount;
  }

  /** `add`, for fractions. One method for both kinds of array would slow each. */
  warm(spot: Spot, heat: Float64Array, amount: number): void {
    const { squares } = this;
    for (let at = spot * SLUG_LENGTH, end = at + SLUG_LENGTH; at < end; at++)
      heat[squares[at]!]! += amount;
  }
}

/** A whole number for each square, all 0. */
export function perSquare({ size }: { size: number }): Int32Array {
  return new Int32Array(size * size);
}
