import { RuleError } from '../errors.js';
import { Alignment } from './ships/alignment.js';
import { Battle } from './battle.js';
import { Autopilot, Captain, type Order } from './commanders.js';
import { attackIn, previewAttack, type AttackEvent } from './events.js';
import { distanceBetween, isDestroyed, isOurs } from './readings.js';
import type { Scenario } from './scenario.js';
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

/** A battle in which a person commands our ships, and may take any order back. */
export class Mission {
  readonly battle: Battle;
  readonly #captain = new Captain();
  readonly #orders: Order[] = [];
  /** One for each round and not each order, since a checkpoint is as large as the fleet. */
  readonly #checkpoints: { round: number; ordersBefore: number; restore: Restore }[] = [];
  #holds = false;

  constructor(scenario: Scenario) {
    this.battle = new Battle(scenario, this.#captain).fight();
  }

  /** The ship that awaits its order. @throws {OrderError} once the battle is over. */
  get ship(): Ship {
    this.#requireInPlay();
    return this.battle.ships[this.battle.turn]!;
  }

  /** Whether the order to come includes holding position. */
  get holds(): boolean {
    return this.#holds;
  }

  get orders(): Order[] {
    return [...this.#orders];
  }

  get isWon(): boolean {
    return this.battle.winner === Alignment.Us;
  }

  /** The order that the demo would give now. */
  get autoOrder(): Order {
    return new Autopilot().orderFor(this.ship, this.battle.field);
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

  /** By name, what each ship that is not ours will do at its next turn if all of ours pass. */
  forecast(): Map<string, AttackEvent> {
    const { battle } = this;
    const { round, turn, steps } = battle;
    const others = new Set(battle.survivors.filter((ship) => !isOurs(ship)).map(nameOf));
    const stillToAct = new Set(battle.ships.slice(turn).map(nameOf));
    const [restore, start] = [battle.checkpoint(), steps.length];
    for (let holds = this.#holds; !battle.isOver; holds = false) {
      if (battle.round > round + Number(battle.turn < turn)) break;
      this.#send({ holds });
    }
    const attacks = steps.slice(start).flatMap((step) => attackIn(step) ?? []);
    restore();
    const isNextTurn = (attack: AttackEvent): boolean =>
      others.has(attack.ship) && attack.round === round + (stillToAct.has(attack.ship) ? 1 : 2);
    return new Map(attacks.filter(isNextTurn).map((attack) => [attack.ship, attack]));
  }

  setHold(holds: boolean): void {
    this.#requireInPlay();
    this.#holds = holds;
  }

  /** @throws {OrderError} if the attack is not allowed. The turn is not lost. */
  attack(target: Ship): void {
    const objection = this.objection(target);
    if (objection) throw new OrderError(`Cannot attack ${target.getName()}: ${objection}.`);
    this.#give(target.getName());
  }

  pass(): void {
    this.#give(undefined);
  }

  auto(): void {
    this.#give(this.autoOrder.target);
  }

  /** Takes back the last order, or just a hold if the rest of its order is still to come. */
  undo(): void {
    if (!this.#holds) {
      if (!this.#orders.pop()) throw new OrderError('There is no order to take back.');
      const { ordersBefore, restore } = this.#checkpoints.at(-1)!;
      if (ordersBefore === this.#orders.length) this.#checkpoints.pop();
      restore();
      for (const order of this.#orders.slice(ordersBefore)) this.#send(order);
    }
    this.#holds = false;
  }

  #give(target: string | undefined): void {
    this.#requireInPlay();
    const order = { target, holds: this.#holds };
    const { round } = this.battle;
    if (this.#checkpoints.at(-1)?.round !== round) {
      const restore = this.battle.checkpoint();
      this.#checkpoints.push({ round, ordersBefore: this.#orders.length, restore });
    }
    this.#orders.push(order);
    this.#holds = false;
    this.#send(order);
  }

  #requireInPlay(): void {
    if (this.battle.isOver) throw new OrderError('The mission is over.');
  }

  #send(order: Order): void {
    this.#captain.tell(order);
    this.battle.fight();
  }
}

function nameOf(ship: Ship): string {
  return ship.getName();
}
