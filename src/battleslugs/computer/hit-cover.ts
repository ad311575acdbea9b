// Decides whether some slugs can cover exactly some hits: an exact cover problem, solved by
// memoised depth-first search. It ignores overlaps on unfired squares, so only a "no" is a proof.
import { BattleslugsError } from '../../core/errors.js';
import {
  firstOf,
  without,
  type Evidence,
  type FootprintGroup,
  type HitSet,
  type SlugSet,
} from './evidence.js';

export class OutOfStepsError extends BattleslugsError {}

/** A limit on a search. It counts steps and not time, so that all machines give the same answer. */
export class StepLimit {
  #left: number;

  constructor(steps = Infinity) {
    this.#left = steps;
  }

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) throw new OutOfStepsError('The search ran out of steps.');
  }
}

export class HitCover {
  readonly #evidence: Evidence;
  readonly #limit: StepLimit;
  /** The groups that cover each hit. Those that cover no hit are under 0. */
  readonly #groups = new Map<HitSet, FootprintGroup[]>([[0, []]]);
  /** Every hit, with the hardest to cover first, so that a dead end is met early. */
  readonly #hardestFirst: readonly HitSet[];
  readonly #known = new Map<number, boolean>();

  constructor(evidence: Evidence, groups = evidence.groups, limit = new StepLimit()) {
    this.#evidence = evidence;
    this.#limit = limit;
    for (const at of evidence.hits.keys()) this.#groups.set(1 << at, []);
    for (const group of groups) {
      let rest = group.hits;
      do this.#groups.get(firstOf(rest))!.push(group);
      while ((rest ^= firstOf(rest)) !== 0);
    }
    this.#hardestFirst = evidence.hits
      .map((_hit, at) => 1 << at)
      .sort((a, b) => this.#groups.get(a)!.length - this.#groups.get(b)!.length);
  }

  /** Whether one of the slugs can lie in this group, and the others cover the rest of the hits. */
  allows(group: FootprintGroup, slugs: SlugSet, hits: HitSet): boolean {
    if ((group.hits & ~hits) !== 0 || (group.slugs & slugs) === 0) return false;
    return this.isPossible(without(slugs, group), hits ^ group.hits);
  }

  /** The groups that the next slug can lie in, chosen so that no board is reached by two routes. */
  choices(slugs: SlugSet, hits: HitSet): FootprintGroup[] {
    const suited = hits === 0 ? firstOf(slugs) : slugs;
    // Kills are covered first, as a dead slug has few ways to lie and accounts for five hits.
    return this.#groups
      .get(firstOf(hits & this.#evidence.kills || hits))!
      .filter((group) => (group.slugs & suited) !== 0 && this.allows(group, slugs, hits));
  }

  /** Whether these slugs can cover exactly these hits. */
  isPossible(slugs: SlugSet, hits: HitSet): boolean {
    if (hits === 0) return true;
    if (!this.#evidence.couldHold(slugs, hits)) return false;
    const key = hits * (this.#evidence.allSlugs + 1) + slugs;
    let possible = this.#known.get(key);
    if (possible === undefined) {
      const candidates = this.#groups.get(this.#hardestFirst.find((hit) => hit & hits)!)!;
      this.#limit.spend(candidates.length);
      possible = candidates.some((group) => this.allows(group, slugs, hits));
      this.#known.set(key, possible);
    }
    return possible;
  }
}
