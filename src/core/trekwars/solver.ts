/**
 * Finds the quickest win of a mission by iterative deepening: a depth-first search of every order,
 * allowed one more round each time. It skips positions already searched (a transposition table) and
 * those without the firepower to win. A scenario and the orders so far go in; winning orders come out.
 */
import { BattleslugsError } from '../errors.js';
import { Battle, type Order } from './battle.js';
import { sampleAttack, type AttackEvent } from './events.js';
import type { Scenario } from './scenario.js';
import { isDestroyed } from './ship-facts.js';
import { Alignment } from './ships/alignment.js';

/** Work is orders tried times ships. Unlike time, it gives every machine the same answers. */
export const SOLVER_LIMITS = { ships: 12, work: 500_000 } as const;

export class TooLargeError extends BattleslugsError {
  constructor() {
    super('This battle is too large to solve, so there is no par or hint.');
  }
}

export interface Solution {
  /** The round in which the battle is won. */
  readonly rounds: number;
  /** Every order from the start of the mission. */
  readonly orders: readonly Order[];
}

/** Searches on a battle of its own, with the real ship classes, so that no rule is written twice. */
export class Solver {
  readonly #battle: Battle;
  readonly #restart: () => void;
  /** Each ship's first attack, which is assumed to be its strongest. */
  readonly #firstAttacks: readonly AttackEvent[];
  /** For each position searched, the last round by which it is known not to be won. */
  readonly #notWonBy = new Map<string, number>();
  #workLeft: number;

  /** `allowance` is how much work it may do, over all the questions that it is asked. */
  constructor(scenario: Scenario, allowance: number = SOLVER_LIMITS.work) {
    if (scenario.ships.length > SOLVER_LIMITS.ships) throw new TooLargeError();
    this.#battle = new Battle(scenario, true).fight();
    this.#restart = this.#battle.checkpoint();
    this.#firstAttacks = scenario.ships.map(({ type }) => sampleAttack(type));
    this.#workLeft = allowance;
  }

  /**
   * The quickest win after some orders, or undefined if there is none.
   * @param soonest a round before which no win is possible.
   * @param canReviseHolds whether the given orders of the unfinished round may have other holds.
   * @throws {TooLargeError} when the allowance runs out.
   */
  solve(given: readonly Order[] = [], soonest = 1, canReviseHolds = false): Solution | undefined {
    const battle = this.#battle;
    const roundStart = this.#replay(given);
    const fixed = canReviseHolds ? given.slice(0, roundStart) : given;
    this.#replay(fixed);
    for (let rounds = Math.max(soonest, battle.round); rounds <= battle.scenario.rounds; rounds++) {
      const rest = this.#winBy(rounds, given.slice(fixed.length));
      if (rest) return { rounds, orders: [...fixed, ...rest] };
    }
    return undefined;
  }

  /** Plays these orders from the start, and returns how many belong to finished rounds. */
  #replay(orders: readonly Order[]): number {
    this.#restart();
    let finished = 0;
    for (const [at, order] of orders.entries()) {
      const { round } = this.#battle;
      this.#battle.give(order);
      if (this.#battle.round > round) finished = at + 1;
    }
    return finished;
  }

  /**
   * Orders that win by the end of round `deadline`. If there are none, the battle is left as it was.
   * @param forced the next orders, of which only the holds may be changed.
   */
  #winBy(deadline: number, forced: readonly Order[]): Order[] | undefined {
    const battle = this.#battle;
    if (battle.isOver) {
      return battle.winner === Alignment.Us && battle.round <= deadline ? [] : undefined;
    }
    if (battle.round >= deadline || this.#lacksFirepower(deadline)) return undefined;
    const { key } = battle;
    if ((this.#notWonBy.get(key) ?? 0) >= deadline) return undefined;
    const restore = battle.checkpoint();
    const [next, ...later] = forced;
    const choices = next ? [next, { ...next, holds: !next.holds }] : this.#choices(deadline);
    for (const order of choices) {
      this.#workLeft -= battle.ships.length;
      if (this.#workLeft < 0) throw new TooLargeError();
      battle.give(order);
      const rest = this.#winBy(deadline, later);
      if (rest) return [order, ...rest];
      restore();
    }
    // A position is known to be lost only if every order was tried in it.
    if (!next) this.#notWonBy.set(key, deadline);
    return undefined;
  }

  /** No hold is tried in the last round, because that round's move cannot change who wins. */
  #choices(deadline: number): Order[] {
    const targets = this.#battle.targets.map((ship) => ship.getName());
    const orders = (holds: boolean): Order[] =>
      [...targets, undefined].map((target) => ({ target, holds }));
    const isLastRound = this.#battle.round + 1 === deadline;
    return isLastRound ? orders(false) : [...orders(false), ...orders(true)];
  }

  /** Whether their total health exceeds all the damage that could be done to it by the deadline. */
  #lacksFirepower(deadline: number): boolean {
    const { ships, round, turn } = this.#battle;
    let health = 0;
    for (let at = 0; at < ships.length; at++) {
      const ship = ships[at]!;
      const attack = this.#firstAttacks[at]!;
      if (ship.getAlignment() === Alignment.Them) health += ship.getHealth();
      else if (isDestroyed(ship)) continue;
      else if (attack.type === 'conversion') return false;
      else if ('damage' in attack) health -= attack.damage * (deadline - round - Number(at < turn));
    }
    return health > 0;
  }
}
