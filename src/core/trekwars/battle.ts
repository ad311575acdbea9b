import { Battlefield } from './battlefield.js';
import { Autopilot, type Commander, type Order } from './commanders.js';
import { performAttack, performMove, type BattleEvent, type Step } from './events.js';
import { launchFleet, type Scenario } from './scenario.js';
import { isDestroyed, isOurs, stateOf } from './ship-facts.js';
import { Alignment } from './ships/alignment.js';
import type { Restore, Ship } from './ships/ship.js';

const AUTOPILOT = new Autopilot();
const SIDES = [Alignment.Us, Alignment.Them];

/** In each round every ship takes its turn, in the scenario's order, and then all of them move. */
export class Battle {
  readonly scenario: Scenario;
  /**
   * Every ship in the order of turns, including those that are destroyed.
   * @multiplicity 1..*
   */
  readonly ships: readonly Ship[];
  readonly #named: ReadonlyMap<string, Ship>;
  readonly #ourCommander: Commander;
  readonly #steps: Step[] = [];
  #round = 0;
  #turn = 0;
  #field: Battlefield;
  /**
   * The sides that had ships when the round began. Chaotic is not one, as neither side can harm it.
   * @multiplicity 0..2
   */
  #sides: readonly Alignment[];
  #holding: readonly Ship[] = [];
  #winner: Alignment | undefined;

  /** `ourCommander` gives the order of each ship that is ours at its turn, and the autopilot the rest. */
  constructor(scenario: Scenario, ourCommander: Commander = AUTOPILOT) {
    this.scenario = scenario;
    this.ships = launchFleet(scenario);
    this.#named = new Map(this.ships.map((ship) => [ship.getName(), ship]));
    this.#ourCommander = ourCommander;
    this.#field = new Battlefield(this.ships);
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

  /** The index in `ships` of the ship whose turn is next. */
  get turn(): number {
    return this.#turn;
  }

  get field(): Battlefield {
    return this.#field;
  }

  get winner(): Alignment | undefined {
    return this.#winner;
  }

  get isOver(): boolean {
    return this.#winner !== undefined || this.#round === this.scenario.rounds;
  }

  /** The ships that the next ship to act may attack, less those that need no repair from it. */
  get targets(): Ship[] {
    const ship = this.ships[this.#turn]!;
    return this.survivors.filter(
      (other) => ship.isWorthTargeting(other) && ship.checkAttack(other) === undefined,
    );
  }

  /**
   * Two positions of one scenario with the same key have the same future. The key keeps the hold of
   * a ship that has been converted, because it counts again if the ship is converted back this round.
   */
  get key(): string {
    let key = `${this.#round} ${this.#turn} ${this.#sides.join()}`;
    for (const ship of this.ships)
      key += (this.#holding.includes(ship) ? '!' : ' ') + stateOf(ship);
    return key;
  }

  /** The ship that an order attacks, or undefined if the order is to pass. */
  targetOf({ target }: Order): Ship | undefined {
    return target === undefined ? undefined : this.#named.get(target);
  }

  /** A converted ship obeys its new side, so an order to hold no longer binds it. */
  isHolding(ship: Ship): boolean {
    return this.#holding.includes(ship) && isOurs(ship);
  }

  /** Fights what is left of a round. Returns false if the battle is over, or must wait for an order. */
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

  /** Returns a function that undoes everything after now. Calling it invalidates later checkpoints. */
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
    const target = this.targetOf(order);
    if (target) this.#attack(ship, target);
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
    this.#field = new Battlefield(survivors);
    this.#sides = sides;
    this.#holding = [];
  }
}

function sidesAmong(ships: readonly Ship[]): Alignment[] {
  return SIDES.filter((side) => ships.some((ship) => ship.getAlignment() === side));
}
