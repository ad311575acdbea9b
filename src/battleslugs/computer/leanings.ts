import { FROM_SIDES, fromEdge, type Distance } from './distances.js';
import type { Spacing } from './spacing.js';
import type { Spot } from './spots.js';

/** From 0 to 1: how readily a player would leave five slugs lying as these do to each other. */
export type Liking = (fleet: readonly Spot[], spacing: Spacing) => number;

/** A way that people place slugs. */
export interface Leaning {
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
export const LEANINGS: readonly Leaning[] = [
  { prior: 0.67, towards: fromEdge, pull: 0 },
  { prior: 0.1, towards: fromEdge, pull: 0.9 },
  ...FROM_SIDES.map((towards) => ({ prior: 0.01, towards, pull: 0.18 })),
  { prior: 0.09, towards: fromEdge, pull: 0, liking: apart },
  { prior: 0.07, towards: fromEdge, pull: 0.2, liking: spread },
  { prior: 0.03, towards: fromEdge, pull: 0, liking: huddled },
];
