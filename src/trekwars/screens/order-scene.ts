import type { AttackEvent } from '../../core/trekwars/events.js';
import type { Playback } from '../../core/trekwars/playback.js';
import { distanceBetween, isDestroyed, isOurs } from '../../core/trekwars/readings.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { Style, Theme } from '../../terminal/theme.js';
import type { Scene } from '../pictures/battle-view.js';
import { paintedMarker, shortName } from '../pictures/markers.js';
import { styleOfEvent } from '../pictures/narration.js';
import { consequence, intention, nextMove } from '../pictures/order-words.js';
import type { Bridge } from './bridge.js';

/** Cuts names so that a sentence with two of them fits a screen of this width. */
export function spellerFor(width: number): Style {
  return (name) => shortName(name, Math.floor(width / 7));
}

function threat(attack: AttackEvent | undefined, briefly: Style, theme: Theme): string {
  if (!attack) return theme.muted('will do nothing');
  const isFatal = 'health' in attack && attack.health === 0;
  return (isFatal ? theme.bad : styleOfEvent(attack, theme))(`will ${intention(attack, briefly)}`);
}

/** What the attack on the chosen ship would do, or why it is not allowed. */
function prospect({ mission, target, hasTarget }: Bridge, briefly: Style, theme: Theme): string {
  const objection = mission.objection(target);
  if (!objection) return `will ${theme.strong(consequence(mission.preview(target), briefly))}.`;
  if (target === mission.ship && !hasTarget) return 'has no target.';
  return `cannot attack ${briefly(target.getName())}: ${theme.warm(objection)}.`;
}

/** The parts of the scene that show an order before it is given. */
export function orderScene(
  bridge: Bridge,
  playback: Playback,
  width: number,
  theme: Theme,
): Pick<Scene, 'actor' | 'holds' | 'shot' | 'isAiming' | 'highlighted' | 'noteOn' | 'caption'> {
  const { mission, target } = bridge;
  const { battle, ship, holds } = mission;
  const { forecast } = bridge;
  const briefly = spellerFor(width);
  const actor = playback.ship(ship.getName());
  const highlighted = playback.ship(target.getName());
  const holding = new Set(
    battle.ships.filter((each) => battle.isHolding(each)).map((each) => each.getName()),
  );
  const noteOn = (each: Ship): string | undefined => {
    if (each === actor) return theme.good(holds ? 'awaits your order; holds' : 'awaits your order');
    if (!isOurs(each)) return threat(forecast.get(each.getName()), briefly, theme);
    return holding.has(each.getName()) ? theme.cool('holds this round') : undefined;
  };
  const who = `${paintedMarker(ship, battle.turn, theme)} ${briefly(ship.getName())}`;
  const then = `Then it will ${nextMove(mission)}.`;
  const isInRange = target !== ship && !mission.objection(target);
  const reach = `  The target is ${distanceBetween(ship, target)} away; range ${ship.getRange()}.`;
  const caption = [
    `${who} ${prospect(bridge, briefly, theme)}`,
    (holds ? theme.cool : theme.muted)(then) + theme.muted(isInRange ? reach : ''),
  ];
  return {
    actor,
    holds,
    shot: isDestroyed(target) ? undefined : mission.preview(target),
    isAiming: true,
    highlighted,
    noteOn,
    caption,
  };
}
