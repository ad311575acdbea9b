import { sizeOf, type Evidence, type Group, type HitSet, type SlugSet } from './evidence.js';
import { HitCover, without } from './hit-cover.js';
import type { Spot } from './spots.js';
import type { Theory } from './theory.js';
import { WeightedSpots } from './weighted-spots.js';

/** One way on from a stage: the next slug takes a spot in one group. */
interface Move {
  readonly spots: readonly Spot[];
  /** For each theory. */
  readonly weighted: readonly WeightedSpots[];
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
export function outlookOf({ weighted, ways, next }: Move, theory: number): number {
  return ways * weighted[theory]!.total * next.outlook[theory]!;
}

/** Sums exactly over every theory, every way to share out the hits, and every spot of each slug. */
export class Stages {
  readonly evidence: Evidence;
  readonly theories: readonly Theory[];
  readonly first: Stage;
  readonly #all: Stage[] = [];
  readonly #byKey = new Map<number, Stage>();
  readonly #weighted = new Map<Group, WeightedSpots[]>();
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
      weighted: this.#weigh(group),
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

  #weigh(group: Group): WeightedSpots[] {
    let weighted = this.#weighted.get(group);
    if (weighted) return weighted;
    this.#weighted.set(group, (weighted = []));
    for (const { terrain } of this.theories) {
      const twin = this.theories.findIndex((other) => other.terrain === terrain);
      weighted.push(weighted[twin] ?? new WeightedSpots(group.spots, terrain.places));
    }
    return weighted;
  }
}
