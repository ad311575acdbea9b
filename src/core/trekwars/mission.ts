import { RuleError } from '../errors.js';
import { Battle, type Order } from './battle.js';
import { attackIn, previewAttack, type AttackEvent } from './events.js';
import type { Scenario } from './scenario.js';
import { distanceBetween, isDestroyed, isOurs } from './ship-facts.js';
import { Alignment } from './ships/alignment.js';
import type { Refusal, Restore, Ship } from './ships/ship.js';

export class OrderError extends RuleError {}

const REFUSALS: Readonly<Record<Refusal, (ship: Ship, target: Ship) => string>> = {
  self: () => 'no ship attacks itself',
  'same-side': () => 'it is on our side',
  'other-side': () => 'only our own ships can be repaired',
  'chaotic-target': () => 'chaotic ships are immune',
  'out-of-range': (ship, target) =>
    `out of range (${distanceBetween(ship, target)} away, range ${ship.getRange()})`,
};

export interface GivenOrder extends Order {
  readonly ship: Ship;
  /** How many rounds were finished when it was given. */
  readonly round: number;
  /** Whether the ship had anything to attack. If it had not, passing was not a choice. */
  readonly hadTarget: boolean;
}

/** A battle in which a person commands our ships, and may take any order back. */
export class Mission {
  readonly battle: Battle;
  readonly #given: GivenOrder[] = [];
  /** There is one for each round and not for each order, as a checkpoint copies the whole fleet. */
  readonly #checkpoints: { round: number; ordersBefore: number; restore: Restore }[] = [];
  #holds = false;
  #standingHolds: ReadonlySet<Ship> = new Set();

  constructor(scenario: Scenario) {
    this.battle = new Battle(scenario, true).fight();
  }

  /** The ship that awaits its order. @throws {OrderError} once the battle is over. */
  get ship(): Ship {
    this.#requireInPlay();
    return this.battle.ship;
  }

  /** Whether the order to come includes holding position. */
  get holds(): boolean {
    return this.#holds || this.#standingHolds.has(this.battle.ship);
  }

  /** The ships that hold in every round in which they are ours. */
  get standingHolds(): ReadonlySet<Ship> {
    return this.#standingHolds;
  }

  get orders(): GivenOrder[] {
    return [...this.#given];
  }

  /** The latest order of the ship that awaits its next. */
  get lastOrder(): GivenOrder | undefined {
    const { ship } = this;
    return this.#given.findLast((order) => order.ship === ship);
  }

  get isWon(): boolean {
    return this.battle.winner === Alignment.Us;
  }

  /** Why the waiting ship may not attack this one, or undefined if it may. */
  objection(target: Ship): string | undefined {
    if (isDestroyed(target)) return 'it is destroyed';
    const refusal = this.ship.checkAttack(target);
    return refusal && REFUSALS[refusal](this.ship, target);
  }

  preview(target: Ship): AttackEvent {
    return previewAttack(this.battle.round + 1, this.ship, target);
  }

  /**
   * What each ship that is not ours will do at its next turn, by its name, if the waiting ship
   * attacks `target` (or passes, without one) and our other ships pass.
   */
  forecast(target?: Ship): Map<string, AttackEvent> {
    const { battle } = this;
    const { round, turn, steps } = battle;
    // A ship that has already acted in this round has its next turn in the round after.
    const nextRounds = new Map<string, number>();
    for (const [at, ship] of battle.ships.entries()) {
      if (!isOurs(ship)) nextRounds.set(ship.getName(), round + (at < turn ? 2 : 1));
    }
    const [restore, start] = [battle.checkpoint(), steps.length];
    let order: Order = { target: target?.getName(), holds: this.holds };
    while (!battle.isOver && battle.round <= round + Number(battle.turn < turn)) {
      battle.give(order);
      order = { holds: this.#standingHolds.has(battle.ship) };
    }
    const attacks = steps.slice(start).flatMap((step) => attackIn(step) ?? []);
    restore();
    const next = attacks.filter((attack) => attack.round === nextRounds.get(attack.ship));
    return new Map(next.map((attack) => [attack.ship, attack]));
  }

  /** Sets whether the waiting ship holds in this round only. */
  setHold(holds: boolean): void {
    this.#requireInPlay();
    this.#holds = holds;
  }

  /** A hold matters only when the ships move, so this also revises the orders given this round. */
  setStandingHolds(ships: ReadonlySet<Ship>): void {
    this.#standingHolds = ships;
    const last = this.#checkpoints.at(-1);
    if (last?.round !== this.battle.round) return;
    const orders = this.#given.slice(last.ordersBefore);
    this.rewind(last.ordersBefore);
    this.replay(orders.map((order) => ({ ...order, holds: ships.has(order.ship) })));
  }

  /** @throws {OrderError} if the attack is not allowed. The turn is not lost. */
  attack(target: Ship, holds = this.holds): void {
    const objection = this.objection(target);
    if (objection) throw new OrderError(`Cannot attack ${target.getName()}: ${objection}.`);
    this.#give(target.getName(), holds);
  }

  pass(): void {
    this.#give(undefined);
  }

  auto(): void {
    this.#give(this.battle.autoTarget?.getName());
  }

  /** Gives the waiting ship its last order again, with its hold. @throws {OrderError} as `attack`. */
  again(): void {
    const last = this.lastOrder;
    if (!last) throw new OrderError(`${this.ship.getName()} has no order to repeat yet.`);
    const target = this.battle.targetOf(last);
    const holds = this.holds || last.holds;
    if (target) this.attack(target, holds);
    else this.#give(undefined, holds);
  }

  /** Takes back the last order, or just a hold if the rest of its order is still to come. */
  undo(): void {
    if (this.#holds) this.#holds = false;
    else if (this.#given.length > 0) this.rewind(this.#given.length - 1);
    else throw new OrderError('There is no order to take back.');
  }

  /** Takes back every order after the first `count`. */
  rewind(count: number): void {
    this.#holds = false;
    if (count === this.#given.length) return;
    const index = this.#checkpoints.findLastIndex(({ ordersBefore }) => ordersBefore <= count);
    const { ordersBefore, restore } = this.#checkpoints.splice(index)[0]!;
    restore();
    this.replay(this.#given.splice(ordersBefore).slice(0, count - ordersBefore));
  }

  /** Gives orders that are known to be allowed, such as ones that were taken back. */
  replay(orders: readonly Order[]): void {
    for (const { target, holds } of orders) this.#give(target, holds);
  }

  #give(target: string | undefined, holds = this.holds): void {
    const { ship, battle } = this;
    const { round } = battle;
    if (this.#checkpoints.at(-1)?.round !== round) {
      const restore = battle.checkpoint();
      this.#checkpoints.push({ round, ordersBefore: this.#given.length, restore });
    }
    this.#given.push({ target, holds, ship, round, hadTarget: battle.targets.length > 0 });
    this.#holds = false;
    battle.give({ target, holds });
  }

  #requireInPlay(): void {
    if (this.battle.isOver) throw new OrderError('The mission is over.');
  }
}
