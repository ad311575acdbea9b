// Turns one player's shots and answers into the footprints (sets of five squares) that one slug
// could still lie on. They are grouped by the hits that they cover, so that searches take few
// steps.
import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { FootprintTable, perSquare, type Footprint } from './footprints.js';

/** A set of hits, one bit each, with the oldest as bit 0. */
export type HitSet = number;

/** A set of slugs, one bit each. */
export type SlugSet = number;

/** Footprints that agree with every answer, cover the same hits and suit the same slugs. */
export interface FootprintGroup {
  readonly hits: HitSet;
  /** The slugs that could have these footprints: all of them, unless the shapes are open. */
  readonly slugs: SlugSet;
  readonly footprints: readonly Footprint[];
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
  readonly groups: readonly FootprintGroup[];
  readonly kills: HitSet;
  readonly variant: Variant;
  readonly table: FootprintTable;
  readonly #bits: Int32Array;

  constructor(history: ShotHistory) {
    const { variant } = history;
    this.variant = variant;
    this.table = FootprintTable.of(variant.size);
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
    this.groups = this.#groupFootprints(misses, this.#slugsByFamily(history));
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

  hitsUnder(footprint: Footprint): HitSet {
    return this.table.sum(footprint, this.#bits);
  }

  /** A quick test by counting: whether these slugs could account for this many hits and kills. */
  couldHold(slugs: SlugSet, hits: HitSet): boolean {
    const kills = sizeOf(hits & this.kills);
    return kills <= sizeOf(slugs) && sizeOf(hits) <= sizeOf(slugs) * (SLUG_LENGTH - 1) + kills;
  }

  #slugsByFamily({ shapes }: ShotHistory): Int32Array {
    const slugs = new Int32Array(this.table.families.length);
    if (!shapes) return slugs.fill(this.allSlugs);
    // The slugs are sorted, so that the order of a deal makes no difference to what a seed gives.
    const families = shapes.map((shape) => this.table.familyOf(shape).id).sort((a, b) => a - b);
    for (const [at, family] of families.entries()) slugs[family]! |= 1 << at;
    return slugs;
  }

  #groupFootprints(misses: Int32Array, slugsByFamily: Int32Array): FootprintGroup[] {
    const { table, allSlugs } = this;
    const groups = new Map<number, FootprintGroup & { footprints: Footprint[] }>();
    // Most footprints cover no hit, and an array finds their group faster than a map would.
    const groupsWithoutHits = Array.from({ length: allSlugs + 1 }, (_group, slugs) => ({
      hits: 0,
      slugs,
      footprints: [] as Footprint[],
    }));
    for (let footprint = 0, count = table.count; footprint < count; footprint++) {
      const slugs = slugsByFamily[table.familyIds[footprint]!]!;
      if (slugs === 0 || table.sum(footprint, misses) > 0) continue;
      const hits = this.hitsUnder(footprint);
      const key = hits * (allSlugs + 1) + slugs;
      const group = hits === 0 ? groupsWithoutHits[slugs] : groups.get(key);
      if (group) group.footprints.push(footprint);
      else if (this.#couldBeOneSlug(hits))
        groups.set(key, { hits, slugs, footprints: [footprint] });
    }
    return [
      ...groupsWithoutHits.filter(({ footprints }) => footprints.length > 0),
      ...groups.values(),
    ];
  }

  /** A slug's last hit is answered "kill", and no other is. */
  #couldBeOneSlug(hits: HitSet): boolean {
    const newest = 1 << (31 - Math.clz32(hits));
    return (hits & this.kills) === (sizeOf(hits) === SLUG_LENGTH ? newest : 0);
  }
}

/** Removes from `slugs` the first one that can lie in `group`. */
export function without(slugs: SlugSet, group: FootprintGroup): SlugSet {
  return slugs ^ firstOf(slugs & group.slugs);
}
