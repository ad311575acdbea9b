import { Alignment } from './ships/alignment.js';
import { performAttack, type AttackEvent } from './events.js';
import type { ShipType } from './scenario.js';
import { Ship } from './ships/ship.js';

const HULK_HEALTH = 1_000_000;

/** What a new ship of a type does to a damaged hulk beside it, on whichever side it may attack. */
export function trialShot(type: ShipType): AttackEvent {
  const ship = new type('trial', 0, 0, Alignment.Us);
  const hulk = new Ship('hulk', 0, 0, Alignment.Them, 2 * HULK_HEALTH, 0, 0);
  hulk.assessDamage(HULK_HEALTH);
  if (ship.checkAttack(hulk) !== undefined) hulk.changeAlignment();
  return performAttack(0, ship, hulk);
}
