import { requireInteger } from '../../arguments.js';
import { ArgumentError } from '../../errors.js';
import { showInConsole } from '../../inspection.js';
import { Point } from '../../point.js';
import { Alignment } from './alignment.js';

/** Why the rules forbid an attack. */
export type Refusal = 'self' | 'same-side' | 'other-side' | 'chaotic-target' | 'out-of-range';

/** How far a ship travels in one move. */
export interface Course {
  readonly x: number;
  readonly y: number;
}

/** The health and range of a type of ship. They are static, so that a subclass can replace them. */
export interface Hull {
  readonly maxHealth: number;
  readonly range: number;
}

/** Puts something back as it was. It can be called any number of times. */
export type Restore = () => void;

const HEALING_PER_MOVE = 1;
const OPPOSITE: Readonly<Record<Alignment, Alignment>> = {
  [Alignment.Us]: Alignment.Them,
  [Alignment.Them]: Alignment.Us,
  [Alignment.Chaotic]: Alignment.Chaotic,
};

export function requireTarget(target: unknown): void {
  if (!(target instanceof Ship)) throw new ArgumentError('target', 'a ship');
}

/** What `console.log` shows of any ship. */
export function shownStateOf(ship: Ship): object {
  return {
    name: ship.getName(),
    alignment: ship.getAlignment(),
    x: ship.getX(),
    y: ship.getY(),
    health: ship.getHealth(),
    maxHealth: ship.getMaxHealth(),
    range: ship.getRange(),
    attackPower: ship.getAttackPower(),
  };
}

/**
 * What every ship has and does. A type of ship passes its figures to the constructor and overrides
 * only what differs: `getType`, `getCourse`, `strike` or `checkSides`.
 */
export class Ship {
  readonly #name: string;
  readonly #maxHealth: number;
  readonly #range: number;
  readonly #attackPower: number;
  #position: Point;
  #alignment: Alignment;
  #health: number;

  static {
    showInConsole(this.prototype, shownStateOf);
  }

  /** @throws {ArgumentError} for an empty name, an unknown alignment or an unfit number. */
  constructor(
    name: string,
    x: number,
    y: number,
    alignment: Alignment,
    maxHealth: number,
    range: number,
    attackPower: number,
  ) {
    if (typeof name !== 'string' || name.trim() === '') {
      throw new ArgumentError('name', 'text that is not empty');
    }
    if (!Object.values(Alignment).includes(alignment)) {
      throw new ArgumentError('alignment', 'us, them or chaotic');
    }
    this.#name = name;
    this.#position = new Point(requireInteger('x', x), requireInteger('y', y));
    this.#alignment = alignment;
    this.#maxHealth = requireInteger('maxHealth', maxHealth, 0);
    this.#range = requireInteger('range', range, 0);
    this.#attackPower = requireInteger('attackPower', attackPower, 0);
    this.#health = maxHealth;
  }

  getName(): string {
    return this.#name;
  }

  getType(): string {
    return 'Ship';
  }

  getX(): number {
    return this.#position.x;
  }

  getY(): number {
    return this.#position.y;
  }

  getAlignment(): Alignment {
    return this.#alignment;
  }

  getHealth(): number {
    return this.#health;
  }

  getMaxHealth(): number {
    return this.#maxHealth;
  }

  getRange(): number {
    return this.#range;
  }

  getAttackPower(): number {
    return this.#attackPower;
  }

  /** Why an attack on this target would be refused, or undefined if it is allowed. */
  checkAttack(target: Ship): Refusal | undefined {
    requireTarget(target);
    return this.checkSides(target) ?? this.#checkRange(target);
  }

  /** Whether the ship would consider this target when it chooses one automatically. */
  isWorthTargeting(target: Ship): boolean {
    requireTarget(target);
    return target !== this;
  }

  /** An attack that is refused changes nothing. */
  attack(target: Ship): void {
    if (this.checkAttack(target) === undefined) this.strike(target);
  }

  /** Follows the ship's course, and heals a little. */
  move(): void {
    const { x, y } = this.getCourse();
    const step = new Point(requireInteger('course.x', x), requireInteger('course.y', y));
    this.#position = this.#position.plus(step);
    this.assessDamage(-HEALING_PER_MOVE);
  }

  /** Us becomes them and them becomes us. Chaotic stays. */
  changeAlignment(): void {
    this.#alignment = OPPOSITE[this.#alignment];
  }

  /** A positive amount harms and a negative one heals, within 0 and the maximum. */
  assessDamage(amount: number): void {
    const health = this.#health - requireInteger('amount', amount);
    this.#health = Math.min(Math.max(health, 0), this.#maxHealth);
  }

  status(): string {
    return [
      this.#name,
      `type: ${this.getType()}`,
      `health: ${this.#health}`,
      `location: ${this.#position.toString()}`,
    ].join('\n');
  }

  /** Remembers the ship as it is now, so that an order can be tried out or taken back. */
  checkpoint(): Restore {
    const position = this.#position;
    const alignment = this.#alignment;
    const health = this.#health;
    return () => {
      this.#position = position;
      this.#alignment = alignment;
      this.#health = health;
    };
  }

  /** A plain ship holds its position. */
  protected getCourse(): Course {
    return { x: 0, y: 0 };
  }

  /** Why the two ships' alignments forbid an attack, or undefined if they allow it. */
  protected checkSides(target: Ship): Refusal | undefined {
    if (target === this) return 'self';
    if (this.#alignment === Alignment.Chaotic) return undefined;
    if (target.#alignment === Alignment.Chaotic) return 'chaotic-target';
    return target.#alignment === this.#alignment ? 'same-side' : undefined;
  }

  /** What an attack does, once it is allowed. */
  protected strike(target: Ship): void {
    target.assessDamage(this.#attackPower);
  }

  #checkRange(target: Ship): Refusal | undefined {
    const isInRange = this.#position.squaredDistanceTo(target.#position) <= this.#range ** 2;
    return isInRange ? undefined : 'out-of-range';
  }
}
