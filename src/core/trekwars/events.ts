import type { Alignment } from './ships/alignment.js';
import { torpedoesOf } from './readings.js';
import type { Refusal, Ship } from './ships/ship.js';

/** `no-change` is an attack that was allowed, and yet left its target as it was. */
export type NoEffectReason = Refusal | 'no-change';

type Effect =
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

interface Deed {
  readonly round: number;
  /** The name of the ship that acted. */
  readonly ship: string;
}

export type AttackEvent = Deed & { readonly target: string } & Effect;

export interface DestroyedEvent extends Deed {
  readonly type: 'destroyed';
  readonly target: string;
}

export interface MoveEvent extends Deed {
  readonly type: 'move';
  readonly x: number;
  readonly y: number;
  readonly healed: number;
  readonly health: number;
}

/** In place of a move. Only a ship that a person commands does this. */
export interface HoldEvent extends Deed {
  readonly type: 'hold';
}

export type BattleEvent = AttackEvent | DestroyedEvent | MoveEvent | HoldEvent;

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

/** Makes the move, and reports what came of it. */
export function performMove(round: number, ship: Ship): MoveEvent {
  const healthBefore = ship.getHealth();
  ship.move();
  const health = ship.getHealth();
  const healed = health - healthBefore;
  const name = ship.getName();
  return { round, ship: name, type: 'move', x: ship.getX(), y: ship.getY(), healed, health };
}

/** Undefined for the step in which the ships move. */
export function attackIn([first]: Step): AttackEvent | undefined {
  return first && 'target' in first ? (first as AttackEvent) : undefined;
}
