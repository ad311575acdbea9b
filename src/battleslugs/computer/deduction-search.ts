import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { sizeOf, type Clues, type HitSet, type Share, type SlugSet } from './deduction-clues.js';
import { Effort, Packing } from './deduction-packing.js';

/** The hits and slugs that a board, as far as it was laid, has alive. */
export interface Survivors {
  readonly hits: HitSet;
  readonly slugs: SlugSet;
}

/** Dead twins are taken from the front of the deal and living ones from the back. */
function slugFor(share: Share, slugs: SlugSet): SlugSet {
  const left = share.slugs & slugs;
  return share.isDead ? left & -left : 1 << (31 - Math.clz32(left));
}

/**
 * Looks for a board that gives every answer: it shares the hits out among the slugs, and then finds
 * the slugs room. Undefined is a proof that there is none. A search that runs out of effort
 * answers as if it had found one, so giving up never proves anything.
 */
export class BoardSearch {
  readonly #clues: Clues;
  readonly #steps: number;
  readonly #effort = new Effort();
  readonly #packing: Packing;
  readonly #allHits: HitSet;
  readonly #allSlugs: SlugSet;
  readonly #coverable = new Map<number, boolean>();

  /** Each question gets so many steps. */
  constructor(clues: Clues, steps: number) {
    this.#clues = clues;
    this.#steps = steps;
    this.#packing = new Packing(clues, this.#effort);
    this.#allHits = 2 ** clues.hits.length - 1;
    this.#allSlugs = clues.twins.reduce((all, { slugs }) => all | slugs, 0);
  }

  /** A board on which these slugs are alive. */
  find(spared: SlugSet = 0): Survivors | undefined {
    this.#effort.allow(this.#steps);
    return this.#cover(this.#allHits, this.#allSlugs, [], spared);
  }

  /** A board on which this hit is on a living slug. */
  findWounded(hit: number): Survivors | undefined {
    this.#effort.allow(this.#steps);
    const living = this.#clues.shares[hit]!.filter((share) => !share.isDead);
    return this.#tryEach(living, this.#allHits, this.#allSlugs, [], 0);
  }

  #cover(hits: HitSet, slugs: SlugSet, wounded: Share[], spared: SlugSet): Survivors | undefined {
    if (!this.#effort.spend(1)) return { hits: 0, slugs: 0 };
    if (!this.#mayCover(hits, slugs)) return undefined;
    if (hits !== 0) return this.#tryEach(this.#choices(hits, slugs), hits, slugs, wounded, spared);
    return this.#packing.mayFit(wounded, slugs) ? { hits, slugs } : undefined;
  }

  #tryEach(
    shares: readonly Share[],
    hits: HitSet,
    slugs: SlugSet,
    wounded: Share[],
    spared: SlugSet,
  ): Survivors | undefined {
    for (const share of shares) {
      const slug = slugFor(share, slugs);
      if (share.isDead && slug & spared) continue;
      const living = share.isDead ? wounded : [...wounded, share];
      const rest = this.#cover(hits ^ share.hits, slugs ^ slug, living, spared);
      if (!rest) continue;
      return share.isDead ? rest : { hits: rest.hits | share.hits, slugs: rest.slugs | slug };
    }
    return undefined;
  }

  /** Whether some slugs could share out some hits, if they might overlap on unfired squares. */
  #mayCover(hits: HitSet, slugs: SlugSet): boolean {
    if (hits === 0) return true;
    const kills = sizeOf(hits & this.#clues.kills);
    if (kills > sizeOf(slugs) || sizeOf(hits) > sizeOf(slugs) * (SLUG_LENGTH - 1) + kills) {
      return false;
    }
    const position = hits * (this.#allSlugs + 1) + slugs;
    const may =
      this.#coverable.get(position) ??
      (!this.#effort.spend(1) ||
        this.#choices(hits, slugs).some((share) =>
          this.#mayCover(hits ^ share.hits, slugs ^ slugFor(share, slugs)),
        ));
    this.#coverable.set(position, may);
    return may;
  }

  /** The ways to cover the hit that has fewest. Kills go first, since they have few. */
  #choices(hits: HitSet, slugs: SlugSet): Share[] {
    const candidates = hits & this.#clues.kills || hits & -hits;
    let fewest: Share[] | undefined;
    for (const [at, shares] of this.#clues.shares.entries()) {
      if ((candidates & (1 << at)) === 0) continue;
      this.#effort.spend(shares.length);
      const fitting = shares.filter((share) => (share.hits & ~hits) === 0 && share.slugs & slugs);
      if (!fewest || fitting.length < fewest.length) fewest = fitting;
    }
    return fewest!;
  }
}
