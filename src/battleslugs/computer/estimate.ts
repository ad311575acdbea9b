// Estimates the chance of a slug on each square, from one player's shots and a prior over boards. A
// fleet is a place for every slug. If few fleets fit the answers they are all listed. Otherwise two
// particle filters sample them, and are run again with more particles while they disagree.
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { Random } from '../../core/random.js';
import { CoverGraph } from './cover-graph.js';
import { imagesOf } from './distances.js';
import { Evidence } from './evidence.js';
import { findFleet } from './fleet-search.js';
import { perSquare, type Footprint } from './footprints.js';
import { priorsAfter } from './learning.js';
import type { Memory } from './memory.js';
import { ParticleFilter } from './particle-filter.js';
import { canEnumerate, scatterChances, scatterPrior } from './scatter-chances.js';
import { mean, sum } from './statistics.js';

/** How a board was laid. `memory` holds the earlier games of the player who hid the slugs. */
export type BoardLayer =
  { readonly by: 'chance' } | { readonly by: 'player'; readonly memory?: Memory };

/** With at most this many fleets (times the number of priors), all are listed and none sampled. */
const MOST_LISTED = 100_000;
/** The particles in each run of the first round, for each slug that is alive. */
const PARTICLES_PER_SLUG = 2500;
/** If the error is at most this, a chance is printed as a whole percentage. */
export const FINE_ERROR = 0.025;
/** `scale` multiplies the particles. No more rounds are run once the error is at most `enough`. */
const ROUNDS = [
  { scale: 1, enough: FINE_ERROR },
  { scale: 2, enough: FINE_ERROR },
  { scale: 4, enough: 2 * FINE_ERROR },
  { scale: 16, enough: 1 },
];

export interface Estimate {
  /** By square index. */
  readonly chances: readonly number[];
  readonly error: number;
}

type Runs = readonly { readonly filter: ParticleFilter; readonly scale: number }[];

/** The chances from several runs together, each weighted by its number of particles. */
function pooled(runs: Runs): number[] {
  const total = (of: (filter: ParticleFilter) => number): number =>
    sum(runs.map(({ filter, scale }) => scale * of(filter)));
  const weight = total((filter) => filter.weight);
  return Array.from(
    runs[0]!.filter.coverage.keys(),
    (at) => total(({ coverage }) => coverage[at]!) / weight,
  );
}

/**
 * Estimates the error as half the largest difference between the odd runs and the even ones. Small
 * samples can agree by luck, so it is never less than 1 / (2√n) for n sampled fleets.
 */
function errorOf(runs: Runs): number {
  const [first, second] = [0, 1].map((half) => pooled(runs.filter((_run, at) => at % 2 === half)));
  const gap = Math.max(...first!.map((chance, at) => Math.abs(chance - second![at]!)));
  const floor = 1 / Math.sqrt(sum(runs.map(({ filter }) => filter.count)));
  return Number.isNaN(gap) ? 1 : Math.max(gap, floor) / 2;
}

/** The result is undefined if no run found a fleet. */
function sample(graph: CoverGraph, particles: number, random: Random): Estimate | undefined {
  const isListable = graph.root.fleetCount * graph.priors.length <= MOST_LISTED;
  const runs: Runs[number][] = [];
  for (const { scale, enough } of ROUNDS) {
    for (let half = 0; half < 2; half++) {
      const filter = new ParticleFilter(graph, isListable ? Infinity : particles * scale, random);
      if (filter.isExact) return { chances: pooled([{ filter, scale }]), error: 0 };
      runs.push({ filter, scale });
    }
    if (errorOf(runs) <= enough) break;
  }
  const isEmpty = runs.every(({ filter }) => filter.count === 0);
  return isEmpty ? undefined : { chances: pooled(runs), error: errorOf(runs) };
}

/** Averages an empty board's chances over its rotations, and reflections if shapes are hidden. */
function symmetrised({ chances, error }: Estimate, { variant, shapes }: ShotHistory): Estimate {
  const ways = shapes ? 4 : 8;
  const meanOver = (images: number[]): number => mean(images.map((image) => chances[image]!));
  return {
    chances: variant.squares.map((square) => meanOver(imagesOf(square).slice(0, ways))),
    error: error / Math.sqrt(ways),
  };
}

/** The fallback when sampling finds no fleet: treats one fleet that fits as if it were certain. */
function guessFrom(fleet: readonly Footprint[], { table }: Evidence): Estimate {
  const covered = perSquare(table);
  for (const footprint of fleet) table.add(footprint, covered, 1);
  return { chances: [...covered], error: 1 };
}

/** The work depends on `particlesPerSlug` and not on time, so every machine gets one result. */
export function estimateChances(
  history: ShotHistory,
  seed: number,
  layer: BoardLayer,
  particlesPerSlug = PARTICLES_PER_SLUG,
): Estimate {
  const { variant, count, kills, shapes } = history;
  const memory = (layer.by === 'player' && layer.memory) || [];
  const seeded = new Random(seed, 'chances', count);
  // Every game starts from the same position, which should always get the same advice.
  const isOpening = count === 0 && memory.length === 0;
  const evidence = new Evidence(history);
  const fleet = findFleet(evidence);
  const priors =
    layer.by === 'chance' ? [scatterPrior(evidence, shapes)] : priorsAfter(memory, variant);
  const graph = new CoverGraph(evidence, priors);
  const particles = particlesPerSlug * Math.max(2, variant.slugCount - kills);
  const random = isOpening ? new Random(0, 'opening') : seeded;
  const found =
    layer.by === 'chance' && canEnumerate(history, graph.root.fleetCount)
      ? { chances: scatterChances(evidence, shapes), error: 0 }
      : (sample(graph, particles, random) ?? guessFrom(fleet, evidence));
  return isOpening ? symmetrised(found, history) : found;
}
