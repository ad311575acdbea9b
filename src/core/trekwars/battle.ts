import { Alignment } from './ships/alignment.js';
import { Autopilot, type Commander } from './commanders.js';
import { performAttack, performMove, type BattleEvent, type Step } from './events.js';
import { Field } from './field.js';
import { isDestroyed, isOurs, stateOf } from './readings.js';
import { launchFleet, type Scenario } from './scenario.js';
import type { Restore, Ship } from './ships/ship.js';

const AUTOPILOT = new Autopilot();
const SIDES = [Alignment.Us, Alignment.Them];

/** In each round every ship takes its turn, in the scenario's order, and then all of them move. */
export class Battle {
  readonly scenario: Scenario;
  /**
   * Destroyed ones included.
   * @multiplicity 1..*
   */
  readonly ships: readonly Ship[];
  readonly #named: ReadonlyMap<string, Ship>;
  readonly #ourCommander: Commander;
  readonly #steps: Step[] = [];
  #round = 0;
  #turn = 0;
  #field: Field;
  /**
   * Who had ships when the round began. Chaotic ships are no side: nobody could defeat them.
   * @multiplicity 0..2
   */
  #sides: readonly Alignment[];
  #holding: readonly Ship[] = [];
  #winner: Alignment | undefined;

  /** `ourCommander` has whichever ships are ours at their turn. The autopilot has the rest. */
  constructor(scenario: Scenario, ourCommander: Commander = AUTOPILOT) {
    this.scenario = scenario;
    this.ships = launchFleet(scenario);
    this.#named = new Map(this.ships.map((ship) => [ship.getName(), ship]));
    this.#ourCommander = ourCommander;
    this.#field = new Field(this.ships);
    this.#sides = sidesAmong(this.ships);
  }

  get survivors(): Ship[] {
    return this.ships.filter((ship) => !isDestroyed(ship));
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  /** How many rounds are finished. */
  get round(): number {
    return this.#round;
  }

  /** The place in the fleet of the ship whose turn is next. */
  get turn(): number {
    return this.#turn;
  }

  get field(): Field {
    return this.#field;
  }

  get winner(): Alignment | undefined {
    return this.#winner;
  }

  get isOver(): boolean {
    return this.#winner !== undefined || this.#round === this.scenario.rounds;
  }

  /** Two positions of one scenario with the same key have the same future. */
  get key(): string {
    let key = `${this.#round} ${this.#turn} ${this.#sides.join()}`;
    for (const ship of this.ships) key += (this.isHolding(ship) ? '!' : ' ') + stateOf(ship);
    return key;
  }

  /** A converted ship obeys its new side, so an order to hold no longer binds it. */
  isHolding(ship: Ship): boolean {
    return this.#holding.includes(ship) && isOurs(ship);
  }

  /** Fights what is left of a round. False if the battle is over, or must wait for an order. */
  fightRound(): boolean {
    if (this.isOver) return false;
    for (; this.#turn < this.ships.length; this.#turn += 1) {
      const ship = this.ships[this.#turn]!;
      if (!isDestroyed(ship) && !this.#takeTurn(ship)) return false;
    }
    this.#endRound();
    return true;
  }

  /** Fights until the battle is over, or must wait for an order. */
  fight(): this {
    while (this.fightRound());
    return this;
  }

  /** Restoring forgets the steps made since, and with them any later checkpoint. */
  checkpoint(): Restore {
    const ships = this.ships.map((ship) => ship.checkpoint());
    const [round, turn, stepCount] = [this.#round, this.#turn, this.#steps.length];
    const [field, sides, holding, winner] = [this.#field, this.#sides, this.#holding, this.#winner];
    return () => {
      for (const restore of ships) restore();
      [this.#round, this.#turn, this.#steps.length] = [round, turn, stepCount];
      [this.#field, this.#sides, this.#holding, this.#winner] = [field, sides, holding, winner];
    };
  }

  #takeTurn(ship: Ship): boolean {
    const order = (isOurs(ship) ? this.#ourCommander : AUTOPILOT).orderFor(ship, this.#field);
    if (!order) return false;
    if (order.holds) this.#holding = [...this.#holding, ship];
    if (order.target !== undefined) this.#attack(ship, this.#named.get(order.target)!);
    return true;
  }

  #attack(attacker: Ship, victim: Ship): void {
    const attack = performAttack(this.#round + 1, attacker, victim);
    const { round, ship, target } = attack;
    this.#steps.push(
      isDestroyed(victim) ? [attack, { round, ship, target, type: 'destroyed' }] : [attack],
    );
  }

  #endRound(): void {
    const { survivors } = this;
    const round = (this.#round += 1);
    const moveOrHold = (ship: Ship): BattleEvent =>
      this.isHolding(ship)
        ? { round, ship: ship.getName(), type: 'hold' }
        : performMove(round, ship);
    this.#steps.push(survivors.map(moveOrHold));
    const sides = sidesAmong(survivors);
    if (survivors.length === 1 || this.#sides.some((side) => !sides.includes(side))) {
      this.#winner = sides[0] ?? Alignment.Chaotic;
    }
    this.#turn = 0;
    this.#field = new Field(survivors);
    this.#sides = sides;
    this.#holding = [];
  }
}

function sidesAmong(ships: readonly Ship[]): Alignment[] {
  return SIDES.filter((side) => ships.some((ship) => ship.getAlignment() === side));
}
