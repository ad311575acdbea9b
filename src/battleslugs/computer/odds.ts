import type { Random } from '../../core/random.js';
import type { Evidence, HitSet } from './evidence.js';
import type { Spot } from './spots.js';
import type { Theory } from './theories.js';
import { WeightedSampler } from './weighted-sampler.js';

/** Works out each value when it is first asked for. */
class Memo<Key, Value> {
  readonly #values = new Map<Key, Value>();
  readonly #workOut: (key: Key) => Value;

  constructor(workOut: (key: Key) => Value) {
    this.#workOut = workOut;
  }

  get(key: Key): Value {
    let value = this.#values.get(key);
    if (value === undefined) this.#values.set(key, (value = this.#workOut(key)));
    return value;
  }
}

interface Draw {
  readonly items: readonly number[];
  readonly sampler: WeightedSampler;
}

/** Where single slugs lie under one theory, given the answers but not each other. */
export class Odds {
  readonly theory: Theory;
  readonly #evidence: Evidence;
  readonly #spots = new Memo((share: HitSet) => this.#weighSpots(share));
  readonly #shares = new Memo((hits: HitSet) => this.#weighShares(hits));

  constructor(theory: Theory, evidence: Evidence) {
    this.theory = theory;
    this.#evidence = evidence;
  }

  /** The chance that a slug is put where it has these hits, no others, and no miss. */
  chanceOf(share: HitSet): number {
    return this.#spots.get(share).sampler.total;
  }

  /** In proportion to the chance of this theory and these five shares together. */
  fit(shares: readonly HitSet[]): number {
    let fit = this.theory.weight;
    for (const share of shares) fit *= this.chanceOf(share);
    return fit;
  }

  drawSpot(share: HitSet, random: Random): Spot {
    const { items, sampler } = this.#spots.get(share);
    return items[sampler.draw(random)]!;
  }

  /** One slug's share of some hits, when a second slug has the rest. */
  drawShare(hits: HitSet, random: Random): HitSet {
    const { items, sampler } = this.#shares.get(hits);
    return items[sampler.draw(random)]!;
  }

  #weighSpots(share: HitSet): Draw {
    const { chances } = this.theory;
    const items = this.#evidence.spotsOn(share);
    const weights = new Float64Array(items.length);
    for (let at = 0; at < items.length; at++) weights[at] = chances[items[at]!]!;
    return { items, sampler: new WeightedSampler(weights) };
  }

  #weighShares(hits: HitSet): Draw {
    const items = this.#evidence.sharesOf(hits);
    const weights = items.map((share) => this.chanceOf(share) * this.chanceOf(hits ^ share));
    return { items, sampler: new WeightedSampler(new Float64Array(weights)) };
  }
}
