import { plural } from '../../core/text.js';
import type { Advice, Par } from '../../core/trekwars/adviser.js';
import type { Order } from '../../core/trekwars/commanders.js';
import type { AttackEvent } from '../../core/trekwars/events.js';
import type { Mission } from '../../core/trekwars/mission.js';
import { courseOf, isOurs, positionOf } from '../../core/trekwars/readings.js';
import type { Scenario } from '../../core/trekwars/scenario.js';
import type { Style } from '../../terminal/theme.js';

const NO_PAR = {
  'too-large': 'This battle is too large to solve, so there is no par or hint.',
  unwinnable: 'No orders can win this battle, so there is no par or hint.',
};

/** What an attack would do, to follow "will". `spell` writes a ship's name. */
export function intention(attack: AttackEvent, spell: Style): string {
  const target = attack.target === attack.ship ? 'itself' : spell(attack.target);
  switch (attack.type) {
    case 'hit':
    case 'torpedo':
      if (attack.health === 0) return `destroy ${target}`;
      return `${attack.type} ${target} for ${attack.damage}`;
    case 'repair':
      return `repair ${target} by ${attack.healed}`;
    case 'conversion':
      return `convert ${target}`;
    case 'no-effect':
      return attack.reason === 'out-of-range' ? 'be out of range' : 'do nothing';
  }
}

/** The same, with what it would leave. */
export function consequence(attack: AttackEvent, spell: Style): string {
  const health = 'damage' in attack && attack.health > 0 ? `, down to ${attack.health}` : '';
  const torpedoes = attack.type === 'torpedo' ? `; torpedoes left: ${attack.torpedoes}` : '';
  return intention(attack, spell) + health + torpedoes;
}

/** What the waiting ship will do when the ships move. */
export function nextMove({ ship, holds }: Mission): string {
  const place = positionOf(ship);
  if (holds) return `hold at ${place.toString()}, and not heal`;
  const healing = ship.getHealth() < ship.getMaxHealth() ? ', and heal 1' : '';
  return `move to ${place.plus(courseOf(ship)).toString()}${healing}`;
}

export function goalLine({ rounds }: Scenario): string {
  return `Destroy or convert all their ships within ${plural(rounds, 'round')}.`;
}

export function parLine(par: Par): string {
  return typeof par === 'number' ? `Par: ${par}` : NO_PAR[par];
}

/** An order as the lines that plain mode takes. */
export function commandsFor({ target, holds }: Order): string[] {
  return [...(holds ? ['hold'] : []), target === undefined ? 'pass' : `attack ${target}`];
}

/** `release` is how to take back a hold, if the ship has been told to hold. */
export function hintLine(advice: Advice, release: string | undefined, spell: Style): string {
  if (advice.kind === 'undo') {
    const orders = advice.count ? ` ${plural(advice.count, 'order')}` : '';
    return `Hint: undo${orders}. The mission cannot be won from here.`;
  }
  if (advice.kind !== 'order') return NO_PAR[advice.kind];
  const { target, holds } = advice.order;
  const commands = commandsFor({ target: target && spell(target), holds: holds && !release });
  const first = release && !holds ? [release] : [];
  return `Hint: ${[...first, ...commands].join(', then ')}. You can win in round ${advice.rounds}.`;
}

export function resultLine({ isWon, battle }: Mission): string {
  return isWon ? `Mission won in ${plural(battle.round, 'round')}.` : 'Mission lost.';
}

/** How a win compares with par, or why the mission was lost. */
export function resultRemark({ isWon, battle }: Mission, par: Par): string {
  if (!isWon) {
    if (!battle.survivors.some(isOurs)) return 'No ship of ours is left.';
    return `Time ran out after ${plural(battle.round, 'round')}.`;
  }
  if (typeof par !== 'number') return 'Well fought.';
  if (battle.round === par) return 'That is par: no orders win sooner.';
  return `Par is ${par}, so it can be won sooner.`;
}
