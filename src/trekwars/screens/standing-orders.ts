import type { Advice, Adviser } from '../../core/trekwars/adviser.js';
import type { Order } from '../../core/trekwars/battle.js';
import { Mission, OrderError } from '../../core/trekwars/mission.js';
import type { Scenario } from '../../core/trekwars/scenario.js';
import { isDestroyed, isOurs } from '../../core/trekwars/ship-facts.js';
import { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';

/** How to put the mission back as it was before one decision. */
interface UndoPoint {
  /** How many orders to keep. */
  readonly kept: number;
  /** The orders to give again, if the decision was a restart. */
  readonly discarded: readonly Order[];
  readonly holds: ReadonlySet<Ship>;
  /** How many of the battle's steps came before the decision. The log marks the rest as news. */
  readonly steps: number;
}

/**
 * Plays a mission so that the player is asked only for decisions. Holds stay on until they are
 * changed, ships with nothing to attack pass by themselves, and one undo takes back one decision.
 */
export class StandingOrders {
  readonly mission: Mission;
  readonly #history: UndoPoint[] = [];
  /** How many orders are given for the player before the first decision. */
  readonly #openingOrders: number;

  constructor(scenario: Scenario) {
    this.mission = new Mission(scenario);
    this.#passIdleShips(-1);
    this.#openingOrders = this.mission.orders.length;
  }

  /** How many of the battle's steps came before the latest decision. */
  get newsStart(): number {
    return this.#history.at(-1)?.steps ?? 0;
  }

  /** What the waiting ship attacked last, or else what the demo would attack, if it may. */
  get likelyTarget(): Ship | undefined {
    const { battle } = this.mission;
    if (battle.isOver) return undefined;
    const last = this.mission.lastOrder;
    const { targets, autoTarget } = battle;
    return [last && battle.targetOf(last), autoTarget].find((ship) => targets.includes(ship!));
  }

  toggleHold(ship: Ship): void {
    if (isDestroyed(ship) || ship.getAlignment() === Alignment.Chaotic) {
      throw new OrderError('That ship will never take your orders.');
    }
    const holds = new Set(this.mission.standingHolds);
    if (!holds.delete(ship)) holds.add(ship);
    this.mission.setStandingHolds(holds);
  }

  /** `give` gives the waiting ship its order. If it throws, nothing has changed. */
  decide(give: () => void): void {
    const point = this.#undoPoint();
    this.#play(give);
    this.#history.push(point);
  }

  /** Repeats each ship's last order to the end of the round. Returns why it stopped sooner, if so. */
  repeatRound(): string | undefined {
    const { battle } = this.mission;
    const { round } = battle;
    if (this.#obstacle) throw new OrderError(this.#obstacle);
    this.#history.push(this.#undoPoint());
    return this.#repeatWhile(() => battle.round === round, false);
  }

  /**
   * Gives an order, and repeats every ship's until one needs a new target or we lose a ship. The
   * last enemy is attacked without asking, because there is then no target to choose.
   */
  fastForward(give: () => void): string | undefined {
    const fleet = this.mission.battle.survivors.filter(isOurs);
    this.decide(give);
    const isIntact = (): boolean => fleet.every((ship) => isOurs(ship) && !isDestroyed(ship));
    return this.#repeatWhile(isIntact, true);
  }

  undo(count: number): void {
    const [point] = this.#history.splice(-count);
    if (!point) throw new OrderError('There is no order to take back.');
    this.mission.rewind(point.kept);
    this.mission.replay(point.discarded);
    this.mission.setStandingHolds(point.holds);
  }

  restart(): void {
    const { mission } = this;
    const { orders, standingHolds } = mission;
    if (orders.length === this.#openingOrders)
      throw new OrderError('You are already at the start.');
    this.#history.push({ kept: 0, discarded: orders, holds: standingHolds, steps: 0 });
    mission.rewind(0);
    mission.setStandingHolds(new Set());
    this.#passIdleShips(-1);
  }

  /** Gets a hint, and sets this round's holds to match. A count to undo becomes one of decisions. */
  takeHint(adviser: Adviser): Advice {
    const { orders } = this.mission;
    const advice = adviser.advise(orders, true);
    if (advice.kind === 'order') this.#adoptHolds(advice.orders);
    if (advice.kind !== 'undo' || !advice.count) return advice;
    const winnable = orders.length - advice.count;
    const last = this.#history.findLastIndex(({ kept }) => kept <= winnable);
    return { kind: 'undo', count: this.#history.length - last };
  }

  /** Plays the rest of the round as `plan` does, to learn which ship each of its holds is for. */
  #adoptHolds(plan: readonly Order[]): void {
    const { mission } = this;
    const { round } = mission.battle;
    const given = mission.orders.length;
    for (let at = given; mission.battle.round === round; at++) mission.replay([plan[at]!]);
    const holds = new Set(mission.standingHolds);
    for (const [at, order] of mission.orders.entries()) {
      if (order.round < round) continue;
      if (plan[at]!.holds) holds.add(order.ship);
      else holds.delete(order.ship);
    }
    mission.rewind(given);
    mission.setStandingHolds(holds);
  }

  /** Why the waiting ship cannot repeat its last order, or undefined if it can. */
  get #obstacle(): string | undefined {
    const { ship, lastOrder, battle } = this.mission;
    if (battle.targets.length === 0) return undefined;
    if (!lastOrder) return `${ship.getName()} has no order to repeat yet.`;
    if (!lastOrder.hadTarget) return `${ship.getName()} has a target now, and awaits its order.`;
    const target = battle.targetOf(lastOrder);
    if (!target || battle.targets.includes(target)) return undefined;
    return `Cannot target ${target.getName()} again: ${this.mission.objection(target) ?? 'it needs no repair'}.`;
  }

  get #enemies(): Ship[] {
    return this.mission.battle.survivors.filter((ship) => ship.getAlignment() === Alignment.Them);
  }

  #repeatWhile(goesOn: () => boolean, attacksLastEnemy: boolean): string | undefined {
    const { mission } = this;
    while (!mission.battle.isOver && goesOn()) {
      const { targets } = mission.battle;
      const [enemy, another] = this.#enemies;
      const isForced = attacksLastEnemy && !another && targets.includes(enemy!);
      const obstacle = this.#obstacle;
      if (obstacle && !isForced) return obstacle;
      const repeated = targets.length > 0 ? mission.lastOrder?.target : undefined;
      const target = obstacle ? enemy!.getName() : repeated;
      this.#play(() => mission.replay([{ target, holds: mission.holds }]));
    }
    return undefined;
  }

  #undoPoint(): UndoPoint {
    const { orders, standingHolds, battle } = this.mission;
    return { kept: orders.length, discarded: [], holds: standingHolds, steps: battle.steps.length };
  }

  #play(give: () => void): void {
    const { mission } = this;
    const { battle } = mission;
    const { round } = battle;
    give();
    // Once their last ship is gone, the rest of the round is passed if that wins the mission.
    if (this.#enemies.length === 0) {
      const given = mission.orders.length;
      while (battle.round === round) mission.pass();
      if (!mission.isWon) mission.rewind(given);
    }
    this.#passIdleShips(round);
  }

  /**
   * Passes for each ship that has nothing to attack. A whole round is never passed in this way,
   * because the player may want to change a hold before its move.
   * @param decidedRound the round in which the player has already made a decision.
   */
  #passIdleShips(decidedRound: number): void {
    const { mission } = this;
    const { battle } = mission;
    const passThrough = (round: number): void => {
      while (battle.round === round && battle.targets.length === 0) mission.pass();
    };
    passThrough(decidedRound);
    if (battle.isOver) return;
    const [round, given] = [battle.round, mission.orders.length];
    passThrough(round);
    if (battle.round > round) mission.rewind(given);
  }
}
