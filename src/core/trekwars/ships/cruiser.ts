import type { Alignment } from './alignment.js';
import { Ship, type Course, type Hull } from './ship.js';

const ATTACK_POWER = 5;

/** Does light damage from a long way off. */
export class Cruiser extends Ship {
  protected static readonly hull: Hull = { maxHealth: 50, range: 50 };

  constructor(name: string, x: number, y: number, alignment: Alignment) {
    const { maxHealth, range } = new.target.hull;
    super(name, x, y, alignment, maxHealth, range, ATTACK_POWER);
  }

  override getType(): string {
    return 'Cruiser';
  }

  protected override getCourse(): Course {
    return { x: 1, y: 2 };
  }
}
