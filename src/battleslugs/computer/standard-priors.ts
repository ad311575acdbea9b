// The mixture of priors for a board laid by a player of whom nothing is known: mostly uniform, with
// some weight on the edge, on each side, and on slugs kept apart, spread out or huddled.
import { ShotLog } from '../../core/battleslugs/shots.js';
import { Variant, type BoardSize } from '../../core/battleslugs/variant.js';
import { Random } from '../../core/random.js';
import { CoverGraph } from './cover-graph.js';
import { FROM_SIDES, fromEdge, type Distance } from './distances.js';
import { Evidence } from './evidence.js';
import { ParticleFilter } from './particle-filter.js';
import { PositionPrior, SpacingPrior, type Prior } from './prior.js';

/** The particles in the trial run that scales a prior. A rough scale is enough, so they are few. */
const TRIAL_PARTICLES = 2000;

export class StandardPriors {
  static readonly #bySize: (StandardPriors | undefined)[] = [];

  /** Every place is as likely as any other. */
  readonly flat: PositionPrior;
  readonly spacings: readonly SpacingPrior[];
  /** The priors, grouped by the habit that they describe. The uniform one comes first. */
  readonly byHabit: readonly (readonly Prior[])[];
  readonly priors: readonly Prior[];
  readonly #emptyBoard: Evidence;

  private constructor(size: BoardSize) {
    const variant = new Variant({ size });
    this.#emptyBoard = new Evidence(new ShotLog(variant));
    const towards = (distance: Distance, pull: number): PositionPrior =>
      new PositionPrior(variant.squares, (square) => -pull * distance(square));
    const flat = (this.flat = towards(fromEdge, 0));
    const any = new SpacingPrior(size, true);
    const apart = new SpacingPrior(size, false);
    const spread = new SpacingPrior(size, false, (distance) => distance - 5);
    const huddled = new SpacingPrior(size, true, (distance) => (2 - distance) / 2);
    this.spacings = [any, apart, spread, huddled];
    this.byHabit = [
      this.normalised(0.8, flat, any),
      this.normalised(0.05, towards(fromEdge, 1), any),
      FROM_SIDES.flatMap((side) => this.normalised(0.005, towards(side, 3.2 / size), any)),
      this.normalised(0.07, flat, apart),
      this.normalised(0.045, towards(fromEdge, 0.1), spread),
      this.normalised(0.015, flat, huddled),
    ].filter((priors) => priors.length > 0);
    this.priors = this.byHabit.flat();
  }

  /** They are built on first use, so that a game without the computer does not wait for them. */
  static of(size: BoardSize): StandardPriors {
    return (StandardPriors.#bySize[size] ??= new StandardPriors(size));
  }

  /**
   * Makes a prior, scaled by a trial run on an empty board so that `weight` is its true share of
   * the mixture before any shot. The result is empty if that run found no room for the slugs.
   */
  normalised(weight: number, position: PositionPrior, spacing: SpacingPrior): [Prior] | [] {
    const ones = Array<number>(this.#emptyBoard.variant.slugCount).fill(1);
    const graph = new CoverGraph(this.#emptyBoard, [
      { weight: 1, position, spacing, normalisers: ones },
    ]);
    const { layerWeights, weight: total } = new ParticleFilter(
      graph,
      TRIAL_PARTICLES,
      new Random(0, 'room'),
    );
    const normalisers = ones.map((_one, at) => layerWeights[at + 1]! / layerWeights[at]!);
    return total > 0 ? [{ weight, position, spacing, normalisers }] : [];
  }
}
