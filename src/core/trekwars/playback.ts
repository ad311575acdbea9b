import type { Battle } from './battle.js';
import { attackIn, type Step } from './events.js';
import { launchFleet } from './scenario.js';
import type { Ship } from './ships/ship.js';

/**
 * Shows a fought battle as it stood after any step. It repeats the recorded attacks and moves on a
 * second fleet, so that no earlier state has to be stored.
 */
export class Playback {
  readonly battle: Battle;
  #fleet: ReadonlyMap<string, Ship>;
  #position = 0;

  constructor(battle: Battle) {
    this.battle = battle;
    this.#fleet = this.#launch();
  }

  get ships(): Ship[] {
    return [...this.#fleet.values()];
  }

  /** How many steps have been played. */
  get position(): number {
    return this.#position;
  }

  /** The step just played, which at the start is empty. */
  get step(): Step {
    return this.battle.steps[this.#position - 1] ?? [];
  }

  get round(): number {
    return this.step[0]?.round ?? 0;
  }

  get isAtEnd(): boolean {
    return this.#position === this.battle.steps.length;
  }

  ship(name: string): Ship {
    return this.#fleet.get(name)!;
  }

  /** A position beyond either end stops at that end. */
  seek(position: number): void {
    const goal = Math.min(Math.max(position, 0), this.battle.steps.length);
    if (goal < this.#position) {
      this.#fleet = this.#launch();
      this.#position = 0;
    }
    for (const step of this.battle.steps.slice(this.#position, goal)) this.#repeat(step);
    this.#position = goal;
  }

  #launch(): Map<string, Ship> {
    return new Map(launchFleet(this.battle.scenario).map((ship) => [ship.getName(), ship]));
  }

  #repeat(step: Step): void {
    const attack = attackIn(step);
    if (attack) this.ship(attack.ship).attack(this.ship(attack.target));
    for (const { type, ship } of step) if (type === 'move') this.ship(ship).move();
  }
}
