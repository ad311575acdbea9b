import { Point } from '../point.js';
import { Alignment } from './ships/alignment.js';
import { Battleship } from './ships/battleship.js';
import type { Ship } from './ships/ship.js';

export function positionOf(ship: Ship): Point {
  return new Point(ship.getX(), ship.getY());
}

/** Returns undefined for a type of ship that carries no torpedoes. */
export function torpedoesOf(ship: Ship): number | undefined {
  return ship instanceof Battleship ? ship.getTorpedoes() : undefined;
}

/** The ship classes have no notion of death, but a battle removes a ship whose health is 0. */
export function isDestroyed(ship: Ship): boolean {
  return ship.getHealth() === 0;
}

export function isOurs(ship: Ship): boolean {
  return ship.getAlignment() === Alignment.Us;
}

/** How far one move would take the ship. */
export function courseOf(ship: Ship): Point {
  const restore = ship.checkpoint();
  const start = positionOf(ship);
  ship.move();
  const course = positionOf(ship).minus(start);
  restore();
  return course;
}

/** Rounded up to a tenth, so that a ship just out of range is never said to be at its edge. */
export function distanceBetween(one: Ship, other: Ship): number {
  return Math.ceil(Math.sqrt(100 * positionOf(one).squaredDistanceTo(positionOf(other)))) / 10;
}

/** Everything about a ship that can change, as text, so that the solver can compare positions. */
export function stateOf(ship: Ship): string {
  if (isDestroyed(ship)) return '';
  const arms = torpedoesOf(ship) ?? '';
  return `${ship.getX()},${ship.getY()},${ship.getHealth()}${ship.getAlignment()[0]!}${arms}`;
}
