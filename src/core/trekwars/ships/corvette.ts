import type { Alignment } from './alignment.js';
import { Ship, type Course, type Hull } from './ship.js';

const ATTACK_POWER = 0;

/** Fast and unarmed. Its attack makes the target change sides. */
export class Corvette extends Ship {
  protected static readonly hull: Hull = { maxHealth: 20, range: 25 };

  constructor(name: string, x: number, y: number, alignment: Alignment) {
    const { maxHealth, range } = new.target.hull;
    super(name, x, y, alignment, maxHealth, range, ATTACK_POWER);
  }

  override getType(): string {
    return 'Corvette';
  }

  protected override getCourse(): Course {
    return { x: 5, y: 5 };
  }

  protected override strike(target: Ship): void {
    target.changeAlignment();
  }
}
