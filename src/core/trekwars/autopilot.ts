import type { Point } from '../point.js';
import { isDestroyed, positionOf } from './ship-facts.js';
import type { Refusal, Ship } from './ships/ship.js';

/** Accepts or rejects a ship by the reason, if any, for which an attack on it would be refused. */
type TargetFilter = (refusal: Refusal | undefined) => boolean;

const isAnyone: TargetFilter = () => true;
const isNotFriend: TargetFilter = (refusal) => refusal !== 'same-side';
const isEnemy: TargetFilter = (refusal) => refusal === undefined || refusal === 'out-of-range';

/** Chooses targets by a linear scan. It caches the ships' positions, so it serves for one round. */
export class Autopilot {
  readonly #ships: readonly Ship[];
  readonly #positions: readonly Point[];

  constructor(ships: readonly Ship[]) {
    this.#ships = ships;
    this.#positions = ships.map(positionOf);
  }

  /**
   * The nearest ship that may be attacked. Failing that it is the nearest that is not a friend, or
   * else the nearest of all, so that the log can say what stood in the way.
   */
  targetFor(ship: Ship): Ship | undefined {
    const nonFriend = this.#nearest(ship, isNotFriend);
    if (!nonFriend) return this.#nearest(ship, isAnyone);
    const enemy = isEnemy(ship.checkAttack(nonFriend)) ? nonFriend : this.#nearest(ship, isEnemy);
    return enemy && ship.checkAttack(enemy) === undefined ? enemy : nonFriend;
  }

  /** A tie goes to the ship that is listed first. */
  #nearest(ship: Ship, accepts: TargetFilter): Ship | undefined {
    const origin = positionOf(ship);
    const positions = this.#positions;
    let found: Ship | undefined;
    let shortest = Infinity;
    for (let at = 0; at < positions.length; at++) {
      const distance = origin.squaredDistanceTo(positions[at]!);
      if (distance >= shortest) continue;
      const other = this.#ships[at]!;
      if (isDestroyed(other) || !ship.isWorthTargeting(other)) continue;
      if (accepts(ship.checkAttack(other))) [found, shortest] = [other, distance];
    }
    return found;
  }
}
