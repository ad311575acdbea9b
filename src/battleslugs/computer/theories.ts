import { SLUG_COUNT } from '../../core/battleslugs/shape.js';
import { Square } from '../../core/battleslugs/square.js';
import { Random } from '../../core/random.js';
import { LEANINGS, type Leaning, type Liking } from './leanings.js';
import { Lottery } from './lottery.js';
import { Spacing } from './spacing.js';
import { SpotTable, type Spot } from './spots.js';

const TRIAL_FLEETS = 2000;

/** A leaning worked out for every spot. */
export class Theory {
  /** For each spot, the chance that one slug is put there. */
  readonly chances: Float64Array;
  /** The prior, raised to make up for the fleets that `liking` turns down. */
  readonly weight: number;
  readonly #spacing = new Spacing();
  readonly #liking: Liking | undefined;

  constructor({ prior, towards, pull, liking }: Leaning) {
    const table = SpotTable.shared;
    const distances = Int32Array.from(Square.all, towards);
    const chances = new Float64Array(table.count);
    let total = 0;
    for (let spot = 0; spot < chances.length; spot++) {
      chances[spot] = table.frequencies[spot]! * Math.exp(-pull * table.sum(spot, distances));
      total += chances[spot]!;
    }
    for (let spot = 0; spot < chances.length; spot++) chances[spot]! /= total;
    this.chances = chances;
    this.#liking = liking;
    this.weight = prior / this.#meanLiking();
  }

  get mindsSpacing(): boolean {
    return this.#liking !== undefined;
  }

  /** From 0, which any overlap gets, to 1. */
  liking(fleet: readonly Spot[]): number {
    if (this.#spacing.overlaps(fleet)) return 0;
    return this.#liking?.(fleet, this.#spacing) ?? 1;
  }

  /** In proportion to the chance of this theory and this very fleet together. */
  fit(fleet: readonly Spot[]): number {
    return fleet.reduce((fit, spot) => fit * this.chances[spot]!, this.weight * this.liking(fleet));
  }

  #meanLiking(): number {
    const random = new Random(0, 'trial fleets');
    const spots = new Lottery(this.chances.slice());
    let total = 0;
    for (let trial = 0; trial < TRIAL_FLEETS; trial++) {
      const fleet: Spot[] = [];
      while (fleet.length < SLUG_COUNT) fleet.push(spots.draw(random));
      total += this.liking(fleet);
    }
    return total / TRIAL_FLEETS;
  }
}

let built: readonly Theory[] | undefined;

/** Built on first use, so that a game without the computer never pays for them. */
export function theories(): readonly Theory[] {
  return (built ??= LEANINGS.map((leaning) => new Theory(leaning)));
}
