// A table of every footprint: a set of squares that one slug can cover. Sampling draws footprints
// by number, so a change to their order would change the computer's shots for a given seed.
import { SLUG_LENGTH, STEPS, type Shape } from '../../core/battleslugs/shape.js';
import type { Point } from '../../core/point.js';

/** A set of squares that one slug can cover, as its number in `FootprintTable`. */
export type Footprint = number;

/** The shapes whose outlines are quarter turns of each other. No answer can tell them apart. */
export interface ShapeFamily {
  readonly id: number;
  readonly footprints: Footprint[];
  shapeCount: number;
}

// Shapes are walked as plain numbers, because making every `Shape` is too slow while a key waits.
// A cell is `y * SIDE + x` on a grid that has the head in its middle and room for any shape.
const SIDE = 2 * SLUG_LENGTH - 1;
const HEAD = (SIDE * SIDE - 1) / 2;

/** The cells under a shape, as bits of a 5×5 box, when it is pushed into the top left corner. */
type Outline = number;

function offsetOf({ x, y }: Point): number {
  return y * SIDE + x;
}

function rowOf(cell: number): number {
  return Math.floor(cell / SIDE);
}

function outlineOf(cells: readonly number[]): Outline {
  const top = rowOf(Math.min(...cells));
  let left = SIDE;
  for (let at = 0; at < SLUG_LENGTH; at++) left = Math.min(left, cells[at]! % SIDE);
  let outline = 0;
  for (let at = 0; at < SLUG_LENGTH; at++) {
    outline |= 1 << ((rowOf(cells[at]!) - top) * SLUG_LENGTH + (cells[at]! % SIDE) - left);
  }
  return outline;
}

/** Each outline, with the cells of one shape that has it and the number of shapes that do. */
function everyOutline(): Map<Outline, { cells: number[]; shapeCount: number }> {
  const found: ReturnType<typeof everyOutline> = new Map();
  const steps = Object.values(STEPS).map(offsetOf);
  const cells = [HEAD];
  const walkOn = (step: number): void => {
    const next = cells.at(-1)! + step;
    if (cells.includes(next)) return;
    cells.push(next);
    if (cells.length < SLUG_LENGTH) steps.forEach(walkOn);
    else {
      const outline = outlineOf(cells);
      const known = found.get(outline);
      if (known) known.shapeCount += 1;
      else found.set(outline, { cells: cells.slice(), shapeCount: 1 });
    }
    cells.pop();
  };
  steps.forEach(walkOn);
  return found;
}

/** Every footprint on one size of board, in flat arrays because each shot reads up to 48,452. */
export class FootprintTable {
  static readonly #bySize: (FootprintTable | undefined)[] = [];

  readonly size: number;
  /** Footprint `f` has the five square indexes from `f * SLUG_LENGTH` on. */
  readonly squares: Uint8Array;
  /** For each footprint, its place in `families`. */
  readonly familyIds: Uint8Array;
  readonly families: ShapeFamily[] = [];
  readonly #familyByOutline = new Map<Outline, ShapeFamily>();
  #count = 0;

  private constructor(size: number) {
    const outlines = everyOutline();
    this.size = size;
    this.familyIds = new Uint8Array(outlines.size * size * size);
    this.squares = new Uint8Array(this.familyIds.length * SLUG_LENGTH);
    outlines.forEach(({ cells, shapeCount }, outline) => {
      const family = this.#familyByOutline.get(outline) ?? this.#addFamily(cells);
      family.shapeCount += shapeCount;
      this.#addFootprints(outline, family);
    });
  }

  /** The table is built on first use, so that starting the program does not wait for it. */
  static of(size: number): FootprintTable {
    return (FootprintTable.#bySize[size] ??= new FootprintTable(size));
  }

  /** The number of footprints. The flat arrays have unused room beyond that many. */
  get count(): number {
    return this.#count;
  }

  familyOf(shape: Shape): ShapeFamily {
    return this.#familyByOutline.get(
      outlineOf(shape.offsets.map((offset) => HEAD + offsetOf(offset))),
    )!;
  }

  /** Given a value for each square of the board, adds up those of a footprint's squares. */
  sum(footprint: Footprint, values: Int32Array): number {
    const { squares } = this;
    const at = footprint * SLUG_LENGTH;
    return (
      values[squares[at]!]! +
      values[squares[at + 1]!]! +
      values[squares[at + 2]!]! +
      values[squares[at + 3]!]! +
      values[squares[at + 4]!]!
    );
  }

  /** Given a value for each square of the board, multiplies those of a footprint's squares. */
  product(footprint: Footprint, values: Float64Array): number {
    const { squares } = this;
    const at = footprint * SLUG_LENGTH;
    return (
      values[squares[at]!]! *
      values[squares[at + 1]!]! *
      values[squares[at + 2]!]! *
      values[squares[at + 3]!]! *
      values[squares[at + 4]!]!
    );
  }

  /** Adds an amount to the value of each of a footprint's squares. */
  add(footprint: Footprint, values: Int32Array | Float64Array, amount: number): void {
    const { squares } = this;
    const at = footprint * SLUG_LENGTH;
    values[squares[at]!]! += amount;
    values[squares[at + 1]!]! += amount;
    values[squares[at + 2]!]! += amount;
    values[squares[at + 3]!]! += amount;
    values[squares[at + 4]!]! += amount;
  }

  #addFamily(cells: readonly number[]): ShapeFamily {
    const family = { id: this.families.length, footprints: [], shapeCount: 0 };
    this.families.push(family);
    for (let turn = 0, turned = cells; turn < 4; turn++) {
      this.#familyByOutline.set(outlineOf(turned), family);
      turned = turned.map((cell) => (cell % SIDE) * SIDE + SIDE - 1 - rowOf(cell));
    }
    return family;
  }

  /** Slides an outline over the board, row by row. */
  #addFootprints(outline: Outline, { id, footprints }: ShapeFamily): void {
    const { size, squares } = this;
    const corner: number[] = [];
    let right = 0;
    for (let bit = 0; outline >> bit > 0; bit++) {
      if (((outline >> bit) & 1) === 0) continue;
      corner.push(Math.floor(bit / SLUG_LENGTH) * size + (bit % SLUG_LENGTH));
      right = Math.max(right, bit % SLUG_LENGTH);
    }
    let count = this.#count;
    for (let shift = 0, end = size * size - corner.at(-1)!; shift < end; shift++) {
      if ((shift % size) + right >= size) continue;
      for (let at = 0; at < SLUG_LENGTH; at++)
        squares[count * SLUG_LENGTH + at] = corner[at]! + shift;
      footprints.push(count++);
    }
    this.familyIds.fill(id, this.#count, count);
    this.#count = count;
  }
}

/** A new array with a zero for each square of the board. */
export function perSquare({ size }: { size: number }): Int32Array {
  return new Int32Array(size * size);
}
