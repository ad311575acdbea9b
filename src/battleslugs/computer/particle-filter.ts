import type { Random } from '../../core/random.js';
import { Footprints, Particles } from './particles.js';
import { outlookOf, Stages, type Stage } from './stages.js';

/** Each layer is this much narrower than the next, since fewer of its slugs are in the way. */
const TAPER = 0.7;

/** Steps by the root of one of these never fall into line with steps by another's. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19];

/**
 * Lays fleets a slug at a time, to allow for what `Stages` leaves out: how slugs lie to each other.
 * A layer lists every way on from a fleet that stands for enough of the chance, and takes evenly
 * spaced ways on from the rest (sequential Monte Carlo). With no limit on width it is exact.
 */
export class ParticleFilter {
  /** For each square, the mass of the fleets that cover it. */
  readonly heat: Float64Array;
  /** Of the fleets with no slug down, with one, and so on to whole fleets. */
  readonly masses: readonly number[];
  /** The whole fleets that were found. */
  readonly count: number;
  readonly #stages: Stages;
  readonly #footprints: Footprints;
  readonly #random: Random;
  #isExact = true;

  /** `width` is the most fleets in the last layer. */
  constructor(stages: Stages, width: number, random: Random) {
    const { evidence, theories, first } = stages;
    const { size, slugCount, squares } = evidence.variant;
    this.#stages = stages;
    this.#footprints = Footprints.of(size);
    this.#random = random;
    let layer = new Particles(this.#footprints, theories.length);
    for (const [at, { chance }] of theories.entries()) {
      layer.add(first.id, at, chance * first.outlook[at]!);
    }
    const masses = [layer.mass];
    const widths = [width];
    while (widths.length < slugCount) widths.unshift(Math.ceil(widths[0]! * TAPER));
    for (const each of widths) {
      layer = this.#grow(layer, each, layer.depth === slugCount - 1);
      masses.push(layer.mass);
    }
    this.masses = masses;
    this.count = layer.count;
    this.heat = new Float64Array(squares.length);
    layer.warm(evidence.table, this.heat);
  }

  get mass(): number {
    return this.masses.at(-1)!;
  }

  /** Every fleet was listed. */
  get isExact(): boolean {
    return this.#isExact;
  }

  #grow(layer: Particles, width: number, isLast: boolean): Particles {
    let spotCount = 0;
    for (let fleet = 0; fleet < layer.count; fleet++) {
      spotCount += this.#stages.get(layer.stages[fleet]!).spotCount;
    }
    const next = new Particles(this.#footprints, Math.min(spotCount, width + 1), layer, isLast);
    const unit = spotCount <= width ? 0 : layer.mass / width;
    this.#isExact &&= unit === 0;
    const stride = Math.sqrt(PRIMES[layer.depth]!);
    let owed = this.#random.fraction();
    let phase = this.#random.fraction();
    for (let fleet = 0; fleet < layer.count; fleet++) {
      const stage = this.#stages.get(layer.stages[fleet]!);
      const mass = layer.masses[fleet]!;
      if (mass >= unit * stage.spotCount) {
        this.#list(layer, fleet, stage, next);
      } else if ((owed += mass / unit) >= 1) {
        const draws = Math.floor(owed);
        owed -= draws;
        phase += stride - Math.floor(phase + stride);
        this.#draw(layer, fleet, stage, next, draws, phase, unit);
      }
    }
    return next;
  }

  #list(layer: Particles, fleet: number, stage: Stage, into: Particles): void {
    const at = layer.theories[fleet]!;
    const theory = this.#stages.theories[at]!;
    const { places } = theory.terrain;
    const scale = layer.masses[fleet]! / stage.outlook[at]!;
    for (const { spots, ways, next } of stage.moves) {
      const mass = scale * ways * next.outlook[at]!;
      for (const spot of spots) into.extend(fleet, spot, next.id, theory, mass * places[spot]!);
    }
  }

  /** Takes so many ways on at equal steps, the first of them `phase` of a step along. */
  #draw(
    layer: Particles,
    fleet: number,
    stage: Stage,
    into: Particles,
    draws: number,
    phase: number,
    mass: number,
  ): void {
    const at = layer.theories[fleet]!;
    const theory = this.#stages.theories[at]!;
    const step = stage.outlook[at]! / draws;
    let point = phase * step;
    for (let choice = 0, left = draws; left > 0 && choice < stage.moves.length; choice++) {
      const move = stage.moves[choice]!;
      const outlook = outlookOf(move, at);
      for (; left > 0 && point < outlook; point += step, left--) {
        into.extend(fleet, move.samplers[at]!.at(point / outlook), move.next.id, theory, mass);
      }
      point -= outlook;
    }
  }
}
