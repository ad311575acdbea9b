// Finds a fleet (five squares for each slug) that gives every answer so far. A greedy pass goes
// first, and then a complete backtracking search with restarts, so failure proves that none exists.
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { Square } from '../../core/battleslugs/square.js';
import {
  sizeOf,
  without,
  type Evidence,
  type FootprintGroup,
  type HitSet,
  type SlugSet,
} from './evidence.js';
import { perSquare, type Footprint, type FootprintTable } from './footprints.js';
import { HitCover, StepLimit } from './hit-cover.js';

type Groups = readonly FootprintGroup[];

/** The nodes that the search may visit before its first restart. Each restart doubles this. */
const FIRST_RESTART = 20;

export function findFleet(evidence: Evidence): Footprint[] {
  const fleet = new FleetSearch(evidence).find();
  if (!fleet) throw new ImpossibleHistoryError('No board could give these answers.');
  return fleet;
}

/** Groups that cover more hits are tried first, since they leave less to explain. */
export function largestFirst(groups: Groups): Groups {
  return groups.toSorted((a, b) => sizeOf(b.hits) - sizeOf(a.hits));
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

export class FleetSearch {
  readonly #table: FootprintTable;
  readonly #evidence: Evidence;
  readonly #cover: HitCover;
  readonly #options: Groups;
  readonly #limit: StepLimit;
  readonly #deadEnds = new Set<string>();
  /** For each square, how often the search has branched on it and found nothing. */
  readonly #failures: Int32Array;
  #nodesLeft = 0;

  /** Only the footprints in `groups` are used. Beyond `limit`, `find` throws `OutOfStepsError`. */
  constructor(evidence: Evidence, groups = evidence.groups, limit = new StepLimit()) {
    this.#evidence = evidence;
    this.#limit = limit;
    this.#table = evidence.table;
    this.#failures = perSquare(evidence.table);
    this.#options = largestFirst(groups);
    this.#cover = new HitCover(evidence, this.#options, limit);
  }

  find(): Footprint[] | undefined {
    if (!this.#cover.isPossible(this.#evidence.allSlugs, this.#evidence.allHits)) return undefined;
    return this.#firstFit() ?? this.#backtrack();
  }

  /** The greedy pass never backtracks, which is quick and nearly always enough. */
  #firstFit(): Footprint[] | undefined {
    const fleet: Footprint[] = [];
    const taken = perSquare(this.#table);
    let { allSlugs: slugs, allHits: hits } = this.#evidence;
    for (const group of this.#options) {
      for (const footprint of group.footprints) {
        if (!this.#cover.allows(group, slugs, hits)) break;
        if (this.#table.sum(footprint, taken) > 0) continue;
        fleet.push(footprint);
        slugs = without(slugs, group);
        if (slugs === 0) return fleet;
        this.#table.add(footprint, taken, 1);
        hits ^= group.hits;
      }
    }
    return undefined;
  }

  /**
   * Each restart branches first on the squares that have failed most. Otherwise one cramped corner
   * would be searched again for every way to lay the slugs that are far from it.
   */
  #backtrack(): Footprint[] | undefined {
    for (let nodes = FIRST_RESTART; ; nodes *= 2) {
      this.#nodesLeft = nodes;
      const fleet = this.#lay(this.#evidence.allSlugs, this.#evidence.allHits, this.#options);
      if (fleet || this.#nodesLeft > 0) return fleet;
    }
  }

  /** Lays these slugs so that together they cover exactly these hits. */
  #lay(slugs: SlugSet, hits: HitSet, open: Groups): Footprint[] | undefined {
    if (slugs === 0) return [];
    this.#nodesLeft -= 1;
    const options = open.filter((group) => this.#cover.allows(group, slugs, hits));
    if (options.reduce((rest, group) => rest & ~group.slugs, slugs) !== 0) return undefined;
    const counts = perSquare(this.#table);
    for (const { footprints } of options)
      for (const footprint of footprints) this.#table.add(footprint, counts, 1);
    const usable = this.#evidence.variant.squares.filter((square) => counts[square.index]! > 0);
    const position = `${slugs} ${hits} ${usable.map((square) => square.name).join('')}`;
    if (this.#deadEnds.has(position) || roomIn(usable) < sizeOf(slugs)) return undefined;

    const freedom = ({ index }: Square): number => counts[index]! / (1 + this.#failures[index]!);
    const tightest = (hits === 0 ? usable : this.#evidence.squaresOf(hits)).reduce((a, b) =>
      freedom(b) < freedom(a) ? b : a,
    );
    const fleet = this.#branchOn(tightest, slugs, hits, options);
    if (fleet) return fleet;
    this.#failures[tightest.index]! += 1;
    if (this.#nodesLeft > 0) this.#deadEnds.add(position);
    return undefined;
  }

  /** Tries each footprint on a square and then, unless it is a hit, leaving the square empty. */
  #branchOn(
    square: Square,
    slugs: SlugSet,
    hits: HitSet,
    options: Groups,
  ): Footprint[] | undefined {
    const marked = perSquare(this.#table).fill(1, square.index, square.index + 1);
    for (const group of options) {
      for (const footprint of group.footprints) {
        if (this.#table.sum(footprint, marked) === 0) continue;
        const taken = perSquare(this.#table);
        this.#table.add(footprint, taken, 1);
        const open = this.#avoiding(taken, options);
        const rest = this.#lay(without(slugs, group), hits ^ group.hits, open);
        if (rest) return [footprint, ...rest];
        if (this.#nodesLeft <= 0) return undefined;
      }
    }
    return hits === 0 ? this.#lay(slugs, hits, this.#avoiding(marked, options)) : undefined;
  }

  #avoiding(taken: Int32Array, options: Groups): Groups {
    for (const { footprints } of options) this.#limit.spend(footprints.length);
    const isClear = (footprint: Footprint): boolean => this.#table.sum(footprint, taken) === 0;
    return options
      .map((group) => ({ ...group, footprints: group.footprints.filter(isClear) }))
      .filter(({ footprints }) => footprints.length > 0);
  }
}
