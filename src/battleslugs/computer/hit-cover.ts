import { firstOf, type Evidence, type Group, type HitSet, type SlugSet } from './evidence.js';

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
