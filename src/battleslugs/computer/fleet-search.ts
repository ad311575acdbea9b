import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { Square } from '../../core/battleslugs/square.js';
import {
  HitCover,
  sizeOf,
  without,
  type Evidence,
  type Group,
  type HitSet,
  type SlugSet,
} from './evidence.js';
import { perSquare, type Spot, type SpotTable } from './spots.js';

/** The spots still open. */
type Options = readonly Group[];

const FIRST_PATIENCE = 20;

/** A spot for each slug that gives every answer. If the search finds none, there is none. */
export function findFleet(evidence: Evidence): Spot[] {
  const fleet = new FleetSearch(evidence).find();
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
    this.#options = evidence.groups.toSorted((a, b) => sizeOf(b.hits) - sizeOf(a.hits));
  }

  find(): Spot[] | undefined {
    return this.#firstFit() ?? this.#exhaust();
  }

  /** Takes nothing back, which is quick and nearly always enough. */
  #firstFit(): Spot[] | undefined {
    const fleet: Spot[] = [];
    const taken = perSquare(this.#table);
    let { allSlugs: slugs, allHits: hits } = this.#evidence;
    for (const group of this.#options) {
      for (const spot of group.spots) {
        if (!this.#cover.allows(group, slugs, hits)) break;
        if (this.#table.sum(spot, taken) > 0) continue;
        fleet.push(spot);
        slugs = without(slugs, group);
        if (slugs === 0) return fleet;
        this.#table.add(spot, taken, 1);
        hits ^= group.hits;
      }
    }
    return undefined;
  }

  /**
   * Starts again whenever patience runs out, with the squares that failed most going first.
   * Otherwise one knot would be tried anew for every way to lay the slugs that are far from it.
   */
  #exhaust(): Spot[] | undefined {
    for (let patience = FIRST_PATIENCE; ; patience *= 2) {
      this.#patience = patience;
      const fleet = this.#lay(this.#evidence.allSlugs, this.#evidence.allHits, this.#options);
      if (fleet || this.#patience > 0) return fleet;
    }
  }

  /** Lays these slugs so that together they cover exactly these hits. */
  #lay(slugs: SlugSet, hits: HitSet, open: Options): Spot[] | undefined {
    if (slugs === 0) return [];
    this.#patience -= 1;
    const options = open.filter((group) => this.#cover.allows(group, slugs, hits));
    if (options.reduce((rest, group) => rest & ~group.slugs, slugs) !== 0) return undefined;
    const counts = perSquare(this.#table);
    for (const { spots } of options) for (const spot of spots) this.#table.add(spot, counts, 1);
    const usable = this.#evidence.variant.squares.filter((square) => counts[square.index]! > 0);
    const position = `${slugs} ${hits} ${usable.map((square) => square.name).join('')}`;
    if (this.#deadEnds.has(position) || roomIn(usable) < sizeOf(slugs)) return undefined;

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
  #settle(square: Square, slugs: SlugSet, hits: HitSet, options: Options): Spot[] | undefined {
    const marked = perSquare(this.#table).fill(1, square.index, square.index + 1);
    for (const group of options) {
      for (const spot of group.spots) {
        if (this.#table.sum(spot, marked) === 0) continue;
        const taken = perSquare(this.#table);
        this.#table.add(spot, taken, 1);
        const open = this.#avoiding(taken, options);
        const rest = this.#lay(without(slugs, group), hits ^ group.hits, open);
        if (rest) return [spot, ...rest];
        if (this.#patience <= 0) return undefined;
      }
    }
    return hits === 0 ? this.#lay(slugs, hits, this.#avoiding(marked, options)) : undefined;
  }

  #avoiding(taken: Int32Array, options: Options): Options {
    const isClear = (spot: Spot): boolean => this.#table.sum(spot, taken) === 0;
    return options
      .map((group) => ({ ...group, spots: group.spots.filter(isClear) }))
      .filter(({ spots }) => spots.length > 0);
  }
}
