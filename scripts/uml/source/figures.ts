import { pathToFileURL } from 'node:url';
import { Alignment } from '../../../src/core/trekwars/ships/alignment.js';
import type { ShipType } from '../../../src/core/trekwars/scenario.js';
import type { Model } from './model.js';

/** Adds each ship type's health, range, power and course, by making one and reading them. */
export async function addShipFigures({ types }: Model): Promise<void> {
  for (const { name, node, members } of types.filter((one) => one.ancestors.includes('Ship'))) {
    const url = pathToFileURL(node.getSourceFile().fileName).href;
    const exported = (await import(url)) as Record<string, ShipType>;
    const ship = new exported[name]!(name, 0, 0, Alignment.Us);
    ship.move();
    const figures = [
      `^maxHealth: Number = ${ship.getMaxHealth()}`,
      `^range: Number = ${ship.getRange()}`,
      `^attackPower: Number = ${ship.getAttackPower()}`,
      `/course: Course = (${ship.getX()}, ${ship.getY()})`,
    ];
    members.unshift(...figures.map((text) => ({ text: `${text} {readOnly}`, isAttribute: true })));
  }
}
