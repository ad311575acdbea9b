import type { Point } from '../point.js';
import { positionOf } from './readings.js';
import { Repair } from './repair.js';
import type { Refusal, Ship } from './ship.js';

interface Contact {
  readonly ship: Ship;
  readonly position: Point;
}

/** Where the ships stand during one round's attacks, and whom each of them aims at. */
export class Field {
  #contacts: readonly Contact[];

  constructor(ships: readonly Ship[]) {
    this.#contacts = ships.map((ship) => ({ ship, position: positionOf(ship) }));
  }

  remove(ship: Ship): void {
    this.#contacts = this.#contacts.filter((contact) => contact.ship !== ship);
  }

  /**
   * The nearest ship that `ship` may attack. Failing that it tries the nearest that is not a
   * friend, or else the nearest of all, so that the log can say what stood in the way.
   */
  targetFor(ship: Ship): Ship | undefined {
    const prey = this.#nearest(ship, (refusal) => !refusal || refusal === 'out-of-range');
    if (prey && !ship.checkAttack(prey)) return prey;
    return (
      this.#nearest(ship, (refusal) => refusal !== 'self' && refusal !== 'same-side') ??
      this.#nearest(ship, (refusal) => refusal !== 'self')
    );
  }

  /** The rules are consulted only for a ship nearer than the best so far, which few are. */
  #nearest(ship: Ship, accepts: (refusal: Refusal | undefined) => boolean): Ship | undefined {
    const origin = positionOf(ship);
    const seeksDamage = ship instanceof Repair;
    let nearest: Ship | undefined;
    let shortest = Infinity;
    for (const { ship: other, position } of this.#contacts) {
      const distance = origin.squaredDistanceTo(position);
      if (distance >= shortest) continue;
      if (seeksDamage && other.getHealth() === other.getMaxHealth()) continue;
      if (!accepts(ship.checkAttack(other))) continue;
      nearest = other;
      shortest = distance;
    }
    return nearest;
  }
}
