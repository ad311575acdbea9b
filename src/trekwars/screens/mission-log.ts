import type { Advice, Adviser } from '../../core/trekwars/adviser.js';
import { OrderError } from '../../core/trekwars/mission.js';
import type { Scenario } from '../../core/trekwars/scenario.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { MissionAction, MissionSave } from '../mission-save.js';
import { StandingOrders } from './standing-orders.js';

type Verb = MissionAction[0];

/**
 * A mission as the list of what the player did. Live play and loading both go through that list, so a
 * mission opens with its undo and its hints, and never in a position that play could not reach.
 */
export class MissionLog {
  readonly #save: MissionSave;
  #orders: StandingOrders;
  #actions: MissionAction[];

  /** It opens where it was left, unless that was at a win. */
  constructor(scenario: Scenario, save: MissionSave) {
    this.#save = save;
    this.#orders = new StandingOrders(scenario);
    this.#actions = save.read();
    try {
      for (const action of this.#actions) this.#apply(action);
      if (!this.#orders.mission.isWon) return;
    } catch (error) {
      if (!(error instanceof OrderError)) throw error;
      save.reject(error.message);
    }
    this.#orders = new StandingOrders(scenario);
    this.#actions = [];
  }

  /** For reading only. Changes go through this class, so that every one is saved. */
  get orders(): Pick<StandingOrders, 'mission' | 'likelyTarget' | 'newsStart'> {
    return this.#orders;
  }

  get isBegun(): boolean {
    return this.#actions.length > 0;
  }

  get isHelped(): boolean {
    return this.#actions.some(([verb]) => verb === 'hint');
  }

  /**
   * An `order` or a `forward` attacks the ship, or passes without one. A refused action throws.
   * @returns why a repeat stopped early, if it did.
   */
  play(verb: Exclude<Verb, 'undo' | 'hint'>, ship?: Ship): string | undefined {
    return this.#record([verb, ...this.#indicesOf(ship ? [ship] : [])]);
  }

  undo(count: number): void {
    this.#record(['undo', count]);
  }

  /** Only the holds that a hint sets are recorded, so that loading needs no search. */
  takeHint(adviser: Adviser): Advice {
    const advice = this.#orders.takeHint(adviser);
    this.#record(['hint', ...this.#indicesOf([...this.#orders.mission.standingHolds])]);
    return advice;
  }

  #record(action: MissionAction): string | undefined {
    const remark = this.#apply(action);
    this.#actions.push(action);
    this.#save.write(this.#actions);
    return remark;
  }

  #apply([verb, ...numbers]: MissionAction): string | undefined {
    const orders = this.#orders;
    const { mission } = orders;
    const shipAt = (index = -1): Ship => {
      const ship = mission.battle.ships[index];
      if (!ship) throw new OrderError('There is no such ship.');
      return ship;
    };
    const give = (): void =>
      numbers.length > 0 ? mission.attack(shipAt(numbers[0])) : mission.pass();
    if (verb === 'repeat') return orders.repeatRound();
    if (verb === 'forward') return orders.fastForward(give);
    if (verb === 'order') orders.decide(give);
    else if (verb === 'auto') orders.decide(() => mission.auto());
    else if (verb === 'hold') orders.toggleHold(shipAt(numbers[0]));
    else if (verb === 'undo') orders.undo(Number(numbers[0]));
    else if (verb === 'restart') orders.restart();
    else mission.setStandingHolds(new Set(numbers.map((index) => shipAt(index))));
    return undefined;
  }

  #indicesOf(ships: readonly Ship[]): number[] {
    return ships.map((ship) => this.#orders.mission.battle.ships.indexOf(ship));
  }
}
