// Dynamic programming over the ways to share the hits among the slugs. From the evidence and some
// priors it builds a graph in which each edge lays one slug on a footprint (a set of five squares),
// and sums the weight of all the ways to finish from each node. It ignores overlaps on unfired
// squares and the distances between slugs, which the particle filter allows for later.
import {
  sizeOf,
  without,
  type Evidence,
  type FootprintGroup,
  type HitSet,
  type SlugSet,
} from './evidence.js';
import type { Footprint } from './footprints.js';
import { HitCover } from './hit-cover.js';
import type { Prior } from './prior.js';

const FOOTPRINTS_PER_BUCKET = 4;

/** Picks a footprint by weight, from a table of cumulative weights. */
class WeightedSampler {
  readonly total: number;
  readonly #footprints: readonly Footprint[];
  readonly #cumulative: Float64Array;
  /** The first footprint in each equal part of the total weight, which spares a binary search. */
  #buckets: Int32Array | undefined;

  constructor(footprints: readonly Footprint[], weights: Float64Array) {
    const cumulative = new Float64Array(footprints.length);
    let total = 0;
    for (let at = 0; at < footprints.length; at++)
      cumulative[at] = total += weights[footprints[at]!]!;
    this.total = total;
    this.#footprints = footprints;
    this.#cumulative = cumulative;
  }

  /** The footprint at which the cumulative weight reaches a fraction of the total. */
  at(fraction: number): Footprint {
    const buckets = (this.#buckets ??= this.#makeBuckets());
    const point = fraction * this.total;
    let at = buckets[Math.floor(fraction * (buckets.length - 1))]!;
    while (this.#cumulative[at]! < point) at += 1;
    return this.#footprints[at]!;
  }

  #makeBuckets(): Int32Array {
    const cumulative = this.#cumulative;
    const count = Math.ceil(cumulative.length / FOOTPRINTS_PER_BUCKET);
    const buckets = new Int32Array(count + 1);
    for (let bucket = 0, at = 0; bucket <= count; bucket++) {
      const start = (bucket / count) * this.total;
      while (cumulative[at]! < start) at += 1;
      buckets[bucket] = at;
    }
    return buckets;
  }
}

/** One step in the graph: the next slug is laid on any one of these footprints. */
interface CoverEdge {
  readonly footprints: readonly Footprint[];
  /** One for each prior. */
  readonly samplers: readonly WeightedSampler[];
  /** How many of the remaining slugs could be the one that is laid. */
  readonly multiplicity: number;
  readonly next: CoverNode;
}

/** A partly laid board, identified by the slugs still to lay and the hits that they must cover. */
export interface CoverNode {
  readonly id: number;
  readonly edges: readonly CoverEdge[];
  /** The total number of footprints on its edges. */
  readonly footprintCount: number;
  /** The ways to lay the remaining slugs, if they could overlap on unfired squares. */
  readonly fleetCount: number;
  /** For each prior, the total weight of those ways. */
  readonly weights: readonly number[];
}

/** The part of a node's weight, under one prior, that comes through this edge. */
export function weightOfEdge({ samplers, multiplicity, next }: CoverEdge, prior: number): number {
  return multiplicity * samplers[prior]!.total * next.weights[prior]!;
}

export class CoverGraph {
  readonly evidence: Evidence;
  readonly priors: readonly Prior[];
  readonly root: CoverNode;
  /** Indexed by `CoverNode.id`. */
  readonly nodes: CoverNode[] = [];
  readonly #byKey = new Map<number, CoverNode>();
  readonly #samplers = new Map<FootprintGroup, WeightedSampler[]>();
  readonly #cover: HitCover;

  constructor(evidence: Evidence, priors: readonly Prior[]) {
    this.evidence = evidence;
    this.priors = priors;
    this.#cover = new HitCover(evidence);
    this.root = this.#nodeFor(evidence.allSlugs, evidence.allHits);
  }

  #nodeFor(slugs: SlugSet, hits: HitSet): CoverNode {
    const key = hits * (this.evidence.allSlugs + 1) + slugs;
    const known = this.#byKey.get(key);
    if (known) return known;
    const edges = this.#cover.choices(slugs, hits).map((group) => ({
      footprints: group.footprints,
      samplers: this.#samplersFor(group),
      multiplicity: hits === 0 ? 1 : sizeOf(slugs & group.slugs),
      next: this.#nodeFor(without(slugs, group), hits ^ group.hits),
    }));
    const finished = Number(slugs === 0);
    const weights = this.priors.map(() => finished);
    const node = { id: this.nodes.length, edges, footprintCount: 0, fleetCount: finished, weights };
    for (const edge of edges) {
      node.footprintCount += edge.footprints.length;
      node.fleetCount += edge.footprints.length * edge.next.fleetCount;
      for (let at = 0; at < weights.length; at++) weights[at]! += weightOfEdge(edge, at);
    }
    this.nodes.push(node);
    this.#byKey.set(key, node);
    return node;
  }

  /** Priors that differ only in how they space slugs share one sampler. */
  #samplersFor(group: FootprintGroup): WeightedSampler[] {
    let samplers = this.#samplers.get(group);
    if (samplers) return samplers;
    this.#samplers.set(group, (samplers = []));
    for (const { position } of this.priors) {
      const first = this.priors.findIndex((other) => other.position === position);
      samplers.push(samplers[first] ?? new WeightedSampler(group.footprints, position.weights));
    }
    return samplers;
  }
}
