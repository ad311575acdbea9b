import { BattleslugsError } from '../errors.js';
import { Alignment } from './ships/alignment.js';
import { Battle } from './battle.js';
import { Captain, type Order } from './commanders.js';
import type { AttackEvent } from './events.js';
import { isDestroyed } from './readings.js';
import type { Scenario } from './scenario.js';
import { trialShot } from './trial-shot.js';

/** Work is orders tried times ships. Unlike time, it gives every machine the same answers. */
export const SOLVER_LIMITS = { ships: 12, work: 500_000 } as const;

export class TooLargeError extends BattleslugsError {
  constructor() {
    super('This battle is too large to solve, so there is no par or hint.');
  }
}

export interface Plan {
  /** The round in which the battle is won. */
  readonly rounds: number;
  readonly orders: readonly Order[];
}

/** Finds our quickest win by trying every order on a battle of its own, with the real ships. */
export class Solver {
  readonly #captain = new Captain();
  readonly #battle: Battle;
  readonly #restart: () => void;
  /** Each ship's first blow, which is taken to be its strongest. */
  readonly #blows: readonly AttackEvent[];
  /** For each position searched, the last round by which it is known not to be won. */
  readonly #notWonBy = new Map<string, number>();
  #workLeft: number;

  /** `allowance` is how much work it may do, over all the questions that it is asked. */
  constructor(scenario: Scenario, allowance: number = SOLVER_LIMITS.work) {
    if (scenario.ships.length > SOLVER_LIMITS.ships) throw new TooLargeError();
    this.#battle = new Battle(scenario, this.#captain).fight();
    this.#restart = this.#battle.checkpoint();
    this.#blows = scenario.ships.map(({ type }) => trialShot(type));
    this.#workLeft = allowance;
  }

  /**
   * The quickest win after some orders, or undefined if there is none.
   * @param soonest a round before which no win is possible.
   * @throws {TooLargeError} when the allowance runs out.
   */
  solve(given: readonly Order[] = [], soonest = 1): Plan | undefined {
    this.#restart();
    for (const order of given) this.#give(order);
    const { round, scenario } = this.#battle;
    for (let rounds = Math.max(soonest, round); rounds <= scenario.rounds; rounds++) {
      const orders = this.#winBy(rounds);
      if (orders) return { rounds, orders };
    }
    return undefined;
  }

  #give(order: Order): void {
    this.#captain.tell(order);
    this.#battle.fight();
  }

  /** If there is no such win, the battle is left as it was. */
  #winBy(deadline: number): Order[] | undefined {
    const battle = this.#battle;
    if (battle.isOver) {
      return battle.winner === Alignment.Us && battle.round <= deadline ? [] : undefined;
    }
    if (battle.round >= deadline || this.#lacksFirepower(deadline)) return undefined;
    const { key } = battle;
    if ((this.#notWonBy.get(key) ?? 0) >= deadline) return undefined;
    const restore = battle.checkpoint();
    for (const order of this.#choices(deadline)) {
      this.#workLeft -= battle.ships.length;
      if (this.#workLeft < 0) throw new TooLargeError();
      this.#give(order);
      const rest = this.#winBy(deadline);
      if (rest) return [order, ...rest];
      restore();
    }
    this.#notWonBy.set(key, deadline);
    return undefined;
  }

  /** A target not worth the attack is as good as a pass, and the last round's move decides nothing. */
  #choices(deadline: number): Order[] {
    const { ships, survivors, turn, round } = this.#battle;
    const ship = ships[turn]!;
    const targets = survivors
      .filter((other) => ship.isWorthTargeting(other) && ship.checkAttack(other) === undefined)
      .map((other) => other.getName());
    const orders = (holds: boolean): Order[] =>
      [...targets, undefined].map((target) => ({ target, holds }));
    return round + 1 === deadline ? orders(false) : [...orders(false), ...orders(true)];
  }

  /** True if their ships would outlast every blow that could still be aimed at them. */
  #lacksFirepower(deadline: number): boolean {
    const { ships, round, turn } = this.#battle;
    let health = 0;
    for (let at = 0; at < ships.length; at++) {
      const ship = ships[at]!;
      const blow = this.#blows[at]!;
      if (ship.getAlignment() === Alignment.Them) health += ship.getHealth();
      else if (isDestroyed(ship)) continue;
      else if (blow.type === 'conversion') return false;
      else if ('damage' in blow) health -= blow.damage * (deadline - round - Number(at < turn));
    }
    return health > 0;
  }
}
