import { ShotLog } from '../../core/battleslugs/shots.js';
import { type BoardSize, Variant } from '../../core/battleslugs/variant.js';
import { Random } from '../../core/random.js';
import { type Distance, FROM_SIDES, fromEdge } from './distances.js';
import { Evidence } from './evidence.js';
import { ParticleFilter } from './particle-filter.js';
import { Stages } from './stages.js';
import { Spacing, Terrain, type Theory } from './theory.js';

/** An error in a theory's room only nudges its chance, so a rough count will do. */
const TRIAL_WIDTH = 2000;

/** What is believed of a stranger, on one size of board. */
export class Priors {
  static readonly #bySize: (Priors | undefined)[] = [];

  /** Every place is as likely as any other. */
  readonly flat: Terrain;
  readonly spacings: readonly Spacing[];
  /** The theories of each way that people lay slugs. Plain chance comes first. */
  readonly byHabit: readonly (readonly Theory[])[];
  readonly theories: readonly Theory[];
  readonly #blank: Evidence;

  private constructor(size: BoardSize) {
    const variant = new Variant({ size });
    this.#blank = new Evidence(new ShotLog(variant));
    const towards = (distance: Distance, pull: number): Terrain =>
      new Terrain(variant.squares, (square) => -pull * distance(square));
    const flat = (this.flat = towards(fromEdge, 0));
    const any = new Spacing(size, true);
    const apart = new Spacing(size, false);
    const spread = new Spacing(size, false, (distance) => distance - 5);
    const huddled = new Spacing(size, true, (distance) => (2 - distance) / 2);
    this.spacings = [any, apart, spread, huddled];
    this.byHabit = [
      this.theory(0.8, flat, any),
      this.theory(0.05, towards(fromEdge, 1), any),
      FROM_SIDES.flatMap((side) => this.theory(0.005, towards(side, 3.2 / size), any)),
      this.theory(0.07, flat, apart),
      this.theory(0.045, towards(fromEdge, 0.1), spread),
      this.theory(0.015, flat, huddled),
    ].filter((theories) => theories.length > 0);
    this.theories = this.byHabit.flat();
  }

  /** Built on first use, so that a game without the computer never pays for it. */
  static of(size: BoardSize): Priors {
    return (Priors.#bySize[size] ??= new Priors(size));
  }

  /**
   * Measures a theory's room on an empty board, so that `chance` is its chance before any shot.
   * There is no theory if its slugs found no room.
   */
  theory(chance: number, terrain: Terrain, spacing: Spacing): [Theory] | [] {
    const ones = Array<number>(this.#blank.variant.slugCount).fill(1);
    const stages = new Stages(this.#blank, [{ chance: 1, terrain, spacing, room: ones }]);
    const { masses, mass } = new ParticleFilter(stages, TRIAL_WIDTH, new Random(0, 'room'));
    const room = ones.map((_one, at) => masses[at + 1]! / masses[at]!);
    return mass > 0 ? [{ chance, terrain, spacing, room }] : [];
  }
}
