import type { Alignment } from './alignment.js';
import { Ship, type Course } from './ship.js';

const MAX_HEALTH = 100;
const RANGE = 10;
const ATTACK_POWER = 10;
const TORPEDOES = 10;
const TORPEDO_DAMAGE = 10;

/** Tough and short of reach. While its torpedoes last, each attack spends one. */
export class Battleship extends Ship {
  #torpedoes = TORPEDOES;

  constructor(name: string, x: number, y: number, alignment: Alignment) {
    super(name, x, y, alignment, MAX_HEALTH, RANGE, ATTACK_POWER);
  }

  override getType(): string {
    return 'Battleship';
  }

  getTorpedoes(): number {
    return this.#torpedoes;
  }

  override status(): string {
    return `${super.status()}\ntorpedoes: ${this.#torpedoes}`;
  }

  protected override getCourse(): Course {
    return { x: -1, y: -1 };
  }

  protected override strike(target: Ship): void {
    super.strike(target);
    if (this.#torpedoes === 0) return;
    this.#torpedoes -= 1;
    target.assessDamage(TORPEDO_DAMAGE);
  }
}
