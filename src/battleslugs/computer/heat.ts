import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { Random } from '../../core/random.js';
import { Evidence, type HitSet } from './evidence.js';
import { FleetSampler, type Sample } from './fleet-sampler.js';
import { findFleet } from './fleet-search.js';
import type { Odds } from './odds.js';
import { theories } from './theories.js';

/** How many of the samples have a slug on each square, by its index. */
export function countedHeat(samples: readonly Sample[], { table }: Evidence): Float64Array {
  const heat = new Float64Array(table.size ** 2);
  for (const { fleet } of samples) for (const spot of fleet) table.warm(spot, heat, 1);
  return heat;
}

/**
 * Like `countedHeat`, but with each slug smeared over all the spots that have the same hits.
 * That forgets that slugs keep out of each other's way, but takes out most of the noise.
 */
export function smoothHeat(samples: readonly Sample[], evidence: Evidence): Float64Array {
  // Smearing would lose the point of a theory about how the slugs lie to each other.
  const heat = countedHeat(
    samples.filter(({ odds }) => odds.theory.mindsSpacing),
    evidence,
  );
  const smeared = samples.filter(({ odds }) => !odds.theory.mindsSpacing);
  const { table } = evidence;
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

const SAMPLES = 1200;
/** With this few squares left most moves end in an overlap, so the sampler needs longer. */
const CRAMPED = 40;
const CRAMPED_SAMPLES = 6000;

/** The chance that a slug lies on each square, by its index. */
export function chancesOf(history: ShotHistory, seed: number): number[] {
  const random = new Random(seed, 'chances', history.count);
  const evidence = new Evidence(history);
  const wanted = evidence.unfired.length <= CRAMPED ? CRAMPED_SAMPLES : SAMPLES;
  const samples = new FleetSampler(
    evidence,
    findFleet(evidence),
    theories(history.variant),
    random,
  ).take(wanted);
  return Array.from(countedHeat(samples, evidence), (count) => count / wanted);
}
