import { Alignment } from './alignment.js';
import { performAttack, performMove, type BattleEvent } from './events.js';
import { Field } from './field.js';
import { isDestroyed } from './readings.js';
import { launchFleet, type Scenario } from './scenario.js';
import type { Ship } from './ship.js';

/** One ship's attack, with the loss that it caused, or the move that all ships make together. */
export type Step = readonly BattleEvent[];

/** In each round every ship attacks, in the scenario's order, and then all of them move. */
export class Battle {
  readonly scenario: Scenario;
  readonly #ships: readonly Ship[];
  readonly #steps: Step[] = [];
  #round = 0;
  #winner: Alignment | undefined;

  constructor(scenario: Scenario) {
    this.scenario = scenario;
    this.#ships = launchFleet(scenario);
  }

  /** Destroyed ones included. */
  get ships(): readonly Ship[] {
    return this.#ships;
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  get events(): BattleEvent[] {
    return this.#steps.flat();
  }

  /** How many rounds have been fought. */
  get round(): number {
    return this.#round;
  }

  get winner(): Alignment | undefined {
    return this.#winner;
  }

  get isOver(): boolean {
    return this.#winner !== undefined || this.#round === this.scenario.rounds;
  }

  /** Does nothing once the battle is over. */
  fightRound(): void {
    if (this.isOver) return;
    this.#round += 1;
    const sidesBefore = this.#sides();
    const field = new Field(this.#survivors());
    for (const ship of this.#ships) {
      if (!isDestroyed(ship)) this.#takeTurn(ship, field);
    }
    const survivors = this.#survivors();
    this.#steps.push(survivors.map((ship) => performMove(this.#round, ship)));
    const sides = this.#sides();
    if (survivors.length === 1 || sidesBefore.some((side) => !sides.includes(side))) {
      this.#winner = sides[0] ?? Alignment.Chaotic;
    }
  }

  fightToTheEnd(): this {
    while (!this.isOver) this.fightRound();
    return this;
  }

  #takeTurn(ship: Ship, field: Field): void {
    const target = field.targetFor(ship);
    if (!target) return;
    const round = this.#round;
    const attack = performAttack(round, ship, target);
    if (isDestroyed(target)) {
      field.remove(target);
      const loss = { round, ship: attack.ship, target: attack.target, type: 'destroyed' } as const;
      this.#steps.push([attack, loss]);
    } else this.#steps.push([attack]);
  }

  #survivors(): Ship[] {
    return this.#ships.filter((ship) => !isDestroyed(ship));
  }

  /** Chaotic ships are no side: neither us nor them could ever defeat them. */
  #sides(): Alignment[] {
    const present = new Set(this.#survivors().map((ship) => ship.getAlignment()));
    return [Alignment.Us, Alignment.Them].filter((side) => present.has(side));
  }
}
