import { showInConsole } from '../../inspection.js';
import type { Alignment } from './alignment.js';
import { Ship, shownStateOf, type Course, type Hull, type Restore } from './ship.js';

const ATTACK_POWER = 10;
const TORPEDOES = 10;
const TORPEDO_DAMAGE = 10;

/** Has the most health and the shortest range. While its torpedoes last, each attack spends one. */
export class Battleship extends Ship {
  protected static readonly hull: Hull = { maxHealth: 100, range: 10 };
  #torpedoes = TORPEDOES;

  static {
    showInConsole(this.prototype, (ship) => ({
      ...shownStateOf(ship),
      torpedoes: ship.#torpedoes,
    }));
  }

  constructor(name: string, x: number, y: number, alignment: Alignment) {
    const { maxHealth, range } = new.target.hull;
    super(name, x, y, alignment, maxHealth, range, ATTACK_POWER);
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

  override checkpoint(): Restore {
    const restoreShip = super.checkpoint();
    const torpedoes = this.#torpedoes;
    return () => {
      restoreShip();
      this.#torpedoes = torpedoes;
    };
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
