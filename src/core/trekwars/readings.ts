import { Point } from '../point.js';
import { Battleship } from './battleship.js';
import type { Ship } from './ship.js';

export function positionOf(ship: Ship): Point {
  return new Point(ship.getX(), ship.getY());
}

/** Undefined for a type of ship that carries none. */
export function torpedoesOf(ship: Ship): number | undefined {
  return ship instanceof Battleship ? ship.getTorpedoes() : undefined;
}

/** The classes know no death. A battle takes a ship off the field at no health. */
export function isDestroyed(ship: Ship): boolean {
  return ship.getHealth() === 0;
}
