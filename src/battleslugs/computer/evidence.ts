import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { perSquare, SpotTable, type Spot } from './spots.js';

/**
 * Some of the hits, one bit each: the oldest is bit 0, and there are at most 25.
 * The hits that one slug covers are called its share.
 */
export type HitSet = number;

/** What the answers so far say about where one slug can lie. */
export class Evidence {
  /** Oldest first. */
  readonly fired: readonly Square[];
  /** Oldest first, kills included. */
  readonly hits: readonly Square[];
  readonly unfired: readonly Square[];
  /** The spots that agree with every answer, by the hits that they cover. */
  readonly spotsByHits: ReadonlyMap<HitSet, readonly Spot[]>;
  readonly kills: HitSet;
  readonly variant: Variant;
  readonly table: SpotTable;
  readonly #bits: Int32Array;

  constructor(history: ShotHistory) {
    const { variant } = history;
    this.variant = variant;
    this.table = SpotTable.of(variant.size);
    this.#bits = perSquare(variant);
    this.fired = history.squares;
    this.hits = this.fired.filter((square) => history.resultAt(square) !== 'miss');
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
    this.spotsByHits = this.#groupSpots(misses);
  }

  get allHits(): HitSet {
    return (1 << this.hits.length) - 1;
  }

  spotsOn(share: HitSet): readonly Spot[] {
    return this.spotsByHits.get(share)!;
  }

  squaresOf(hits: HitSet): Square[] {
    return this.hits.filter((_square, at) => hits & (1 << at));
  }

  hitsUnder(spot: Spot): HitSet {
    return this.table.sum(spot, this.#bits);
  }

  /** Every part of some hits that one slug can have while a second has the rest. */
  sharesOf(hits: HitSet): HitSet[] {
    const shares: HitSet[] = [];
    let share = 0;
    do {
      if (this.spotsByHits.has(share) && this.spotsByHits.has(hits ^ share)) shares.push(share);
      share = (share - hits) & hits; // The next subset, and 0 after the last.
    } while (share !== 0);
    return shares;
  }

  #groupSpots(misses: Int32Array): Map<HitSet, Spot[]> {
    const table = this.table;
    const unhurt: Spot[] = [];
    const groups = new Map<HitSet, Spot[]>([[0, unhurt]]);
    for (let spot = 0, count = table.count; spot < count; spot++) {
      if (table.sum(spot, misses) > 0) continue;
      const hits = this.hitsUnder(spot);
      const group = hits === 0 ? unhurt : groups.get(hits);
      if (group) group.push(spot);
      else if (this.#couldBeOneSlug(hits)) groups.set(hits, [spot]);
    }
    if (unhurt.length === 0) groups.delete(0);
    return groups;
  }

  /** A slug's fifth hit is answered "kill", and no other is. */
  #couldBeOneSlug(hits: HitSet): boolean {
    const newest = 1 << (31 - Math.clz32(hits));
    return (hits & this.kills) === (sizeOf(hits) === SLUG_LENGTH ? newest : 0);
  }
}

export function sizeOf(hits: HitSet): number {
  let size = 0;
  for (let rest = hits; rest !== 0; rest &= rest - 1) size += 1;
  return size;
}
