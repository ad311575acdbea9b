import type { Random } from '../../core/random.js';
import type { Evidence } from './evidence.js';
import { Odds } from './odds.js';
import type { Spot } from './spots.js';
import type { Theory } from './theories.js';
import { WeightedSampler } from './weighted-sampler.js';

/** Five spots that give every answer, and the theory that they were laid by. */
export interface Sample {
  readonly fleet: readonly Spot[];
  readonly odds: Odds;
}

const WARM_UP = 60;
const STEPS_A_THEORY = 6;

/**
 * Wanders among the possible fleets, and the theories of how they were laid, staying at each for
 * as long as it is likely (Metropolis-Hastings). It starts from a fleet that fits and only ever
 * moves to another, so no history can leave it empty-handed.
 */
export class FleetSampler {
  readonly #evidence: Evidence;
  readonly #random: Random;
  readonly #allOdds: readonly Odds[];
  #odds: Odds;
  #fleet: readonly Spot[];
  #liking: number;

  constructor(
    evidence: Evidence,
    start: readonly Spot[],
    theories: readonly Theory[],
    random: Random,
  ) {
    this.#evidence = evidence;
    this.#random = random;
    this.#allOdds = theories.map((theory) => new Odds(theory, evidence));
    this.#odds = this.#allOdds[0]!;
    this.#fleet = start;
    this.#liking = this.#odds.theory.liking(this.#fleet);
  }

  take(count: number): Sample[] {
    const samples: Sample[] = [];
    for (let step = 0; step < WARM_UP + count; step++) {
      if (step % STEPS_A_THEORY === 0) this.#redrawTheory();
      this.#redrawAll();
      // In five steps each slug meets each of the others once.
      const { slugCount } = this.#evidence.variant;
      const slug = step % slugCount;
      this.#redrawPair(slug, (slug + 1) % slugCount);
      if (slugCount > 3)
        this.#redrawPair((slug + 2) % slugCount, (slug + slugCount - 1) % slugCount);
      samples.push({ fleet: this.#fleet, odds: this.#odds });
    }
    return samples.slice(WARM_UP);
  }

  /** The slugs stay put. On a cramped board, whole fleets overlap too often to change the theory. */
  #redrawTheory(): void {
    this.#odds = this.#drawOdds(({ theory }) => theory.fit(this.#fleet));
    this.#liking = this.#odds.theory.liking(this.#fleet);
  }

  /** Each slug keeps its hits, and takes a new spot under a theory drawn by how well they fit it. */
  #redrawAll(): void {
    const shares = this.#fleet.map((spot) => this.#evidence.hitsUnder(spot));
    const odds = this.#drawOdds((each) => each.fit(shares));
    this.#offer(
      shares.map((share) => odds.drawSpot(share, this.#random)),
      odds,
    );
  }

  /** Two slugs share out their hits afresh, and take new spots. */
  #redrawPair(first: number, second: number): void {
    const fleet = this.#fleet.slice();
    const hits = this.#evidence.hitsUnder(fleet[first]!) | this.#evidence.hitsUnder(fleet[second]!);
    const share = this.#odds.drawShare(hits, this.#random);
    fleet[first] = this.#odds.drawSpot(share, this.#random);
    fleet[second] = this.#odds.drawSpot(hits ^ share, this.#random);
    this.#offer(fleet, this.#odds);
  }

  #drawOdds(weightOf: (odds: Odds) => number): Odds {
    const weights = new Float64Array(this.#allOdds.length);
    for (let at = 0; at < weights.length; at++) weights[at] = weightOf(this.#allOdds[at]!);
    return this.#allOdds[new WeightedSampler(weights).draw(this.#random)]!;
  }

  /** The draws have allowed for everything but how the slugs lie to each other. */
  #offer(fleet: readonly Spot[], odds: Odds): void {
    const liking = odds.theory.liking(fleet);
    if (liking <= this.#liking * this.#random.fraction()) return;
    this.#fleet = fleet;
    this.#odds = odds;
    this.#liking = liking;
  }
}
