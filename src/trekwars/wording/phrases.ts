/** Sentences and tables that plain mode prints for scripts, and that the full screen also shows. */
import { plural } from '../../core/text.js';
import type { Advice, Par } from '../../core/trekwars/adviser.js';
import type { Order } from '../../core/trekwars/battle.js';
import { sampleAttack, type AttackEvent } from '../../core/trekwars/events.js';
import type { Mission } from '../../core/trekwars/mission.js';
import type { Scenario, ShipType } from '../../core/trekwars/scenario.js';
import { courseOf, isOurs, positionOf, torpedoesOf } from '../../core/trekwars/ship-facts.js';
import { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import { clip, table, widthOf } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';

const NO_PAR = {
  'too-large': 'This battle is too large to solve, so there is no par or hint.',
  unwinnable: 'No orders can win this battle, so there is no par or hint.',
};

export function letterOf(ship: Ship): string {
  const type = ship.getType();
  // A corvette is V, because C stands for a cruiser.
  return type === 'Corvette' ? 'V' : type.charAt(0);
}

/** Shortens a name but keeps a final number, which is often all that tells the ships of a fleet apart. */
export function shortName(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const head = name.replace(/\d{1,4}$/, '');
  const number = name.slice(head.length);
  return clip(head, width - number.length) + number;
}

/** Describes a sample attack, so that the words cannot disagree with the class. */
function attackOf(type: ShipType, ship: Ship): string {
  const shot = sampleAttack(type);
  if (shot.type === 'torpedo') {
    return `${shot.damage} damage for ${torpedoesOf(ship)!} shots, then ${ship.getAttackPower()}`;
  }
  if (shot.type === 'hit') return `${shot.damage} damage`;
  return shot.type === 'repair' ? 'fully heals a friend or itself' : 'makes a ship change sides';
}

/** What each type of ship in a scenario does. */
export function typeTable(scenario: Scenario, theme: Theme): string[] {
  const rows = [...new Set(scenario.ships.map(({ type }) => type))].map((type) => {
    const ship = new type('sample', 0, 0, Alignment.Us);
    return [
      `${theme.strong(letterOf(ship))} ${ship.getType()}`,
      String(ship.getMaxHealth()),
      String(ship.getRange()),
      courseOf(ship).toString(),
      attackOf(type, ship),
    ];
  });
  return table([
    ['Type', 'Health', 'Range', 'Moves by', 'Attack'].map((title) => theme.muted(title)),
    ...rows,
  ]);
}

/** What an attack would do, to follow "will". `shorten` is applied to a ship's name. */
export function intention(attack: AttackEvent, shorten: Style): string {
  const target = attack.target === attack.ship ? 'itself' : shorten(attack.target);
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

/** What an attack would do, with the health and torpedoes that would be left. */
export function consequence(attack: AttackEvent, shorten: Style = String): string {
  const health = 'damage' in attack && attack.health > 0 ? `, down to ${attack.health}` : '';
  const torpedoes = attack.type === 'torpedo' ? `; torpedoes left: ${attack.torpedoes}` : '';
  return intention(attack, shorten) + health + torpedoes;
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

/** `stepsFor` lists what the player must do to give the advised order. */
export function hintLine(advice: Advice, stepsFor: (order: Order) => string[]): string {
  if (advice.kind === 'undo') {
    const orders = advice.count ? ` ${plural(advice.count, 'order')}` : '';
    return `Hint: undo${orders}. The mission cannot be won from here.`;
  }
  if (advice.kind !== 'order') return NO_PAR[advice.kind];
  return `Hint: ${stepsFor(advice.order).join(', then ')}. You can win in round ${advice.rounds}.`;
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
