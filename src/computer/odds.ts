import type { Random } from '../core/random.js';
import type { Evidence, HitSet } from './evidence.js';
import { Lottery } from './lottery.js';
import { Memo } from './memo.js';
import type { Spot } from './spots.js';
import type { Theory } from './theories.js';

/** Where single slugs lie under one theory, given the answers but not each other. */
export class Odds {
  readonly theory: Theory;
  readonly #evidence: Evidence;
  readonly #chances = new Memo((share: HitSet) => {
    const { chances } = this.theory;
    const spots = this.#evidence.spotsOn(share);
    let total = 0;
    for (let at = 0; at < spots.length; at++) total += chances[spots[at]!]!;
    return total;
  });
  readonly #spots = new Memo((share: HitSet) => {
    const { chances } = this.theory;
    const spots = this.#evidence.spotsOn(share);
    const weights = new Array<number>(spots.length);
    for (let at = 0; at < spots.length; at++) weights[at] = chances[spots[at]!]!;
    return new Lottery(spots, weights);
  });
  readonly #splits = new Memo((hits: HitSet) => {
    const shares = this.#evidence.sharesOf(hits);
    return new Lottery(
      shares,
      shares.map((share) => this.chanceOf(share) * this.chanceOf(hits ^ share)),
    );
  });

  constructor(theory: Theory, evidence: Evidence) {
    this.theory = theory;
    this.#evidence = evidence;
  }

  /** The chance that a slug is put where it has these hits, no others, and no miss. */
  chanceOf(share: HitSet): number {
    return this.#chances.get(share);
  }

  drawSpot(share: HitSet, random: Random): Spot {
    return this.#spots.get(share).draw(random);
  }

  /** One slug's share of some hits, when a second slug has the rest. */
  drawShare(hits: HitSet, random: Random): HitSet {
    return this.#splits.get(hits).draw(random);
  }
}
