import { Shape, SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { Square } from '../../core/battleslugs/square.js';

/** A set of squares that a slug can lie on, as its number in `SpotTable`. */
export type Spot = number;

/** Shapes that cover the same squares answer shots alike, so they count as one outline. */
interface Outline {
  readonly shape: Shape;
  /** Square indexes, when pushed into the top left corner. */
  readonly corner: readonly number[];
  shapes: number;
}

/** The outlines that are quarter turns of each other, and so all that a dealt shape can become. */
interface Family {
  readonly id: number;
  readonly spots: Spot[];
  shapes: number;
}

function cornerOf({ offsets, bounds }: Shape, size: number): number[] {
  const { x: left, y: top } = bounds.min;
  return offsets.map(({ x, y }) => (y - top) * size + x - left).sort((a, b) => a - b);
}

function outlines(size: number): Outline[] {
  const found = new Map<string, Outline>();
  for (const shape of Shape.all()) {
    const corner = cornerOf(shape, size);
    const outline = found.get(corner.join()) ?? { shape, corner, shapes: 0 };
    outline.shapes += 1;
    found.set(corner.join(), outline);
  }
  return [...found.values()];
}

/** Every spot on one size of board. Flat arrays, because each shot reads up to 48,452 of them. */
export class SpotTable {
  static readonly #bySize: (SpotTable | undefined)[] = [];

  readonly size: number;
  /** Spot `s` has the square indexes from `s * SLUG_LENGTH` on. */
  readonly squares: Uint8Array;
  /** For each spot, its place in `families`. */
  readonly familyIds: Uint8Array;
  readonly families: readonly Family[];
  readonly #familyByCorner = new Map<string, Family>();

  private constructor(size: number) {
    this.size = size;
    const squares: number[] = [];
    const familyIds: number[] = [];
    const families: Family[] = [];
    for (const { shape, corner, shapes } of outlines(size)) {
      let family = this.#familyByCorner.get(corner.join());
      if (!family) {
        families.push((family = { id: families.length, shapes: 0, spots: [] }));
        for (const turned of shape.rotations()) {
          this.#familyByCorner.set(cornerOf(turned, size).join(), family);
        }
      }
      family.shapes += shapes;
      const { width, height } = shape.bounds;
      for (const { x, y, index } of Square.all(size)) {
        if (x + width > size || y + height > size) continue;
        for (const square of corner) squares.push(square + index);
        family.spots.push(familyIds.length);
        familyIds.push(family.id);
      }
    }
    this.squares = Uint8Array.from(squares);
    this.familyIds = Uint8Array.from(familyIds);
    this.families = families;
  }

  /** Built on first use, so that a game without the computer never pays for it. */
  static of(size: number): SpotTable {
    return (SpotTable.#bySize[size] ??= new SpotTable(size));
  }

  get count(): number {
    return this.familyIds.length;
  }

  familyOf(shape: Shape): Family {
    return this.#familyByCorner.get(cornerOf(shape, this.size).join())!;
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

  /** Likewise, the product. */
  product(spot: Spot, values: Float64Array): number {
    const { squares } = this;
    const at = spot * SLUG_LENGTH;
    return (
      values[squares[at]!]! *
      values[squares[at + 1]!]! *
      values[squares[at + 2]!]! *
      values[squares[at + 3]!]! *
      values[squares[at + 4]!]!
    );
  }

  /** Adds an amount to the value of each of a spot's squares. */
  add(spot: Spot, values: Int32Array | Float64Array, amount: number): void {
    const { squares } = this;
    const at = spot * SLUG_LENGTH;
    values[squares[at]!]! += amount;
    values[squares[at + 1]!]! += amount;
    values[squares[at + 2]!]! += amount;
    values[squares[at + 3]!]! += amount;
    values[squares[at + 4]!]! += amount;
  }
}

/** A whole number for each square, all 0. */
export function perSquare({ size }: { size: number }): Int32Array {
  return new Int32Array(size * size);
}
