import { ShotLog } from '../../core/battleslugs/shots.js';
import { Variant, type BoardSize } from '../../core/battleslugs/variant.js';
import { Random } from '../../core/random.js';
import { Census } from './census.js';
import { FROM_SIDES, fromEdge, type Distance } from './distances.js';
import { Evidence } from './evidence.js';
import { Stages } from './stages.js';
import { Spacing, Terrain, type Theory } from './theory.js';

/** An error in a theory's room only nudges its chance, so a rough count will do. */
const TRIAL_WIDTH = 2000;

/** What is believed of a stranger, on one size of board. */
export class Priors {
  static readonly #bySize: (Priors | undefined)[] = [];

  readonly spacings: readonly Spacing[];
  /** The theories of each way that people lay slugs. Plain chance comes first. */
  readonly leanings: readonly (readonly Theory[])[];
  readonly theories: readonly Theory[];
  readonly #blank: Evidence;

  private constructor(size: BoardSize) {
    const variant = new Variant({ size });
    this.#blank = new Evidence(new ShotLog(variant));
    const towards = (distance: Distance, pull: number): Terrain =>
      new Terrain(variant.squares, (square) => -pull * distance(square));
    const flat = towards(fromEdge, 0);
    const any = new Spacing(size, true);
    const apart = new Spacing(size, false);
    const spread = new Spacing(size, false, (distance) => distance - 5);
    const huddled = new Spacing(size, true, (distance) => (2 - distance) / 2);
    this.spacings = [any, apart, spread, huddled];
    this.leanings = [
      [this.theory(0.8, flat, any)],
      [this.theory(0.05, towards(fromEdge, 1), any)],
      FROM_SIDES.map((side) => this.theory(0.005, towards(side, 3.2 / size), any)),
      [this.theory(0.07, flat, apart)],
      [this.theory(0.045, towards(fromEdge, 0.1), spread)],
      [this.theory(0.015, flat, huddled)],
    ];
    this.theories = this.leanings.flat();
  }

  /** Built on first use, so that a game without the computer never pays for it. */
  static of(size: BoardSize): Priors {
    return (Priors.#bySize[size] ??= new Priors(size));
  }

  /** Measures a theory's room on an empty board, so that `chance` is its chance before any shot. */
  theory(chance: number, terrain: Terrain, spacing: Spacing): Theory {
    const room = Array<number>(this.#blank.variant.slugCount).fill(1);
    const stages = new Stages(this.#blank, [{ chance: 1, terrain, spacing, room }]);
    const { masses } = new Census(stages, TRIAL_WIDTH, new Random(0, 'room'));
    return {
      chance,
      terrain,
      spacing,
      room: room.map((_one, at) => masses[at + 1]! / masses[at]!),
    };
  }
}
