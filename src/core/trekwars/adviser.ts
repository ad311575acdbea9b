import type { Order } from './battle.js';
import type { Scenario } from './scenario.js';
import { Solver, TooLargeError, type Solution } from './solver.js';

/** The fewest rounds in which a scenario can be won, or why there is no such number. */
export type Par = number | 'unwinnable' | 'too-large';

export type Advice =
  /** `order` is the next order of a win in `rounds`, and `orders` are all of them from the start. */
  | ({ readonly kind: 'order'; readonly order: Order } & Solution)
  /** `count` is how many orders must be taken back, unless that is too much to work out. */
  | { readonly kind: 'undo'; readonly count?: number }
  | { readonly kind: 'unwinnable' }
  | { readonly kind: 'too-large' };

/** Returns `otherwise` if the search needs more work than the solver is allowed. */
function unlessTooLarge<T>(search: () => T, otherwise: T): T {
  try {
    return search();
  } catch (error) {
    if (error instanceof TooLargeError) return otherwise;
    throw error;
  }
}

/** Gives a scenario's par, and hints. */
export class Adviser {
  readonly par: Par;
  readonly #scenario: Scenario;
  readonly #allowance: number | undefined;

  /** A known `par` saves the search for it. `allowance` limits the solver's work for each answer. */
  constructor(scenario: Scenario, par?: number, allowance?: number) {
    this.#scenario = scenario;
    this.#allowance = allowance;
    this.par =
      par ?? unlessTooLarge<Par>(() => this.#solver().solve()?.rounds ?? 'unwinnable', 'too-large');
  }

  /**
   * The next order of the quickest win that is left after the given ones.
   * @param canReviseHolds whether the player can still change the holds of the unfinished round.
   */
  advise(given: readonly Order[], canReviseHolds = false): Advice {
    const { par } = this;
    if (typeof par !== 'number') return { kind: par };
    const solver = this.#solver();
    const countToUndo = (): number => {
      let kept = given.length - 1;
      const { rounds } = this.#scenario;
      while (kept > 0 && !solver.solve(given.slice(0, kept), rounds, canReviseHolds)) kept -= 1;
      return given.length - kept;
    };
    const search = (): Advice => {
      const win = solver.solve(given, par, canReviseHolds);
      if (win) return { kind: 'order', order: win.orders[given.length]!, ...win };
      return { kind: 'undo', count: unlessTooLarge<number | undefined>(countToUndo, undefined) };
    };
    return unlessTooLarge(search, { kind: 'too-large' });
  }

  #solver(): Solver {
    return new Solver(this.#scenario, this.#allowance);
  }
}
