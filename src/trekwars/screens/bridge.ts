import { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { AttackEvent } from '../../core/trekwars/events.js';
import { Mission } from '../../core/trekwars/mission.js';
import { isDestroyed } from '../../core/trekwars/readings.js';
import type { Scenario } from '../../core/trekwars/scenario.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';

/** A mission with a pointer on one of its ships, which keys and the mouse move. */
export class Bridge {
  readonly mission: Mission;
  /** Each ship goes on aiming at what it last attacked. */
  readonly #lastTargets = new Map<Ship, Ship>();
  #chosen = 0;
  #forecast: { position: string; attacks: ReadonlyMap<string, AttackEvent> } | undefined;
  /** How many orders were given for the player, to finish a round that was already won. */
  #formalities = 0;

  constructor(scenario: Scenario) {
    this.mission = new Mission(scenario);
    this.#aim();
  }

  /** The place in the fleet of the ship that the pointer is on. */
  get chosen(): number {
    return this.#chosen;
  }

  get target(): Ship {
    return this.mission.battle.ships[this.#chosen]!;
  }

  /** Whether the waiting ship can attack anything to any purpose. */
  get hasTarget(): boolean {
    return this.mission.battle.ships.some((ship) => this.#isUseful(ship));
  }

  /** Kept between frames, since with a large fleet it is slow to work out. */
  get forecast(): ReadonlyMap<string, AttackEvent> {
    const position = `${String(this.mission.holds)} ${this.mission.battle.key}`;
    if (this.#forecast?.position !== position) {
      this.#forecast = { position, attacks: this.mission.forecast() };
    }
    return this.#forecast.attacks;
  }

  choose(index: number): void {
    if (this.mission.battle.ships[index]) this.#chosen = index;
  }

  /** Goes round the fleet, past its wrecks. */
  step(direction: -1 | 1): void {
    const { length } = this.mission.battle.ships;
    do this.#chosen = (this.#chosen + direction + length) % length;
    while (isDestroyed(this.target));
  }

  attack(): void {
    const { ship } = this.mission;
    const { target } = this;
    this.#order(() => {
      this.mission.attack(target);
      this.#lastTargets.set(ship, target);
    });
  }

  pass(): void {
    this.#order(() => this.mission.pass());
  }

  auto(): void {
    this.#order(() => this.mission.auto());
  }

  undo(): void {
    this.#undoFormalities();
    this.mission.undo();
    this.#aim();
  }

  restart(): void {
    do this.undo();
    while (this.mission.orders.length > 0);
  }

  #order(give: () => void): void {
    const { battle } = this.mission;
    const hadEnemy = this.#hasEnemy();
    give();
    for (; hadEnemy && !this.#hasEnemy() && !battle.isOver; this.#formalities++)
      this.mission.auto();
    if (!this.mission.isWon) this.#undoFormalities();
    this.#aim();
  }

  #hasEnemy(): boolean {
    return this.mission.battle.survivors.some((ship) => ship.getAlignment() === Alignment.Them);
  }

  #undoFormalities(): void {
    for (; this.#formalities > 0; this.#formalities--) this.mission.undo();
  }

  #isUseful(target: Ship): boolean {
    return !this.mission.objection(target) && this.mission.ship.isWorthTargeting(target);
  }

  #aim(): void {
    const { mission } = this;
    if (mission.battle.isOver) return;
    const last = this.#lastTargets.get(mission.ship);
    const name = last && this.#isUseful(last) ? last.getName() : mission.autoOrder.target;
    this.#chosen = mission.battle.turn;
    this.choose(mission.battle.ships.findIndex((ship) => ship.getName() === name));
  }
}
