import type { Variant } from '../../core/battleslugs/variant.js';
import { Random } from '../../core/random.js';
import { FROM_SIDES, fromEdge, Spacing, type Distance } from './spacing.js';
import { SpotTable, type Spot } from './spots.js';
import { WeightedSampler } from './weighted-sampler.js';

/** From 0 to 1: how readily a player would leave five slugs lying as these do to each other. */
export type Liking = (fleet: readonly Spot[], spacing: Spacing) => number;

/** A way that people place slugs. */
export interface PlacementPrior {
  /** How likely it is before any shot. */
  readonly prior: number;
  readonly towards: Distance;
  /** Each square that a segment lies further off takes this from the log of its spot's chance. */
  readonly pull: number;
  readonly liking?: Liking;
}

/** 1 up to a limit, and ever nearer 0 past it. */
function fadeBeyond(limit: number, value: number, steepness: number): number {
  return Math.min(1, Math.exp(steepness * (limit - value)));
}

const apart: Liking = (fleet, spacing) => Number(!spacing.touches(fleet));

const spread: Liking = (fleet, spacing) => fadeBeyond(0.3, spacing.crowding(fleet), 4);

const huddled: Liking = (fleet, spacing) => fadeBeyond(3, spacing.radius(fleet), 2);

/** Plain chance comes first: it allows any fleet, so the sampler can always start from it. */
export const PRIORS: readonly PlacementPrior[] = [
  { prior: 0.67, towards: fromEdge, pull: 0 },
  { prior: 0.1, towards: fromEdge, pull: 0.9 },
  ...FROM_SIDES.map((towards) => ({ prior: 0.01, towards, pull: 0.18 })),
  { prior: 0.09, towards: fromEdge, pull: 0, liking: apart },
  { prior: 0.07, towards: fromEdge, pull: 0.2, liking: spread },
  { prior: 0.03, towards: fromEdge, pull: 0, liking: huddled },
];

const TRIAL_FLEETS = 2000;

/** A prior worked out for every spot. */
export class Theory {
  /** For each spot, the chance that one slug is put there. */
  readonly chances: Float64Array;
  /** The prior, raised to make up for the fleets that `liking` turns down. */
  readonly weight: number;
  readonly #spacing: Spacing;
  readonly #liking: Liking | undefined;

  constructor({ prior, towards, pull, liking }: PlacementPrior, variant: Variant) {
    const table = SpotTable.of(variant.size);
    this.#spacing = new Spacing(variant);
    const distances = Int32Array.from(variant.squares, towards);
    const chances = new Float64Array(table.count);
    let total = 0;
    for (let spot = 0; spot < chances.length; spot++) {
      chances[spot] = table.frequencies[spot]! * Math.exp(-pull * table.sum(spot, distances));
      total += chances[spot]!;
    }
    for (let spot = 0; spot < chances.length; spot++) chances[spot]! /= total;
    this.chances = chances;
    this.#liking = liking;
    this.weight = prior / this.#meanLiking(variant);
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

  #meanLiking({ slugCount }: Variant): number {
    const random = new Random(0, 'trial fleets');
    const spots = new WeightedSampler(this.chances.slice());
    let total = 0;
    for (let trial = 0; trial < TRIAL_FLEETS; trial++) {
      const fleet: Spot[] = [];
      while (fleet.length < slugCount) fleet.push(spots.draw(random));
      total += this.liking(fleet);
    }
    return total / TRIAL_FLEETS;
  }
}

const bySize: (readonly Theory[] | undefined)[] = [];

/** Built on first use, so that a game without the computer never pays for them. */
export function theories(variant: Variant): readonly Theory[] {
  return (bySize[variant.size] ??= PRIORS.map((prior) => new Theory(prior, variant)));
}
