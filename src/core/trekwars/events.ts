import type { Alignment } from './alignment.js';
import { torpedoesOf } from './readings.js';
import type { Refusal, Ship } from './ship.js';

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

export type BattleEvent = AttackEvent | DestroyedEvent | MoveEvent;

/** Looks at the ships before and after, so that no rule of theirs is repeated here. */
function effectOfAttack(ship: Ship, target: Ship): Effect {
  const refusal = ship.checkAttack(target);
  const healthBefore = target.getHealth();
  const alignmentBefore = target.getAlignment();
  const torpedoesBefore = torpedoesOf(ship);
  ship.attack(target);
  const health = target.getHealth();
  const alignment = target.getAlignment();
  const torpedoes = torpedoesOf(ship);
  const damage = healthBefore - health;
  if (torpedoes !== torpedoesBefore) {
    return { type: 'torpedo', damage, health, torpedoes: torpedoes! };
  }
  if (damage > 0) return { type: 'hit', damage, health };
  if (damage < 0) return { type: 'repair', healed: -damage, health };
  if (alignment !== alignmentBefore) return { type: 'conversion', alignment };
  return { type: 'no-effect', reason: refusal ?? 'no-change' };
}

/** Makes the attack, and reports what came of it. */
export function performAttack(round: number, ship: Ship, target: Ship): AttackEvent {
  return { round, ship: ship.getName(), target: target.getName(), ...effectOfAttack(ship, target) };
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
