import type { Order } from './commanders.js';
import type { Scenario } from './scenario.js';
import { Solver, TooLargeError } from './solver.js';

/** The fewest rounds in which a scenario can be won, or why there is no such number. */
export type Par = number | 'unwinnable' | 'too-large';

export type Advice =
  | { readonly kind: 'order'; readonly order: Order; readonly rounds: number }
  /** `count` is how many orders must be taken back, unless that is too much to work out. */
  | { readonly kind: 'undo'; readonly count?: number }
  | { readonly kind: 'unwinnable' }
  | { readonly kind: 'too-large' };

/** Turns a search that ran out of its allowance into an answer. */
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

  /** A par that is already known saves the search for it. `allowance` is for each answer. */
  constructor(scenario: Scenario, par?: number, allowance?: number) {
    this.#scenario = scenario;
    this.#allowance = allowance;
    this.par =
      par ?? unlessTooLarge<Par>(() => this.#solver().solve()?.rounds ?? 'unwinnable', 'too-large');
  }

  /** The next order of the quickest win that is left after the given ones. */
  advise(given: readonly Order[]): Advice {
    const { par } = this;
    if (typeof par !== 'number') return { kind: par };
    const solver = this.#solver();
    const countToUndo = (): number => {
      let kept = given.length - 1;
      while (kept > 0 && !solver.solve(given.slice(0, kept), this.#scenario.rounds)) kept -= 1;
      return given.length - kept;
    };
    const search = (): Advice => {
      const plan = solver.solve(given, par);
      if (plan) return { kind: 'order', order: plan.orders[0]!, rounds: plan.rounds };
      return { kind: 'undo', count: unlessTooLarge<number | undefined>(countToUndo, undefined) };
    };
    return unlessTooLarge(search, { kind: 'too-large' });
  }

  #solver(): Solver {
    return new Solver(this.#scenario, this.#allowance);
  }
}
