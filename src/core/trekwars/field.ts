import type { Point } from '../point.js';
import { positionOf } from './readings.js';
import { Repair } from './repair.js';
import type { Refusal, Ship } from './ship.js';

interface Contact {
  readonly ship: Ship;
  readonly position: Point;
}

/** Sorts ships by what the attacker's own rules say of them. */
type Filter = (refusal: Refusal | undefined) => boolean;

const isOther: Filter = (refusal) => refusal !== 'self';
const isStranger: Filter = (refusal) => isOther(refusal) && refusal !== 'same-side';
const isPrey: Filter = (refusal) => refusal === undefined || refusal === 'out-of-range';

/** The rules are consulted only for a ship nearer than the best so far, which few are. */
function nearest(attacker: Ship, contacts: readonly Contact[], accepts: Filter): Ship | undefined {
  const origin = positionOf(attacker);
  let found: Ship | undefined;
  let shortest = Infinity;
  for (const { ship, position } of contacts) {
    const distance = origin.squaredDistanceTo(position);
    if (distance < shortest && accepts(attacker.checkAttack(ship))) {
      found = ship;
      shortest = distance;
    }
  }
  return found;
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
    const contacts = ship instanceof Repair ? this.#damaged() : this.#contacts;
    const stranger = nearest(ship, contacts, isStranger);
    if (!stranger) return nearest(ship, contacts, isOther);
    const prey = isPrey(ship.checkAttack(stranger)) ? stranger : nearest(ship, contacts, isPrey);
    return prey && ship.checkAttack(prey) === undefined ? prey : stranger;
  }

  #damaged(): Contact[] {
    return this.#contacts.filter(({ ship }) => ship.getHealth() < ship.getMaxHealth());
  }
}
