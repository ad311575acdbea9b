import type { Alignment } from './alignment.js';
import { Ship, type Course } from './ship.js';

const MAX_HEALTH = 20;
const RANGE = 25;
const ATTACK_POWER = 0;

/** Fast and unarmed. Its attack makes the target change sides. */
export class Corvette extends Ship {
  constructor(name: string, x: number, y: number, alignment: Alignment) {
    super(name, x, y, alignment, MAX_HEALTH, RANGE, ATTACK_POWER);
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
