import type { Battlefield } from './battlefield.js';
import type { Refusal, Ship } from './ships/ship.js';

/** What one ship does with its turn. */
export interface Order {
  /** The name of the ship to attack. Without one, the ship passes. */
  readonly target?: string;
  /** It stays where it is when the others move, and so does not heal. */
  readonly holds: boolean;
}

export interface Commander {
  /** Undefined while the commander has not decided, which makes the battle wait. */
  orderFor(ship: Ship, field: Battlefield): Order | undefined;
}

/** Accepts or rejects a ship by the reason, if any, for which an attack on it would be refused. */
type TargetFilter = (refusal: Refusal | undefined) => boolean;

const isAnyone: TargetFilter = () => true;
const isNotFriend: TargetFilter = (refusal) => refusal !== 'same-side';
const isEnemy: TargetFilter = (refusal) => refusal === undefined || refusal === 'out-of-range';

/**
 * Aims at the nearest ship that may be attacked. Failing that it tries the nearest that is not a
 * friend, or else the nearest of all, so that the log can say what stood in the way.
 */
export class Autopilot implements Commander {
  orderFor(ship: Ship, field: Battlefield): Order {
    return { target: this.#aim(ship, field)?.getName(), holds: false };
  }

  #aim(ship: Ship, field: Battlefield): Ship | undefined {
    const nearest = (accepts: TargetFilter): Ship | undefined =>
      field.nearest(
        ship,
        (other) => ship.isWorthTargeting(other) && accepts(ship.checkAttack(other)),
      );
    const nonFriend = nearest(isNotFriend);
    if (!nonFriend) return nearest(isAnyone);
    const enemy = isEnemy(ship.checkAttack(nonFriend)) ? nonFriend : nearest(isEnemy);
    return enemy && ship.checkAttack(enemy) === undefined ? enemy : nonFriend;
  }
}

/** Relays the orders of a player or the solver. The battle waits until `tell` supplies the next. */
export class Captain implements Commander {
  #order: Order | undefined;

  tell(order: Order): void {
    this.#order = order;
  }

  orderFor(): Order | undefined {
    const order = this.#order;
    this.#order = undefined;
    return order;
  }
}
