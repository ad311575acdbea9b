import { SLUG_LENGTH, STEPS, type Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Point } from '../../core/point.js';

/** Some of the hits, one bit each, with the oldest as bit 0. */
export type HitSet = number;
/** Some of the slugs, one bit each, in the order of the deal. */
export type SlugSet = number;
/** A square's number on a board with a margin, so that no slug can reach round an edge. */
export type Cell = number;
/** The cells under a slug, as offsets from the first of them. */
export type Outline = readonly number[];

/** Slugs that no answer can tell apart, and the outlines that they can have. */
export interface Twins {
  readonly slugs: SlugSet;
  readonly outlines: readonly Outline[];
}

/** Hits that could be all the hits on one slug. */
export interface Share {
  readonly hits: HitSet;
  readonly slugs: SlugSet;
  readonly isDead: boolean;
  /** Each way that the slug can lie on them. */
  readonly spots: { readonly first: Cell; readonly outline: Outline }[];
}

const MARGIN = SLUG_LENGTH - 1;
/** Every bit, so that it survives being joined with hits. */
const BLOCKED = -1;

export function sizeOf(bits: number): number {
  let size = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) size += 1;
  return size;
}

/** The different outlines among some walks, in an order that depends only on the outlines. */
function outlinesOf(walks: readonly number[][]): Outline[] {
  const found = new Map<string, Outline>();
  for (const walk of walks) {
    const first = Math.min(...walk);
    const outline = walk.map((cell) => cell - first).sort((a, b) => a - b);
    found.set(outline.join(), outline);
  }
  return [...found.keys()].sort().map((key) => found.get(key)!);
}

/** Plain numbers, as `Shape.all` is too slow to call while a key waits. */
function everyOutline(steps: readonly number[]): Outline[] {
  let walks = [[0]];
  while (walks[0]!.length < SLUG_LENGTH) {
    const longer: number[][] = [];
    for (const walk of walks) {
      for (const step of steps) {
        const next = walk.at(-1)! + step;
        if (!walk.includes(next)) longer.push([...walk, next]);
      }
    }
    walks = longer;
  }
  // Each outline is also walked backward.
  return outlinesOf(walks.filter((walk) => walk.at(-1)! > 0));
}

/** What the answers say about each slug taken alone. */
export class Clues {
  static readonly #hiddenOutlines = new Map<number, Outline[]>();

  /** Oldest first, kills included. */
  readonly hits: readonly Square[];
  readonly kills: HitSet;
  readonly unfired: ReadonlySet<Cell>;
  /** From a cell to its neighbours. */
  readonly steps: readonly number[];
  readonly twins: readonly Twins[];
  /** For each hit, the shares that hold it, largest first. */
  readonly shares: readonly (readonly Share[])[];
  readonly #width: number;

  constructor(history: ShotHistory) {
    const { size, squares, slugCount } = history.variant;
    this.#width = size + MARGIN;
    this.hits = history.squares.filter((square) => history.resultAt(square) !== 'miss');
    this.kills = this.hits.reduce(
      (kills, square, at) => kills | (Number(history.resultAt(square) === 'kill') << at),
      0,
    );
    this.unfired = new Set(
      squares.filter((square) => !history.resultAt(square)).map((square) => this.#cellOf(square)),
    );
    this.steps = Object.values(STEPS).map((step) => this.#offsetOf(step));
    this.twins = history.shapes ? this.#twinsIn(history.shapes) : [this.#anyShape(slugCount)];
    const shares = this.#findShares().sort((a, b) => sizeOf(b.hits) - sizeOf(a.hits));
    this.shares = this.hits.map((_square, at) => shares.filter(({ hits }) => hits & (1 << at)));
  }

  get cellCount(): number {
    return (this.#width + MARGIN + 1) * this.#width;
  }

  #offsetOf({ x, y }: Point): number {
    return y * this.#width + x;
  }

  #cellOf(square: Square): Cell {
    return this.#offsetOf(square) + MARGIN * (this.#width + 1);
  }

  #anyShape(slugCount: number): Twins {
    const outlines = Clues.#hiddenOutlines.get(this.#width) ?? everyOutline(this.steps);
    Clues.#hiddenOutlines.set(this.#width, outlines);
    return { slugs: (1 << slugCount) - 1, outlines };
  }

  #twinsIn(shapes: readonly Shape[]): Twins[] {
    const found = new Map<string, Twins>();
    for (const [at, shape] of shapes.entries()) {
      const outlines = outlinesOf(
        shape.rotations().map(({ offsets }) => offsets.map((offset) => this.#offsetOf(offset))),
      );
      const key = outlines.join();
      found.set(key, { slugs: (found.get(key)?.slugs ?? 0) | (1 << at), outlines });
    }
    return [...found.values()];
  }

  /** Takes the hits in order, so that each share is found once, at its newest hit. */
  #findShares(): Share[] {
    const board = new Int32Array(this.cellCount).fill(BLOCKED);
    for (const cell of this.unfired) board[cell] = 0;
    return this.hits.flatMap((square, at) => {
      const anchor = this.#cellOf(square);
      const isDead = (this.kills & (1 << at)) !== 0;
      board[anchor] = 1 << at;
      const shares = this.twins.flatMap((twins) => sharesAt(board, anchor, twins, isDead));
      if (isDead) board[anchor] = BLOCKED;
      return shares;
    });
  }
}

/** A slug's last hit is answered "kill", and no other is. */
function sharesAt(board: Int32Array, anchor: Cell, twins: Twins, isDead: boolean): Share[] {
  const found = new Map<HitSet, Share>();
  for (const outline of twins.outlines) {
    for (const offset of outline) {
      const first = anchor - offset;
      let hits = 0;
      for (let at = 0; at < SLUG_LENGTH && hits >= 0; at++) hits |= board[first + outline[at]!]!;
      if (hits < 0 || isDead !== (sizeOf(hits) === SLUG_LENGTH)) continue;
      let share = found.get(hits);
      if (!share) found.set(hits, (share = { hits, slugs: twins.slugs, isDead, spots: [] }));
      share.spots.push({ first, outline });
    }
  }
  return [...found.values()];
}
