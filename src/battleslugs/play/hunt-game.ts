import { Hunt } from '../../core/battleslugs/hunt.js';
import type { Pair } from '../../core/battleslugs/seats.js';
import { Shape } from '../../core/battleslugs/shape.js';
import { QUICK, type Variant } from '../../core/battleslugs/variant.js';
import { addDays } from '../records/dates.js';
import { Game } from './game.js';
import { withoutTips, type HuntFacts, type Outcome, type SeatView } from './views.js';

export interface HuntSetup extends HuntFacts {
  readonly name: string;
  readonly variant: Variant;
  readonly seed: number;
  readonly tips?: Pair<number>;
}

/** One player against one board that was laid by chance. A daily hunt has a date, and no tips. */
export class HuntGame extends Game {
  override readonly canBranch: boolean;
  #facts: HuntFacts;

  /** The hunt starts undealt. */
  constructor({ name, variant, seed, tips, date, onTime, par }: HuntSetup) {
    const hunt = new Hunt(name, variant);
    super({ names: hunt.names, roles: ['person', 'chance'], variant, seed, tips }, hunt);
    this.#facts = { date, onTime, par };
    // A branch would be a second try.
    this.canBranch = date === undefined;
  }

  /** A date's board, and a seed's, must be the same in every release. */
  static laid(setup: HuntSetup): HuntGame {
    const game = new HuntGame(setup);
    const random = game.randomFor(setup.date === undefined ? 'hunt' : 'daily');
    const placement = game.deal(1, Shape.deal(setup.variant.slugCount, random));
    placement.scatter(random);
    placement.confirm();
    return game;
  }

  static daily(name: string, date: string, onTime: boolean): HuntGame {
    const seed = Number(date.replaceAll('-', ''));
    return HuntGame.laid({ name, variant: QUICK, seed, date, onTime });
  }

  get facts(): HuntFacts {
    return this.#facts;
  }

  /** Par is known too. */
  override get isFinished(): boolean {
    return this.match.isOver && this.#facts.par !== undefined;
  }

  setPar(par: number): void {
    this.#facts = { ...this.#facts, par };
    // A hunt that nobody has touched leaves no save.
    if (this.shots.length > 0 || this.match.isOver) this.changed();
  }

  /** A daily may run on past midnight, but one that is left for longer is late. */
  resumeOn(today: string): void {
    const { date } = this.#facts;
    if (date !== undefined && !this.match.isOver && today > addDays(date, 1))
      this.#facts = { ...this.#facts, onTime: false };
  }

  override view(): SeatView {
    const view = { ...super.view(), hunt: this.#facts };
    return this.#facts.date === undefined ? view : withoutTips(view, 'the daily hunt');
  }

  override outcome(): Outcome {
    return { ...super.outcome(), hunt: this.#facts, allowsRematch: this.#facts.date === undefined };
  }

  override rematch(): HuntGame {
    const { names, variant } = this.match;
    return HuntGame.laid({ name: names[0], variant, seed: this.randomFor('rematch').nextSeed() });
  }
}

export function huntFactsOf(game: Game): HuntFacts | undefined {
  return game instanceof HuntGame ? game.facts : undefined;
}
