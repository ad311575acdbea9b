// A particle filter (sequential Monte Carlo). A particle is a fleet, or set of placed slugs, and
// each layer of particles has one more slug down than the last. It proposes that slug from a
// `CoverGraph`, drops overlaps, and weights the rest by how far apart the slugs lie. Heavy
// particles are extended in every way, and light ones go through systematic resampling. Out comes
// the total weight of the fleets on each square, which is exact if the number of particles is not
// limited.
import type { Random } from '../../core/random.js';
import { weightOfEdge, type CoverGraph, type CoverNode } from './cover-graph.js';
import { Bitboards, Particles } from './particles.js';

/** Each layer gets this fraction of the next one's particles, as early layers lose fewer. */
const LAYER_RATIO = 0.7;

/**
 * Resampling offsets follow a Weyl sequence: each is the last plus the square root of a prime,
 * modulo 1. Each layer has its own prime, so that the layers' choices are not correlated.
 */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19];

export class ParticleFilter {
  /** For each square, the total weight of the fleets that cover it. */
  readonly coverage: Float64Array;
  /** The total weight of each layer: with no slug down, with one, and so on to whole fleets. */
  readonly layerWeights: number[] = [];
  /** The number of complete fleets that were found. */
  readonly count: number;
  readonly #graph: CoverGraph;
  readonly #bitboards: Bitboards;
  readonly #random: Random;
  #isExact = true;

  /** `particles` is the most fleets that the last layer may hold. */
  constructor(graph: CoverGraph, particles: number, random: Random) {
    const { evidence, priors, root } = graph;
    const { size, slugCount, squares } = evidence.variant;
    this.#graph = graph;
    this.#bitboards = Bitboards.of(size);
    this.#random = random;
    let layer = new Particles(this.#bitboards, priors.length);
    for (const [at, { weight }] of priors.entries())
      layer.add(root.id, at, weight * root.weights[at]!);
    this.layerWeights.push(layer.total);
    const limits = [particles];
    while (limits.length < slugCount) limits.unshift(Math.ceil(limits[0]! * LAYER_RATIO));
    for (const limit of limits) {
      layer = this.#nextLayer(layer, limit, layer.depth === slugCount - 1);
      this.layerWeights.push(layer.total);
    }
    this.count = layer.count;
    this.coverage = new Float64Array(squares.length);
    layer.addCoverage(evidence.table, this.coverage);
  }

  /** The total weight of the whole fleets. */
  get weight(): number {
    return this.layerWeights.at(-1)!;
  }

  /** Whether every fleet was listed. */
  get isExact(): boolean {
    return this.#isExact;
  }

  #nextLayer(layer: Particles, limit: number, isLast: boolean): Particles {
    const { nodes } = this.#graph;
    let extensions = 0;
    for (let fleet = 0; fleet < layer.count; fleet++) {
      extensions += nodes[layer.nodeIds[fleet]!]!.footprintCount;
    }
    const next = new Particles(this.#bitboards, Math.min(extensions, limit + 1), layer, isLast);
    const drawWeight = extensions <= limit ? 0 : layer.total / limit;
    this.#isExact &&= drawWeight === 0;
    const stride = Math.sqrt(PRIMES[layer.depth]!);
    let drawsDue = this.#random.fraction();
    let phase = this.#random.fraction();
    for (let fleet = 0; fleet < layer.count; fleet++) {
      const node = nodes[layer.nodeIds[fleet]!]!;
      const weight = layer.weights[fleet]!;
      if (weight >= drawWeight * node.footprintCount) {
        this.#extendFully(layer, fleet, node, next);
      } else if ((drawsDue += weight / drawWeight) >= 1) {
        const draws = Math.floor(drawsDue);
        drawsDue -= draws;
        phase += stride - Math.floor(phase + stride);
        this.#resample(layer, fleet, node, next, draws, phase, drawWeight);
      }
    }
    return next;
  }

  #extendFully(layer: Particles, fleet: number, node: CoverNode, into: Particles): void {
    const at = layer.priorIds[fleet]!;
    const prior = this.#graph.priors[at]!;
    const { weights } = prior.position;
    const scale = layer.weights[fleet]! / node.weights[at]!;
    for (const { footprints, multiplicity, next } of node.edges) {
      const weight = scale * multiplicity * next.weights[at]!;
      for (const each of footprints)
        into.extend(fleet, each, next.id, prior, weight * weights[each]!);
    }
  }

  /** Draws footprints at equal steps of cumulative weight, starting `phase` of a step along. */
  #resample(
    layer: Particles,
    fleet: number,
    node: CoverNode,
    into: Particles,
    draws: number,
    phase: number,
    weight: number,
  ): void {
    const at = layer.priorIds[fleet]!;
    const prior = this.#graph.priors[at]!;
    const step = node.weights[at]! / draws;
    let point = phase * step;
    for (let choice = 0, left = draws; left > 0 && choice < node.edges.length; choice++) {
      const edge = node.edges[choice]!;
      const span = weightOfEdge(edge, at);
      for (; left > 0 && point < span; point += step, left--) {
        into.extend(fleet, edge.samplers[at]!.at(point / span), edge.next.id, prior, weight);
      }
      point -= span;
    }
  }
}
