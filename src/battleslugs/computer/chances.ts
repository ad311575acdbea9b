import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Random } from '../../core/random.js';
import { imagesOf } from './distances.js';
import { Evidence } from './evidence.js';
import { findFleet } from './fleet-search.js';
import { theoriesAfter } from './learning.js';
import type { Memory } from './memory.js';
import { ParticleFilter } from './particle-filter.js';
import { Stages } from './stages.js';

/** Up to this many fleets, counted once for each theory, are all listed. */
const MOST_LISTED = 100_000;
/** Of each of the two counts, for each slug that is alive. */
const WIDTH_A_SLUG = 2500;
/** Each round is so many times as wide as the first, and is the last if the error is within this. */
const ROUNDS = [
  { scale: 1, enough: 0.02 },
  { scale: 2, enough: 0.04 },
  { scale: 4, enough: 1 },
];
/** Chances are printed in whole points, so a smaller difference is none. */
export const POINT = 0.01;
/** Rounding to one part in this many makes a certainty exactly 1, and equal chances tie. */
const GRAIN = 1e12;

interface Estimate {
  readonly chances: readonly number[];
  readonly error: number;
}

/** Several counts added together. */
class Tally {
  readonly heat: number[] = [];
  mass = 0;

  add({ heat, mass }: Pick<ParticleFilter, 'heat' | 'mass'>, weight = 1): this {
    for (const [at, value] of heat.entries()) this.heat[at] = (this.heat[at] ?? 0) + value * weight;
    this.mass += mass * weight;
    return this;
  }

  get chances(): number[] {
    return this.heat.map((heat) => heat / this.mass);
  }
}

/** Counts twice over, and takes the error from how far the two counts differ. */
function estimate(stages: Stages, width: number, random: Random): Estimate | undefined {
  if (stages.first.fleetCount * stages.theories.length <= MOST_LISTED) {
    return {
      chances: new Tally().add(new ParticleFilter(stages, Infinity, random)).chances,
      error: 0,
    };
  }
  const [first, second, both] = [new Tally(), new Tally(), new Tally()] as const;
  let error = 1;
  for (const { scale, enough } of ROUNDS) {
    for (const half of [first, second]) {
      const filter = new ParticleFilter(stages, width * scale, random);
      half.add(filter, scale);
      both.add(filter, scale);
    }
    if (first.mass === 0 || second.mass === 0) continue;
    const others = second.chances;
    error = Math.max(...first.chances.map((chance, at) => Math.abs(chance - others[at]!))) / 2;
    if (error <= enough) break;
  }
  return both.mass > 0 ? { chances: both.chances, error } : undefined;
}

/** An empty board looks the same every way round, and in a mirror too unless its shapes are open. */
function evenOut(chances: readonly number[], { variant, shapes }: ShotHistory): number[] {
  return variant.squares.map((square) => {
    const images = imagesOf(square).slice(0, shapes ? 4 : 8);
    return images.reduce((sum, image) => sum + chances[image]!, 0) / images.length;
  });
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
    const found = estimate(stages, width, isOpening ? new Random(0, 'opening') : seeded);
    // On a board so cramped that no count got through, the one fleet in hand is all that is known.
    const covered = new Float64Array(variant.squares.length);
    for (const spot of fleet) evidence.table.add(spot, covered, 1);
    const { chances, error } = found ?? { chances: [...covered], error: 1 };
    this.#error = error;
    this.#chances = (isOpening ? evenOut(chances, history) : chances).map(
      (chance) => Math.round(chance * GRAIN) / GRAIN,
    );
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
