import { Square } from '../../core/battleslugs/square.js';
import type { Evidence, HitSet } from './evidence.js';
import type { Sample } from './fleet-sampler.js';
import type { Odds } from './odds.js';
import { SpotTable } from './spots.js';

/** How many of the samples have a slug on each square, by its index. */
export function countedHeat(samples: readonly Sample[]): Float64Array {
  const table = SpotTable.shared;
  const heat = new Float64Array(Square.all.length);
  for (const { fleet } of samples) for (const spot of fleet) table.warm(spot, heat, 1);
  return heat;
}

/**
 * Like `countedHeat`, but with each slug smeared over all the spots that have the same hits.
 * That forgets that slugs keep out of each other's way, but takes out most of the noise.
 */
export function smoothHeat(samples: readonly Sample[], evidence: Evidence): Float64Array {
  // Smearing would lose the point of a theory about how the slugs lie to each other.
  const heat = countedHeat(samples.filter(({ odds }) => odds.theory.mindsSpacing));
  const smeared = samples.filter(({ odds }) => !odds.theory.mindsSpacing);
  const table = SpotTable.shared;
  for (const [share, counts] of tally(smeared, evidence)) {
    const spots = evidence.spotsOn(share);
    const weights = new Float64Array(spots.length);
    for (const [odds, count] of counts) {
      const { chances } = odds.theory;
      const scale = count / odds.chanceOf(share);
      for (let at = 0; at < spots.length; at++) weights[at]! += scale * chances[spots[at]!]!;
    }
    for (let at = 0; at < spots.length; at++) table.warm(spots[at]!, heat, weights[at]!);
  }
  return heat;
}

/** How often a slug had each share of the hits, under each theory. */
function tally(samples: readonly Sample[], evidence: Evidence): Map<HitSet, Map<Odds, number>> {
  const tallies = new Map<HitSet, Map<Odds, number>>();
  for (const { fleet, odds } of samples) {
    for (const spot of fleet) {
      const share = evidence.hitsUnder(spot);
      const counts = tallies.get(share) ?? new Map<Odds, number>();
      tallies.set(share, counts.set(odds, (counts.get(odds) ?? 0) + 1));
    }
  }
  return tallies;
}
