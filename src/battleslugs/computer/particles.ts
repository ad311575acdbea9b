// The storage of the particle filter: fleets (sets of placed slugs) in flat arrays, and the bit
// operations that tell whether another footprint (a slug's five squares) overlaps or touches them.
import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { Square } from '../../core/battleslugs/square.js';
import { FootprintTable, type Footprint } from './footprints.js';
import type { Prior } from './prior.js';

/**
 * A set of squares is `words` 32-bit words in a larger array, starting at the index `from`. Square
 * `s` is bit `s % 32` of word `s >> 5`. JavaScript's shifts take that remainder themselves.
 */
export class Bitboards {
  static readonly #bySize: (Bitboards | undefined)[] = [];

  readonly words: number;
  readonly #squares: Uint8Array;
  /** For each square, the set of those that touch it. */
  readonly #neighbours: Int32Array;
  /** For each footprint, the sum of its squares' x, and of their y: five times its centre. */
  readonly #xs: Uint8Array;
  readonly #ys: Uint8Array;

  private constructor(size: number) {
    const table = FootprintTable.of(size);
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
      new Uint8Array(table.count).map((_total, footprint) => table.sum(footprint, values));
    this.#xs = totals(Int32Array.from(board, ({ x }) => x));
    this.#ys = totals(Int32Array.from(board, ({ y }) => y));
  }

  static of(size: number): Bitboards {
    return (Bitboards.#bySize[size] ??= new Bitboards(size));
  }

  /** Whether a footprint has a square in the set that starts at `from`. */
  meets(footprint: Footprint, sets: Int32Array, from: number): boolean {
    let bits = 0;
    for (let at = footprint * SLUG_LENGTH, end = at + SLUG_LENGTH; at < end; at++) {
      const square = this.#squares[at]!;
      bits |= sets[from + (square >> 5)]! >> square;
    }
    return (bits & 1) !== 0;
  }

  addSquares(footprint: Footprint, sets: Int32Array, from: number): void {
    for (let at = footprint * SLUG_LENGTH, end = at + SLUG_LENGTH; at < end; at++) {
      const square = this.#squares[at]!;
      sets[from + (square >> 5)]! |= 1 << square;
    }
  }

  /** Adds the squares that touch a footprint. Its own are among them, as each touches another. */
  addSurroundings(footprint: Footprint, sets: Int32Array, from: number): void {
    for (let at = footprint * SLUG_LENGTH, end = at + SLUG_LENGTH; at < end; at++) {
      const around = this.#squares[at]! * this.words;
      for (let word = 0; word < this.words; word++) {
        sets[from + word]! |= this.#neighbours[around + word]!;
      }
    }
  }

  /** The squared distance between two footprints' centres, measured in fifths of a square. */
  gap(a: Footprint, b: Footprint): number {
    const across = this.#xs[a]! - this.#xs[b]!;
    const down = this.#ys[a]! - this.#ys[b]!;
    return across * across + down * down;
  }
}

/**
 * A layer of fleets with the same number of slugs down. Each adds one footprint to a fleet in the
 * layer before. They are kept in flat arrays, because one shot makes tens of thousands.
 */
export class Particles {
  /** The number of slugs that are down. */
  readonly depth: number;
  /** For each fleet: its node in the `CoverGraph`, the prior it is drawn from, and its weight. */
  readonly nodeIds: Int32Array;
  readonly priorIds: Uint8Array;
  readonly weights: Float64Array;
  readonly #before: Particles | undefined;
  readonly #bitboards: Bitboards;
  readonly #parents: Int32Array;
  readonly #footprints: Int32Array;
  /** For each fleet, the set of squares that later slugs may not use. */
  readonly #taken: Int32Array;
  #count = 0;
  #total = 0;

  constructor(bitboards: Bitboards, capacity: number, before?: Particles, isLast = false) {
    this.depth = before ? before.depth + 1 : 0;
    this.#before = before;
    this.#bitboards = bitboards;
    this.nodeIds = new Int32Array(capacity);
    this.priorIds = new Uint8Array(capacity);
    this.weights = new Float64Array(capacity);
    this.#parents = new Int32Array(capacity);
    this.#footprints = new Int32Array(capacity);
    this.#taken = new Int32Array(isLast ? 0 : capacity * bitboards.words);
  }

  get count(): number {
    return this.#count;
  }

  get total(): number {
    return this.#total;
  }

  add(nodeId: number, prior: number, weight: number): void {
    const fleet = this.#count++;
    this.nodeIds[fleet] = nodeId;
    this.priorIds[fleet] = prior;
    this.weights[fleet] = weight;
    this.#total += weight;
  }

  /** Adds a footprint to a fleet of the layer before, unless that fleet's slugs are in the way. */
  extend(parent: number, footprint: Footprint, nodeId: number, prior: Prior, weight: number): void {
    const before = this.#before!;
    const bitboards = this.#bitboards;
    const { words } = bitboards;
    if (bitboards.meets(footprint, before.#taken, parent * words)) return;
    const { mayTouch, pairWeights } = prior.spacing;
    const fleet = this.#count;
    const taken = this.#taken;
    if (taken.length > 0) {
      for (let word = 0; word < words; word++) {
        taken[fleet * words + word] = before.#taken[parent * words + word]!;
      }
      if (mayTouch) bitboards.addSquares(footprint, taken, fleet * words);
      else bitboards.addSurroundings(footprint, taken, fleet * words);
    }
    this.#parents[fleet] = parent;
    this.#footprints[fleet] = footprint;
    const pairWeight = pairWeights ? before.#pairWeight(parent, footprint, pairWeights) : 1;
    this.add(
      nodeId,
      before.priorIds[parent]!,
      (weight * pairWeight) / prior.normalisers[before.depth]!,
    );
  }

  /** Adds each fleet's weight to all its squares. It overwrites the earlier layers' weights. */
  addCoverage(table: FootprintTable, coverage: Float64Array): void {
    const before = this.#before;
    if (!before) return;
    before.weights.fill(0);
    for (let fleet = 0; fleet < this.#count; fleet++) {
      const weight = this.weights[fleet]!;
      table.add(this.#footprints[fleet]!, coverage, weight);
      before.weights[this.#parents[fleet]!]! += weight;
    }
    before.addCoverage(table, coverage);
  }

  #pairWeight(fleet: number, footprint: Footprint, pairWeights: Float64Array): number {
    const before = this.#before;
    if (!before) return 1;
    const pairWeight = pairWeights[this.#bitboards.gap(footprint, this.#footprints[fleet]!)]!;
    return pairWeight * before.#pairWeight(this.#parents[fleet]!, footprint, pairWeights);
  }
}
