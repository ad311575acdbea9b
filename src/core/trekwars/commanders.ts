import type { Field } from './field.js';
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
  orderFor(ship: Ship, field: Field): Order | undefined;
}

/** Sorts ships by what the attacker's own rules say of them. */
type Filter = (refusal: Refusal | undefined) => boolean;

const isAnyone: Filter = () => true;
const isStranger: Filter = (refusal) => refusal !== 'same-side';
const isPrey: Filter = (refusal) => refusal === undefined || refusal === 'out-of-range';

/**
 * Aims at the nearest ship that may be attacked. Failing that it tries the nearest that is not a
 * friend, or else the nearest of all, so that the log can say what stood in the way.
 */
export class Autopilot implements Commander {
  orderFor(ship: Ship, field: Field): Order {
    return { target: this.#aim(ship, field)?.getName(), holds: false };
  }

  #aim(ship: Ship, field: Field): Ship | undefined {
    const nearest = (accepts: Filter): Ship | undefined =>
      field.nearest(
        ship,
        (other) => ship.isWorthTargeting(other) && accepts(ship.checkAttack(other)),
      );
    const stranger = nearest(isStranger);
    if (!stranger) return nearest(isAnyone);
    const prey = isPrey(ship.checkAttack(stranger)) ? stranger : nearest(isPrey);
    return prey && ship.checkAttack(prey) === undefined ? prey : stranger;
  }
}

/** Stands for a person: it passes on each order that it is told, once. */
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
