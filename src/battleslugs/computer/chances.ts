// Estimates the chance of a slug on each square, from one player's shots and a prior over boards.
// Few fleets are enumerated. Many are sampled by pairs of particle filters, which are run again
// with more particles for as long as the two halves of the runs disagree.
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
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

/** Up to this many fleets, counted once for each prior, the particle filter keeps them all. */
const MOST_LISTED = 100_000;
/** The particles in each run of the first round, for each slug that is alive. */
const PARTICLES_PER_SLUG = 2500;
/** While the error is within this, chances are worth printing in whole points. */
export const FINE_ERROR = 0.025;
/** `scale` multiplies the particles. No more rounds are run once the error is at most `enough`. */
const ROUNDS = [
  { scale: 1, enough: FINE_ERROR },
  { scale: 2, enough: FINE_ERROR },
  { scale: 4, enough: 2 * FINE_ERROR },
  { scale: 16, enough: 1 },
];
/** One percentage point, which is the smallest difference between chances that is printed. */
export const POINT = 0.01;
/** Rounding to one part in this many makes a certainty exactly 1, and equal chances tie. */
const PRECISION = 1e12;

interface Estimate {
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
 * Half the largest difference between the odd runs and the even ones. A few fleets can agree by
 * luck, so the error is never less than their number would suggest.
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

/** Averages an empty board over its four turns, and their mirror images unless shapes are open. */
function symmetrised({ chances, error }: Estimate, { variant, shapes }: ShotHistory): Estimate {
  const ways = shapes ? 4 : 8;
  const meanOver = (images: number[]): number => mean(images.map((image) => chances[image]!));
  return {
    chances: variant.squares.map((square) => meanOver(imagesOf(square).slice(0, ways))),
    error: error / Math.sqrt(ways),
  };
}

/** On a board so cramped that sampling finds no fleet, the one from the search stands in. */
function guessFrom(fleet: readonly Footprint[], { table }: Evidence): Estimate {
  const covered = perSquare(table);
  for (const footprint of fleet) table.add(footprint, covered, 1);
  return { chances: [...covered], error: 1 };
}

/** The chance of a slug on each square, given one player's shots and their answers. */
export class Chances {
  /** About how far off the worst square is. It is 0 when every fleet was listed. */
  readonly error: number;
  readonly #chances: readonly number[];
  readonly #unfired: readonly Square[];

  /** The work is set by `perSlug` and never by a clock, so a slow machine gets the same result. */
  constructor(history: ShotHistory, seed: number, layer: BoardLayer, perSlug = PARTICLES_PER_SLUG) {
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
    const particles = perSlug * Math.max(2, variant.slugCount - kills);
    const random = isOpening ? new Random(0, 'opening') : seeded;
    const found =
      layer.by === 'chance' && canEnumerate(history, graph.root.fleetCount)
        ? { chances: scatterChances(evidence, shapes), error: 0 }
        : (sample(graph, particles, random) ?? guessFrom(fleet, evidence));
    const { chances, error } = isOpening ? symmetrised(found, history) : found;
    this.error = error;
    this.#chances = chances.map((chance) => Math.round(chance * PRECISION) / PRECISION);
    this.#unfired = evidence.unfired;
  }

  /** Two chances that differ by no more than this cannot be told apart. */
  get margin(): number {
    return POINT + this.error;
  }

  /** The unfired squares whose chance is the highest, or within some leeway of it. */
  likeliest(leeway = 0): Square[] {
    const highest = Math.max(...this.#unfired.map((square) => this.chanceAt(square)));
    return this.#unfired.filter((square) => this.chanceAt(square) >= highest - leeway);
  }

  chanceAt({ index }: Square): number {
    return this.#chances[index]!;
  }
}
