import type { Alignment } from './ships/alignment.js';
import type { Ship } from './ships/ship.js';

export type ShipType = new (name: string, x: number, y: number, alignment: Alignment) => Ship;

export interface Deployment {
  /** It is unique within a scenario, because events and orders refer to ships by name. */
  readonly name: string;
  readonly type: ShipType;
  readonly alignment: Alignment;
  readonly x: number;
  readonly y: number;
}

/** How a battle begins, and the most rounds it may last. */
export interface Scenario {
  readonly name: string;
  /** What to tell a person before the first round, a line at a time. */
  readonly briefing?: readonly string[];
  readonly rounds: number;
  /** @multiplicity 1..* */
  readonly ships: readonly Deployment[];
}

export function launchFleet({ ships }: Scenario): Ship[] {
  return ships.map(({ type, name, x, y, alignment }) => new type(name, x, y, alignment));
}
