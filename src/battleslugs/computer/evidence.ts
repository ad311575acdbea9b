import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { type Spot, SpotTable, perSquare } from './spots.js';

/** Some of the hits, one bit each, from the oldest. */
export type HitSet = number;

/** Some of the slugs, one bit each. */
export type SlugSet = number;

/** Spots that agree with every answer, cover the same hits and suit the same slugs. */
export interface Group {
  readonly hits: HitSet;
  /** All of them, unless the shapes are open. */
  readonly slugs: SlugSet;
  readonly spots: readonly Spot[];
}

export function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size += 1;
  return size;
}

export function firstOf(set: number): number {
  return set & -set;
}

/** What the answers so far say about where one slug can lie. */
export class Evidence {
  /** Oldest first, kills included. */
  readonly hits: readonly Square[];
  readonly unfired: readonly Square[];
  readonly groups: readonly Group[];
  readonly kills: HitSet;
  readonly variant: Variant;
  readonly table: SpotTable;
  readonly #bits: Int32Array;

  constructor(history: ShotHistory) {
    const { variant } = history;
    this.variant = variant;
    this.table = SpotTable.of(variant.size);
    this.#bits = perSquare(variant);
    this.hits = history.squares.filter((square) => history.resultAt(square) !== 'miss');
    this.unfired = variant.squares.filter((square) => !history.resultAt(square));
    let kills = 0;
    for (const [at, square] of this.hits.entries()) {
      this.#bits[square.index] = 1 << at;
      if (history.resultAt(square) === 'kill') kills |= 1 << at;
    }
    this.kills = kills;
    const misses = Int32Array.from(variant.squares, (square) =>
      Number(history.resultAt(square) === 'miss'),
    );
    this.groups = this.#groupSpots(misses, this.#slugsByFamily(history));
  }

  get allHits(): HitSet {
    return (1 << this.hits.length) - 1;
  }

  get allSlugs(): SlugSet {
    return (1 << this.variant.slugCount) - 1;
  }

  squaresOf(hits: HitSet): Square[] {
    return this.hits.filter((_square, at) => hits & (1 << at));
  }

  hitsUnder(spot: Spot): HitSet {
    return this.table.sum(spot, this.#bits);
  }

  /** Whether so many hits and kills are within what these slugs could have. */
  couldHold(slugs: SlugSet, hits: HitSet): boolean {
    const kills = sizeOf(hits & this.kills);
    return kills <= sizeOf(slugs) && sizeOf(hits) <= sizeOf(slugs) * (SLUG_LENGTH - 1) + kills;
  }

  #slugsByFamily({ shapes }: ShotHistory): Int32Array {
    const slugs = new Int32Array(this.table.families.length);
    if (!shapes) return slugs.fill(this.allSlugs);
    // Sorted, so that the order of a deal makes no difference to what a seed gives.
    const families = shapes.map((shape) => this.table.familyOf(shape).id).sort((a, b) => a - b);
    for (const [at, family] of families.entries()) slugs[family]! |= 1 << at;
    return slugs;
  }

  #groupSpots(misses: Int32Array, slugsByFamily: Int32Array): Group[] {
    const { table, allSlugs } = this;
    const groups = new Map<number, Group & { spots: Spot[] }>();
    // Most spots cover no hit, and an array is quicker to ask than a map.
    const unhurt = Array.from({ length: allSlugs + 1 }, (_group, slugs) => ({
      hits: 0,
      slugs,
      spots: [] as Spot[],
    }));
    for (let spot = 0, count = table.count; spot < count; spot++) {
      const slugs = slugsByFamily[table.familyIds[spot]!]!;
      if (slugs === 0 || table.sum(spot, misses) > 0) continue;
      const hits = this.hitsUnder(spot);
      const key = hits * (allSlugs + 1) + slugs;
      const group = hits === 0 ? unhurt[slugs] : groups.get(key);
      if (group) group.spots.push(spot);
      else if (this.#couldBeOneSlug(hits)) groups.set(key, { hits, slugs, spots: [spot] });
    }
    return [...unhurt.filter(({ spots }) => spots.length > 0), ...groups.values()];
  }

  /** A slug's last hit is answered "kill", and no other is. */
  #couldBeOneSlug(hits: HitSet): boolean {
    const newest = 1 << (31 - Math.clz32(hits));
    return (hits & this.kills) === (sizeOf(hits) === SLUG_LENGTH ? newest : 0);
  }
}

/** The slugs that are left once one of them takes a spot in a group. */
export function without(slugs: SlugSet, group: Group): SlugSet {
  return slugs ^ firstOf(slugs & group.slugs);
}

/** Says how some slugs could share out some hits, if they might overlap on unfired squares. */
export class HitCover {
  readonly #evidence: Evidence;
  /** By each hit that they cover, and those that cover none by 0. */
  readonly #groups = new Map<HitSet, Group[]>([[0, []]]);
  readonly #known = new Map<number, boolean>();

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
    for (const at of evidence.hits.keys()) this.#groups.set(1 << at, []);
    for (const group of evidence.groups) {
      let rest = group.hits;
      do this.#groups.get(firstOf(rest))!.push(group);
      while ((rest ^= firstOf(rest)) !== 0);
    }
  }

  /** Whether one of the slugs can lie in this group, and the others cover the rest of the hits. */
  allows(group: Group, slugs: SlugSet, hits: HitSet): boolean {
    if ((group.hits & ~hits) !== 0 || (group.slugs & slugs) === 0) return false;
    return this.#isPossible(without(slugs, group), hits ^ group.hits);
  }

  /** Every group that the next slug can lie in. Each fleet is reached by just one run of these. */
  choices(slugs: SlugSet, hits: HitSet): Group[] {
    const suited = hits === 0 ? firstOf(slugs) : slugs;
    return this.#candidates(hits).filter(
      (group) => (group.slugs & suited) !== 0 && this.allows(group, slugs, hits),
    );
  }

  /** Kills go first: a dead slug has few ways to lie, and takes many hits with it. */
  #candidates(hits: HitSet): Group[] {
    return this.#groups.get(firstOf(hits & this.#evidence.kills || hits))!;
  }

  #isPossible(slugs: SlugSet, hits: HitSet): boolean {
    if (hits === 0) return true;
    if (!this.#evidence.couldHold(slugs, hits)) return false;
    const key = hits * (this.#evidence.allSlugs + 1) + slugs;
    let possible = this.#known.get(key);
    if (possible === undefined) {
      possible = this.#candidates(hits).some((group) => this.allows(group, slugs, hits));
      this.#known.set(key, possible);
    }
    return possible;
  }
}
