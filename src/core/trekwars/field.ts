import type { Point } from '../point.js';
import { isDestroyed, positionOf } from './readings.js';
import type { Ship } from './ships/ship.js';

/** Where the ships stand during one round's attacks. */
export class Field {
  readonly #ships: readonly Ship[];
  readonly #positions: readonly Point[];

  constructor(ships: readonly Ship[]) {
    this.#ships = ships;
    this.#positions = ships.map(positionOf);
  }

  /** A tie goes to the one listed first. Only a ship nearer than the best so far is asked about. */
  nearest(to: Ship, accepts: (ship: Ship) => boolean): Ship | undefined {
    const origin = positionOf(to);
    const positions = this.#positions;
    let found: Ship | undefined;
    let shortest = Infinity;
    for (let at = 0; at < positions.length; at++) {
      const distance = origin.squaredDistanceTo(positions[at]!);
      if (distance >= shortest) continue;
      const ship = this.#ships[at]!;
      if (isDestroyed(ship) || !accepts(ship)) continue;
      found = ship;
      shortest = distance;
    }
    return found;
  }
}
