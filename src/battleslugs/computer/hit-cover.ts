import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { sizeOf, type Evidence, type HitSet } from './evidence.js';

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
