import { SLUG_COUNT } from '../core/battleslugs/shape.js';
import { Square } from '../core/battleslugs/square.js';
import { Random } from '../core/random.js';
import { FROM_SIDES, fromEdge, type Distance } from './distances.js';
import { Lottery } from './lottery.js';
import { SpotTable, type Spot } from './spots.js';

/** How a player places slugs: where each is drawn to, and how close together they end up. */
export interface Leaning {
  /** How likely it is before any shot. */
  readonly prior: number;
  readonly towards: Distance;
  /** Each square that a segment lies further off multiplies a spot's chance by e to the -pull. */
  readonly pull: number;
  /** From 0 to 1, for a fleet with this `SpotTable.crowding`. */
  readonly liking?: (crowding: number) => number;
}

const TRIAL_FLEETS = 2000;

/** A leaning worked out for every spot. */
export class Theory {
  /** For each spot, the chance that one slug is put there. */
  readonly chances: Float64Array;
  /** The prior, raised to make up for the fleets that `liking` turns down. */
  readonly weight: number;
  readonly #table = SpotTable.shared;
  readonly #liking: Leaning['liking'];

  constructor({ prior, towards, pull, liking }: Leaning) {
    const table = this.#table;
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

  get mindsCrowding(): boolean {
    return this.#liking !== undefined;
  }

  /** From 0, which any overlap gets, to 1. */
  liking(fleet: readonly Spot[]): number {
    if (this.#table.overlap(fleet)) return 0;
    return this.#liking?.(this.#table.crowding(fleet)) ?? 1;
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

const LEANINGS: readonly Leaning[] = [
  { prior: 0.75, towards: fromEdge, pull: 0 },
  { prior: 0.04, towards: fromEdge, pull: 0.65 },
  ...FROM_SIDES.map((towards) => ({ prior: 0.01, towards, pull: 0.18 })),
  {
    prior: 0.14,
    towards: fromEdge,
    pull: 0.2,
    liking: (crowding) => Math.min(1, Math.exp(4 * (0.3 - crowding))),
  },
  {
    prior: 0.03,
    towards: fromEdge,
    pull: 0,
    liking: (crowding) => Math.min(1, Math.exp(2 * (crowding - 2.3))),
  },
];

let built: readonly Theory[] | undefined;

/** Built on first use, so that a game without the computer never pays for them. */
export function theories(): readonly Theory[] {
  return (built ??= LEANINGS.map((leaning) => new Theory(leaning)));
}
