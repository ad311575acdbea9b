import { SLUG_COUNT } from '../core/battleslugs/shape.js';
import type { Random } from '../core/random.js';
import type { Evidence } from './evidence.js';
import { findFleet } from './fleet-search.js';
import { Lottery } from './lottery.js';
import { Odds } from './odds.js';
import { SpotTable, perSquare, type Spot } from './spots.js';
import { theories } from './theories.js';

const WARM_UP = 100;

/** Wanders among the fleets that give every answer, visiting each as often as it is likely. */
export class FleetSampler {
  readonly #table = SpotTable.shared;
  readonly #evidence: Evidence;
  readonly #random: Random;
  readonly #allOdds: readonly Odds[];
  #odds: Odds;
  #fleet: readonly Spot[];
  readonly #taken = perSquare();

  constructor(evidence: Evidence, random: Random) {
    this.#evidence = evidence;
    this.#random = random;
    this.#fleet = findFleet(evidence);
    this.#allOdds = theories().map((theory) => new Odds(theory, evidence));
    this.#odds = this.#allOdds[0]!;
    for (let step = 0; step < WARM_UP; step++) this.next();
  }

  next(): readonly Spot[] {
    this.#redrawAll();
    for (let slug = 0; slug < SLUG_COUNT; slug++) this.#redrawPair(slug);
    return this.#fleet;
  }

  #redrawAll(): void {
    const shares = this.#fleet.map((spot) => this.#evidence.hitsUnder(spot));
    const odds = new Lottery(this.#allOdds, (each) =>
      shares.reduce((weight, hits) => weight * each.spotsOn(hits).total, each.theory.prior),
    ).draw(this.#random);
    this.#offer(
      shares.map((hits) => odds.spotsOn(hits).draw(this.#random)),
      odds,
    );
  }

  #redrawPair(first: number): void {
    const second = (first + 1 + this.#random.below(SLUG_COUNT - 1)) % SLUG_COUNT;
    const fleet = [...this.#fleet];
    const hits = this.#evidence.hitsUnder(fleet[first]!) | this.#evidence.hitsUnder(fleet[second]!);
    const pair = this.#odds.drawPair(hits, this.#random);
    fleet[first] = pair[0]!;
    fleet[second] = pair[1]!;
    this.#offer(fleet, this.#odds);
  }

  #offer(fleet: readonly Spot[], odds: Odds): void {
    const taken = this.#taken.fill(0);
    for (const spot of fleet) {
      if (this.#table.sum(spot, taken) > 0) return;
      this.#table.add(spot, taken, 1);
    }
    this.#fleet = fleet;
    this.#odds = odds;
  }
}
