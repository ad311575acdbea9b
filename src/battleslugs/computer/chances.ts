import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Random } from '../../core/random.js';
import { imagesOf } from './distances.js';
import { Evidence } from './evidence.js';
import { findFleet } from './fleet-search.js';
import { theoriesAfter } from './learning.js';
import type { Memory } from './memory.js';
import { ParticleFilter } from './particle-filter.js';
import { type Spot, perSquare } from './spots.js';
import { Stages } from './stages.js';
import { mean, sum } from './statistics.js';

/** Up to this many fleets, counted once for each theory, are all listed. */
const MOST_LISTED = 100_000;
/** The particles in each run of the first round, for each slug that is alive. */
const WIDTH_A_SLUG = 2500;
/** Within this error, whole points are worth printing. */
export const FINE_ERROR = 0.025;
/** Each round is so many times as wide as the first, and is the last if the error is within this. */
const ROUNDS = [
  { scale: 1, enough: FINE_ERROR },
  { scale: 2, enough: FINE_ERROR },
  { scale: 4, enough: 2 * FINE_ERROR },
  { scale: 16, enough: 1 },
];
/** Chances are printed in whole points, so a smaller difference is none. */
export const POINT = 0.01;
/** Rounding to one part in this many makes a certainty exactly 1, and equal chances tie. */
const GRAIN = 1e12;

interface Estimate {
  readonly chances: readonly number[];
  readonly error: number;
}

/** Some runs of the filter, each counting for as much as it was wide. */
type Runs = readonly { readonly filter: ParticleFilter; readonly scale: number }[];

function pooled(runs: Runs): number[] {
  const total = (of: (filter: ParticleFilter) => number): number =>
    sum(runs.map(({ filter, scale }) => scale * of(filter)));
  const mass = total((filter) => filter.mass);
  return Array.from(runs[0]!.filter.heat, (_heat, at) => total(({ heat }) => heat[at]!) / mass);
}

/** From how far two halves differ. A handful of fleets can agree by luck, which sets a floor. */
function errorOf(runs: Runs): number {
  const [first, second] = [0, 1].map((half) => pooled(runs.filter((_run, at) => at % 2 === half)));
  const gap = Math.max(...first!.map((chance, at) => Math.abs(chance - second![at]!)));
  const floor = 1 / Math.sqrt(sum(runs.map(({ filter }) => filter.count)));
  return Number.isNaN(gap) ? 1 : Math.max(gap, floor) / 2;
}

/** Undefined if no fleet was found. */
function estimate(stages: Stages, width: number, random: Random): Estimate | undefined {
  const isListable = stages.first.fleetCount * stages.theories.length <= MOST_LISTED;
  const runs: Runs[number][] = [];
  for (const { scale, enough } of ROUNDS) {
    for (let half = 0; half < 2; half++) {
      const filter = new ParticleFilter(stages, isListable ? Infinity : width * scale, random);
      if (filter.isExact) return { chances: pooled([{ filter, scale }]), error: 0 };
      runs.push({ filter, scale });
    }
    if (errorOf(runs) <= enough) break;
  }
  const isEmpty = runs.every(({ filter }) => filter.count === 0);
  return isEmpty ? undefined : { chances: pooled(runs), error: errorOf(runs) };
}

/** An empty board looks the same every way round, and in a mirror too unless its shapes are open. */
function evenOut({ chances, error }: Estimate, { variant, shapes }: ShotHistory): Estimate {
  const ways = shapes ? 4 : 8;
  const meanOver = (images: number[]): number => mean(images.map((image) => chances[image]!));
  return {
    chances: variant.squares.map((square) => meanOver(imagesOf(square).slice(0, ways))),
    error: error / Math.sqrt(ways),
  };
}

/** For a board so cramped that the filter found no fleet: the one in hand is all that is known. */
function guessFrom(fleet: readonly Spot[], { table }: Evidence): Estimate {
  const covered = perSquare(table);
  for (const spot of fleet) table.add(spot, covered, 1);
  return { chances: [...covered], error: 1 };
}

/** The chance of a slug on each square, given one player's shots and their answers. */
export class Chances {
  readonly #error: number;
  readonly #chances: readonly number[];
  readonly #unfired: readonly Square[];

  /** The work is set by `widthASlug` and never by a clock, so every machine gets one result. */
  constructor(history: ShotHistory, seed: number, memory: Memory = [], widthASlug = WIDTH_A_SLUG) {
    const { variant, count, kills } = history;
    const seeded = new Random(seed, 'chances', count);
    // Every game starts from the same position, which should always get the same advice.
    const isOpening = count === 0 && memory.length === 0;
    const evidence = new Evidence(history);
    const fleet = findFleet(evidence);
    const stages = new Stages(evidence, theoriesAfter(memory, variant));
    const width = widthASlug * Math.max(2, variant.slugCount - kills);
    const random = isOpening ? new Random(0, 'opening') : seeded;
    const found = estimate(stages, width, random) ?? guessFrom(fleet, evidence);
    const { chances, error } = isOpening ? evenOut(found, history) : found;
    this.#error = error;
    this.#chances = chances.map((chance) => Math.round(chance * GRAIN) / GRAIN);
    this.#unfired = evidence.unfired;
  }

  /** About how far off the worst square is. It is 0 when every fleet was listed. */
  get error(): number {
    return this.#error;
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
