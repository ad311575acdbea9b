import { Autopilot } from './autopilot.js';
import { attackIn, performAttack, performMove, type BattleEvent, type Step } from './events.js';
import { launchFleet, type Scenario } from './scenario.js';
import { isDestroyed, isOurs, stateOf } from './ship-facts.js';
import { Alignment } from './ships/alignment.js';
import type { Restore, Ship } from './ships/ship.js';

const SIDES = [Alignment.Us, Alignment.Them];

/** What one ship does with its turn. */
export interface Order {
  /** The name of the ship to attack. Without one, the ship passes. */
  readonly target?: string;
  /** It stays where it is when the others move, and so does not heal. */
  readonly holds: boolean;
}

/** In each round every ship takes its turn, in the scenario's order, and then all of them move. */
export class Battle {
  readonly scenario: Scenario;
  /**
   * Every ship in the order of turns, including those that are destroyed.
   * @multiplicity 1..*
   */
  readonly ships: readonly Ship[];
  readonly #named: ReadonlyMap<string, Ship>;
  readonly #isCommanded: boolean;
  readonly #steps: Step[] = [];
  #round = 0;
  #turn = 0;
  #autopilot: Autopilot;
  /**
   * The sides that had ships when the round began. Chaotic is not one, as neither side can harm it.
   * @multiplicity 0..2
   */
  #sides: readonly Alignment[];
  #holding: readonly Ship[] = [];
  #winner: Alignment | undefined;

  /** If `isCommanded`, the battle stops at each ship of ours until `give` supplies its order. */
  constructor(scenario: Scenario, isCommanded = false) {
    this.scenario = scenario;
    this.ships = launchFleet(scenario);
    this.#named = new Map(this.ships.map((ship) => [ship.getName(), ship]));
    this.#isCommanded = isCommanded;
    this.#autopilot = new Autopilot(this.ships);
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

  /** The ship whose turn is next. */
  get ship(): Ship {
    return this.ships[this.#turn]!;
  }

  get winner(): Alignment | undefined {
    return this.#winner;
  }

  get isOver(): boolean {
    return this.#winner !== undefined || this.#round === this.scenario.rounds;
  }

  /** The ships that the next ship to act may attack, less those that need no repair from it. */
  get targets(): Ship[] {
    const { ship } = this;
    return this.survivors.filter(
      (other) => ship.isWorthTargeting(other) && ship.checkAttack(other) === undefined,
    );
  }

  /** The ship that the next ship to act would attack, if it were left to itself. */
  get autoTarget(): Ship | undefined {
    return this.#autopilot.targetFor(this.ship);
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
      if (isDestroyed(this.ship)) continue;
      if (this.#isCommanded && isOurs(this.ship)) return false;
      this.#attack(this.autoTarget);
    }
    this.#endRound();
    return true;
  }

  /** Fights until the battle is over, or must wait for an order. */
  fight(): this {
    while (this.fightRound());
    return this;
  }

  /** Plays the waiting ship's turn, and fights on. */
  give(order: Order): void {
    if (order.holds) this.#holding = [...this.#holding, this.ship];
    this.#attack(this.targetOf(order));
    this.#turn += 1;
    this.fight();
  }

  /** The ships as they stood after so many steps, found by repeating those on a new fleet. */
  shipsAfter(stepCount: number): Ship[] {
    const fleet = new Map(launchFleet(this.scenario).map((ship) => [ship.getName(), ship]));
    for (const step of this.#steps.slice(0, stepCount)) {
      const attack = attackIn(step);
      if (attack) fleet.get(attack.ship)!.attack(fleet.get(attack.target)!);
      for (const { type, ship } of step) if (type === 'move') fleet.get(ship)!.move();
    }
    return [...fleet.values()];
  }

  /** Returns a function that undoes everything after now. Calling it invalidates later checkpoints. */
  checkpoint(): Restore {
    const ships = this.ships.map((ship) => ship.checkpoint());
    const clock = [this.#round, this.#turn, this.#steps.length] as const;
    const rest = [this.#autopilot, this.#sides, this.#holding, this.#winner] as const;
    return () => {
      for (const restore of ships) restore();
      [this.#round, this.#turn, this.#steps.length] = clock;
      [this.#autopilot, this.#sides, this.#holding, this.#winner] = rest;
    };
  }

  #attack(victim: Ship | undefined): void {
    if (!victim) return;
    const attack = performAttack(this.#round + 1, this.ship, victim);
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
    this.#autopilot = new Autopilot(survivors);
    this.#sides = sides;
    this.#holding = [];
  }
}

function sidesAmong(ships: readonly Ship[]): Alignment[] {
  return SIDES.filter((side) => ships.some((ship) => ship.getAlignment() === side));
}
