import { SLUG_COUNT } from '../core/battleslugs/shape.js';
import type { Random } from '../core/random.js';
import type { Evidence } from './evidence.js';
import { findFleet } from './fleet-search.js';
import { Lottery } from './lottery.js';
import { Odds } from './odds.js';
import { SpotTable, type Spot } from './spots.js';
import { theories } from './theories.js';

const WARM_UP = 30;

/** Wanders among the fleets that give every answer, visiting each as often as it is likely. */
export class FleetSampler {
  readonly #table = SpotTable.shared;
  readonly #evidence: Evidence;
  readonly #random: Random;
  readonly #allOdds: readonly Odds[];
  #odds: Odds;
  #fleet: readonly Spot[];
  #steps = 0;

  constructor(evidence: Evidence, random: Random) {
    this.#evidence = evidence;
    this.#random = random;
    this.#fleet = findFleet(evidence);
    this.#allOdds = theories().map((theory) => new Odds(theory, evidence));
    this.#odds = this.#allOdds[0]!;
    for (let step = 0; step < WARM_UP; step++) this.next();
  }

  get odds(): Odds {
    return this.#odds;
  }

  next(): readonly Spot[] {
    this.#redrawAll();
    const gap = 1 + (this.#steps++ % 2);
    for (let slug = 0; slug < SLUG_COUNT; slug++) this.#redrawPair(slug, (slug + gap) % SLUG_COUNT);
    return this.#fleet;
  }

  #redrawAll(): void {
    const shares = this.#fleet.map((spot) => this.#evidence.hitsUnder(spot));
    const weights = this.#allOdds.map((each) =>
      shares.reduce((weight, share) => weight * each.chanceOf(share), each.theory.prior),
    );
    const odds = new Lottery(this.#allOdds, weights).draw(this.#random);
    this.#offer(
      shares.map((share) => odds.drawSpot(share, this.#random)),
      odds,
    );
  }

  #redrawPair(first: number, second: number): void {
    const fleet = this.#fleet.slice();
    const hits = this.#evidence.hitsUnder(fleet[first]!) | this.#evidence.hitsUnder(fleet[second]!);
    const share = this.#odds.drawShare(hits, this.#random);
    fleet[first] = this.#odds.drawSpot(share, this.#random);
    fleet[second] = this.#odds.drawSpot(hits ^ share, this.#random);
    this.#offer(fleet, this.#odds);
  }

  #offer(fleet: readonly Spot[], odds: Odds): void {
    if (this.#table.overlap(fleet)) return;
    this.#fleet = fleet;
    this.#odds = odds;
  }
}
