import {
  Evidence,
  type Group,
  HitCover,
  type HitSet,
  sizeOf,
  type SlugSet,
  without,
} from './evidence.js';
import type { Spot } from './spots.js';
import type { Theory } from './theory.js';

const SPOTS_A_SLICE = 4;

/** Some spots laid end to end, each as long as its chance. */
class WeightedSampler {
  readonly total: number;
  readonly #spots: readonly Spot[];
  readonly #ends: Float64Array;
  /** For equal slices of the length, the first spot in each. It spares a binary search. */
  #slices: Int32Array | undefined;

  constructor(spots: readonly Spot[], places: Float64Array) {
    const ends = new Float64Array(spots.length);
    let total = 0;
    for (let at = 0; at < spots.length; at++) ends[at] = total += places[spots[at]!]!;
    this.total = total;
    this.#spots = spots;
    this.#ends = ends;
  }

  /** The spot that lies a fraction, from 0 to 1, of the way along. */
  at(fraction: number): Spot {
    const slices = (this.#slices ??= this.#slice());
    const point = fraction * this.total;
    let at = slices[Math.floor(fraction * (slices.length - 1))]!;
    while (this.#ends[at]! < point) at += 1;
    return this.#spots[at]!;
  }

  #slice(): Int32Array {
    const ends = this.#ends;
    const count = Math.ceil(ends.length / SPOTS_A_SLICE);
    const slices = new Int32Array(count + 1);
    for (let slice = 0, at = 0; slice <= count; slice++) {
      const start = (slice / count) * this.total;
      while (ends[at]! < start) at += 1;
      slices[slice] = at;
    }
    return slices;
  }
}

/** One way on from a stage: the next slug takes a spot in one group. */
interface Move {
  readonly spots: readonly Spot[];
  /** For each theory. */
  readonly samplers: readonly WeightedSampler[];
  /** How many of the slugs that are left it could be. */
  readonly ways: number;
  readonly next: Stage;
}

/** A fleet part laid, known only by the slugs that are left and the hits that they must cover. */
export interface Stage {
  readonly id: number;
  readonly moves: readonly Move[];
  /** In all its moves. */
  readonly spotCount: number;
  /** The ways to lay the rest, if slugs could overlap on unfired squares. */
  readonly fleetCount: number;
  /** For each theory, the chance of all those ways together. */
  readonly outlook: readonly number[];
}

/** A move's part in the outlook of its stage. */
export function outlookOf({ samplers, ways, next }: Move, theory: number): number {
  return ways * samplers[theory]!.total * next.outlook[theory]!;
}

/** Sums exactly over every theory, every way to share out the hits, and every spot of each slug. */
export class Stages {
  readonly evidence: Evidence;
  readonly theories: readonly Theory[];
  readonly first: Stage;
  readonly #all: Stage[] = [];
  readonly #byKey = new Map<number, Stage>();
  readonly #samplers = new Map<Group, WeightedSampler[]>();
  readonly #cover: HitCover;

  constructor(evidence: Evidence, theories: readonly Theory[]) {
    this.evidence = evidence;
    this.theories = theories;
    this.#cover = new HitCover(evidence);
    this.first = this.#stage(evidence.allSlugs, evidence.allHits);
  }

  get(id: number): Stage {
    return this.#all[id]!;
  }

  #stage(slugs: SlugSet, hits: HitSet): Stage {
    const key = hits * (this.evidence.allSlugs + 1) + slugs;
    const known = this.#byKey.get(key);
    if (known) return known;
    const moves = this.#cover.choices(slugs, hits).map((group) => ({
      spots: group.spots,
      samplers: this.#weigh(group),
      ways: hits === 0 ? 1 : sizeOf(slugs & group.slugs),
      next: this.#stage(without(slugs, group), hits ^ group.hits),
    }));
    const whole = Number(slugs === 0);
    const stage = {
      id: this.#all.length,
      moves,
      spotCount: 0,
      fleetCount: whole,
      outlook: this.theories.map(() => whole),
    };
    for (const move of moves) {
      stage.spotCount += move.spots.length;
      stage.fleetCount += move.spots.length * move.next.fleetCount;
      for (let at = 0; at < stage.outlook.length; at++) stage.outlook[at]! += outlookOf(move, at);
    }
    this.#all.push(stage);
    this.#byKey.set(key, stage);
    return stage;
  }

  #weigh(group: Group): WeightedSampler[] {
    let samplers = this.#samplers.get(group);
    if (samplers) return samplers;
    this.#samplers.set(group, (samplers = []));
    for (const { terrain } of this.theories) {
      const twin = this.theories.findIndex((other) => other.terrain === terrain);
      samplers.push(samplers[twin] ?? new WeightedSampler(group.spots, terrain.places));
    }
    return samplers;
  }
}
