import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { Square } from '../../core/battleslugs/square.js';
import { SpotTable, type Spot } from './spots.js';
import type { Theory } from './theory.js';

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

/**
 * Many part-laid fleets with the same number of slugs down. Each adds one spot to a fleet in the
 * layer before. Flat arrays, because one shot makes tens of thousands.
 */
export class Particles {
  /** The slugs down. */
  readonly depth: number;
  /** For each fleet: its stage's id, its theory's number, and how much chance it stands for. */
  readonly stages: Int32Array;
  readonly theories: Uint8Array;
  readonly masses: Float64Array;
  readonly #before: Particles | undefined;
  readonly #footprints: Footprints;
  readonly #parents: Int32Array;
  readonly #spots: Int32Array;
  /** For each fleet, the set of squares that it denies to later slugs. */
  readonly #taken: Int32Array;
  #count = 0;
  #mass = 0;

  constructor(footprints: Footprints, capacity: number, before?: Particles, isLast = false) {
    this.depth = before ? before.depth + 1 : 0;
    this.#before = before;
    this.#footprints = footprints;
    this.stages = new Int32Array(capacity);
    this.theories = new Uint8Array(capacity);
    this.masses = new Float64Array(capacity);
    this.#parents = new Int32Array(capacity);
    this.#spots = new Int32Array(capacity);
    this.#taken = new Int32Array(isLast ? 0 : capacity * footprints.words);
  }

  get count(): number {
    return this.#count;
  }

  get mass(): number {
    return this.#mass;
  }

  add(stage: number, theory: number, mass: number): void {
    const fleet = this.#count++;
    this.stages[fleet] = stage;
    this.theories[fleet] = theory;
    this.masses[fleet] = mass;
    this.#mass += mass;
  }

  /** Adds a spot to a fleet of the layer before, unless that fleet's slugs are in the way. */
  extend(parent: number, spot: Spot, stage: number, theory: Theory, mass: number): void {
    const before = this.#before!;
    const footprints = this.#footprints;
    const { words } = footprints;
    if (footprints.meets(spot, before.#taken, parent * words)) return;
    const { mayTouch, likings } = theory.spacing;
    const fleet = this.#count;
    const taken = this.#taken;
    if (taken.length > 0) {
      for (let word = 0; word < words; word++) {
        taken[fleet * words + word] = before.#taken[parent * words + word]!;
      }
      if (mayTouch) footprints.addSquares(spot, taken, fleet * words);
      else footprints.addSurroundings(spot, taken, fleet * words);
    }
    this.#parents[fleet] = parent;
    this.#spots[fleet] = spot;
    const liking = likings ? before.#liking(parent, spot, likings) : 1;
    this.add(stage, before.theories[parent]!, (mass * liking) / theory.room[before.depth]!);
  }

  /** Adds each fleet's mass to all its squares. This overwrites the masses of the layers before. */
  warm(table: SpotTable, heat: Float64Array): void {
    const before = this.#before;
    if (!before) return;
    before.masses.fill(0);
    for (let fleet = 0; fleet < this.#count; fleet++) {
      const mass = this.masses[fleet]!;
      table.add(this.#spots[fleet]!, heat, mass);
      before.masses[this.#parents[fleet]!]! += mass;
    }
    before.warm(table, heat);
  }

  #liking(fleet: number, spot: Spot, likings: Float64Array): number {
    const before = this.#before;
    if (!before) return 1;
    const liking = likings[this.#footprints.gap(spot, this.#spots[fleet]!)]!;
    return liking * before.#liking(this.#parents[fleet]!, spot, likings);
  }
}
