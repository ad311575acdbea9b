import type { Point } from '../point.js';
import { isDestroyed, positionOf } from './ship-facts.js';
import type { Ship } from './ships/ship.js';

/** Finds the nearest ship by a linear scan of positions, which are cached for one round's attacks. */
export class Battlefield {
  readonly #ships: readonly Ship[];
  readonly #positions: readonly Point[];

  constructor(ships: readonly Ship[]) {
    this.#ships = ships;
    this.#positions = ships.map(positionOf);
  }

  /** The nearest living ship that `accepts` passes. A tie goes to the one listed first. */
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
