import type { Random } from '../core/random.js';
import type { Evidence, HitSet } from './evidence.js';
import { Lottery } from './lottery.js';
import type { Spot } from './spots.js';
import type { Theory } from './theories.js';

/** Where single slugs lie under one theory, given the answers but not each other. */
export class Odds {
  readonly theory: Theory;
  readonly #evidence: Evidence;
  readonly #spots = new Map<HitSet, Lottery<Spot>>();
  readonly #shares = new Map<HitSet, Lottery<HitSet>>();

  constructor(theory: Theory, evidence: Evidence) {
    this.theory = theory;
    this.#evidence = evidence;
  }

  /** The spots that cover these hits and no others. */
  spotsOn(hits: HitSet): Lottery<Spot> {
    let lottery = this.#spots.get(hits);
    if (!lottery) {
      const { chances } = this.theory;
      lottery = new Lottery(this.#evidence.spotsByHits.get(hits)!, (spot) => chances[spot]!);
      this.#spots.set(hits, lottery);
    }
    return lottery;
  }

  /** Shares some hits out between two slugs, and draws a spot for each. */
  drawPair(hits: HitSet, random: Random): Spot[] {
    const share = this.#sharesOf(hits).draw(random);
    return [this.spotsOn(share).draw(random), this.spotsOn(hits ^ share).draw(random)];
  }

  #sharesOf(hits: HitSet): Lottery<HitSet> {
    let lottery = this.#shares.get(hits);
    if (!lottery) {
      lottery = new Lottery(
        this.#evidence.sharesOf(hits),
        (share) => this.spotsOn(share).total * this.spotsOn(hits ^ share).total,
      );
      this.#shares.set(hits, lottery);
    }
    return lottery;
  }
}
