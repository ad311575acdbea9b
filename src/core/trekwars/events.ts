import type { ShipType } from './scenario.js';
import { torpedoesOf } from './ship-facts.js';
import { Alignment } from './ships/alignment.js';
import { Ship, type Refusal } from './ships/ship.js';

const DUMMY_HEALTH = 1_000_000;

/** `no-change` is an attack that was allowed, and yet left its target as it was. */
export type NoEffectReason = Refusal | 'no-change';

type AttackEffect =
  | { readonly type: 'hit'; readonly damage: number; readonly health: number }
  | {
      readonly type: 'torpedo';
      readonly damage: number;
      readonly health: number;
      readonly torpedoes: number;
    }
  | { readonly type: 'repair'; readonly healed: number; readonly health: number }
  | { readonly type: 'conversion'; readonly alignment: Alignment }
  | { readonly type: 'no-effect'; readonly reason: NoEffectReason };

interface EventBase {
  readonly round: number;
  /** The name of the ship that acted. */
  readonly ship: string;
}

export type AttackEvent = EventBase & { readonly target: string } & AttackEffect;

type MoveEvent = EventBase & {
  readonly type: 'move';
  readonly x: number;
  readonly y: number;
  readonly healed: number;
  readonly health: number;
};

export type BattleEvent =
  | AttackEvent
  | MoveEvent
  | (EventBase & { readonly type: 'destroyed'; readonly target: string })
  /** It replaces the move of a ship that the player has told to hold its position. */
  | (EventBase & { readonly type: 'hold' });

/** One ship's attack, with the loss that it caused, or the move that all ships make together. */
export type Step = readonly BattleEvent[];

/** Makes the attack and compares before with after, so that no ship's rule is repeated here. */
export function performAttack(round: number, attacker: Ship, victim: Ship): AttackEvent {
  const refusal = attacker.checkAttack(victim);
  const healthBefore = victim.getHealth();
  const alignmentBefore = victim.getAlignment();
  const torpedoesBefore = torpedoesOf(attacker);
  attacker.attack(victim);
  const ship = attacker.getName();
  const target = victim.getName();
  const health = victim.getHealth();
  const alignment = victim.getAlignment();
  const torpedoes = torpedoesOf(attacker);
  const damage = healthBefore - health;
  if (torpedoes !== torpedoesBefore) {
    return { round, ship, target, type: 'torpedo', damage, health, torpedoes: torpedoes! };
  }
  if (damage > 0) return { round, ship, target, type: 'hit', damage, health };
  if (damage < 0) return { round, ship, target, type: 'repair', healed: -damage, health };
  if (alignment !== alignmentBefore) return { round, ship, target, type: 'conversion', alignment };
  return { round, ship, target, type: 'no-effect', reason: refusal ?? 'no-change' };
}

/** What an attack would do. Both ships are left as they were. */
export function previewAttack(round: number, attacker: Ship, victim: Ship): AttackEvent {
  const restores = [attacker.checkpoint(), victim.checkpoint()];
  const attack = performAttack(round, attacker, victim);
  for (const restore of restores) restore();
  return attack;
}

/** Finds what a type of ship does, by having a new one attack a damaged dummy that it may attack. */
export function sampleAttack(type: ShipType): AttackEvent {
  const ship = new type('sample', 0, 0, Alignment.Us);
  const dummy = new Ship('dummy', 0, 0, Alignment.Them, 2 * DUMMY_HEALTH, 0, 0);
  dummy.assessDamage(DUMMY_HEALTH);
  if (ship.checkAttack(dummy) !== undefined) dummy.changeAlignment();
  return performAttack(0, ship, dummy);
}

/** Makes the move, and reports what came of it. */
export function performMove(round: number, ship: Ship): MoveEvent {
  const healthBefore = ship.getHealth();
  ship.move();
  const health = ship.getHealth();
  const healed = health - healthBefore;
  const name = ship.getName();
  return { round, ship: name, type: 'move', x: ship.getX(), y: ship.getY(), healed, health };
}

/** The attack that a step holds, or undefined for the step in which the ships move. */
export function attackIn([first]: Step): AttackEvent | undefined {
  return first && 'target' in first ? (first as AttackEvent) : undefined;
}
