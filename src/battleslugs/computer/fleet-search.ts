import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { Square } from '../../core/battleslugs/square.js';
import { sizeOf, type Evidence, type HitSet } from './evidence.js';
import { perSquare, type Spot, type SpotTable } from './spots.js';

/** Says whether so many slugs could share out some hits, if they might overlap elsewhere. */
export class HitCover {
  readonly #kills: HitSet;
  /** What one slug can cover, by the lowest bit. */
  readonly #shares = new Map<HitSet, HitSet[]>();
  readonly #known: Map<HitSet, boolean>[] = [];

  constructor(evidence: Evidence) {
    this.#kills = evidence.kills;
    for (const at of evidence.hits.keys()) this.#shares.set(1 << at, []);
    for (const share of evidence.spotsByHits.keys()) this.#shares.get(share & -share)?.push(share);
  }

  isPossible(hits: HitSet, slugs: number): boolean {
    if (hits === 0) return true;
    const kills = sizeOf(hits & this.#kills);
    if (kills > slugs || sizeOf(hits) > slugs * (SLUG_LENGTH - 1) + kills) return false;
    const known = (this.#known[slugs] ??= new Map());
    let possible = known.get(hits);
    if (possible === undefined) {
      possible = this.#shares
        .get(hits & -hits)!
        .some((share) => (share & ~hits) === 0 && this.isPossible(hits ^ share, slugs - 1));
      known.set(hits, possible);
    }
    return possible;
  }
}

/** The spots still open, by the hits that they cover. */
type Options = readonly (readonly [HitSet, readonly Spot[]])[];

const FIRST_PATIENCE = 20;

/** Five spots that give every answer. The search is complete: if it finds none, there is none. */
export function findFleet(evidence: Evidence): Spot[] {
  const search = new FleetSearch(evidence);
  const fleet = search.firstFit() ?? search.exhaust();
  if (!fleet) throw new ImpossibleHistoryError('No board could give these answers.');
  return fleet;
}

/** The most slugs that some squares could hold, going by the size of each connected patch. */
function roomIn(squares: readonly Square[]): number {
  const unseen = new Set(squares);
  let room = 0;
  for (const start of unseen) {
    unseen.delete(start);
    const patch = [start];
    for (const square of patch) {
      for (const next of square.neighbours) if (unseen.delete(next)) patch.push(next);
    }
    room += Math.floor(patch.length / SLUG_LENGTH);
  }
  return room;
}

class FleetSearch {
  readonly #table: SpotTable;
  readonly #evidence: Evidence;
  readonly #cover: HitCover;
  readonly #options: Options;
  readonly #deadEnds = new Set<string>();
  readonly #failures: Int32Array;
  #patience = 0;

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
    this.#table = evidence.table;
    this.#failures = perSquare(evidence.table);
    this.#cover = new HitCover(evidence);
    this.#options = [...evidence.spotsByHits].sort(([a], [b]) => sizeOf(b) - sizeOf(a));
  }

  /** Takes nothing back, which is quick and nearly always enough. */
  firstFit(): Spot[] | undefined {
    const fleet: Spot[] = [];
    const taken = perSquare(this.#table);
    let hits = this.#evidence.allHits;
    for (const [share, spots] of this.#options) {
      for (const spot of spots) {
        const slugs = this.#evidence.variant.slugCount - fleet.length;
        if ((share & ~hits) !== 0 || !this.#cover.isPossible(hits ^ share, slugs - 1)) break;
        if (this.#table.sum(spot, taken) > 0) continue;
        if (fleet.push(spot) === this.#evidence.variant.slugCount) return fleet;
        this.#table.add(spot, taken, 1);
        hits ^= share;
      }
    }
    return undefined;
  }

  /**
   * Starts again whenever patience runs out, with the squares that failed most going first.
   * Otherwise one knot would be tried anew for every way to lay the slugs that are far from it.
   */
  exhaust(): Spot[] | undefined {
    for (let patience = FIRST_PATIENCE; ; patience *= 2) {
      this.#patience = patience;
      const fleet = this.#lay(
        this.#evidence.variant.slugCount,
        this.#evidence.allHits,
        this.#options,
      );
      if (fleet || this.#patience > 0) return fleet;
    }
  }

  /** Lays so many slugs that together cover exactly these hits. */
  #lay(slugs: number, hits: HitSet, open: Options): Spot[] | undefined {
    if (slugs === 0) return [];
    this.#patience -= 1;
    const options = open.filter(([share]) => this.#cover.isPossible(hits ^ share, slugs - 1));
    const counts = perSquare(this.#table);
    for (const [, spots] of options) for (const spot of spots) this.#table.add(spot, counts, 1);
    const usable = this.#evidence.variant.squares.filter((square) => counts[square.index]! > 0);
    const position = `${slugs} ${hits} ${usable.map((square) => square.name).join('')}`;
    if (this.#deadEnds.has(position) || roomIn(usable) < slugs) return undefined;

    const freedom = ({ index }: Square): number => counts[index]! / (1 + this.#failures[index]!);
    const tightest = (hits === 0 ? usable : this.#evidence.squaresOf(hits)).reduce((a, b) =>
      freedom(b) < freedom(a) ? b : a,
    );
    const fleet = this.#settle(tightest, slugs, hits, options);
    if (fleet) return fleet;
    this.#failures[tightest.index]! += 1;
    if (this.#patience > 0) this.#deadEnds.add(position);
    return undefined;
  }

  /** Tries each spot on a square and then, unless it is a hit, leaving the square empty. */
  #settle(square: Square, slugs: number, hits: HitSet, options: Options): Spot[] | undefined {
    const marked = perSquare(this.#table).fill(1, square.index, square.index + 1);
    for (const [share, spots] of options) {
      for (const spot of spots) {
        if (this.#table.sum(spot, marked) === 0) continue;
        const taken = perSquare(this.#table);
        this.#table.add(spot, taken, 1);
        const rest = this.#lay(slugs - 1, hits ^ share, this.#avoiding(taken, options));
        if (rest) return [spot, ...rest];
        if (this.#patience <= 0) return undefined;
      }
    }
    return hits === 0 ? this.#lay(slugs, hits, this.#avoiding(marked, options)) : undefined;
  }

  #avoiding(taken: Int32Array, options: Options): Options {
    const table = this.#table;
    return options
      .map(
        ([share, spots]) => [share, spots.filter((spot) => table.sum(spot, taken) === 0)] as const,
      )
      .filter(([, spots]) => spots.length > 0);
  }
}
