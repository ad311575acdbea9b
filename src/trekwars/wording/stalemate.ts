import { Point } from '../../core/point.js';
import type { Battle } from '../../core/trekwars/battle.js';
import { attackIn, previewAttack } from '../../core/trekwars/events.js';
import { courseOf, distanceBetween, positionOf } from '../../core/trekwars/ship-facts.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import { shortName } from './phrases.js';

const LONGEST_NAME = 14;

/** Of the attackers and targets that could fight, the two that are nearest to being in range. */
function closestPair(ships: readonly Ship[]): [Ship, Ship] | undefined {
  const places = ships.map(positionOf);
  let pair: [Ship, Ship] | undefined;
  let leastGap = Infinity;
  for (const [at, ship] of ships.entries()) {
    const range = ship.getRange();
    ships.forEach((other, to) => {
      const gap = Math.sqrt(places[at]!.squaredDistanceTo(places[to]!)) - range;
      if (gap >= leastGap || !ship.isWorthTargeting(other)) return;
      const attack = previewAttack(0, ship, other);
      if (attack.type === 'no-effect' && attack.reason !== 'out-of-range') return;
      [pair, leastGap] = [[ship, other], gap];
    });
  }
  return pair;
}

/** Whether the target, moving by `drift` relative to the ship, is in range at its closest approach. */
function willMeet(ship: Ship, target: Ship, drift: Point): boolean {
  const { x, y } = positionOf(target).minus(positionOf(ship));
  const nearest = Math.max(0, -(x * drift.x + y * drift.y) / (drift.x ** 2 + drift.y ** 2));
  return [Math.floor(nearest), Math.ceil(nearest)].some(
    (moves) => (x + moves * drift.x) ** 2 + (y + moves * drift.y) ** 2 <= ship.getRange() ** 2,
  );
}

function outlook(ship: Ship, target: Ship): string {
  const drift = courseOf(target).minus(courseOf(ship));
  if (drift.equals(new Point(0, 0))) {
    return 'Ships of one type, or on one course, never close on each other.';
  }
  return willMeet(ship, target, drift)
    ? 'With more "rounds" they would fight.'
    : 'Their courses are fixed, and will not bring them into range.';
}

/** The last round in which an attack had any effect, or 0. */
export function lastFighting({ steps }: Battle): number {
  const step = steps.findLast((each) => (attackIn(each)?.type ?? 'no-effect') !== 'no-effect');
  return step?.[0]!.round ?? 0;
}

/** Two sentences on why the fighting stopped with no winner, or none if that did not happen. */
export function explainStalemate(battle: Battle): string[] {
  if (battle.winner || lastFighting(battle) === battle.round) return [];
  const pair = closestPair(battle.survivors);
  if (!pair) {
    return [
      'No ship has a target that it can affect.',
      'A battle needs foes: us against them, or chaotic ships against either.',
    ];
  }
  const [ship, target] = pair;
  const [one, other] = pair.map((each) => shortName(each.getName(), LONGEST_NAME));
  return [
    `${one!} ends ${distanceBetween(ship, target)} from ${other!}, and has a range of ${ship.getRange()}.`,
    outlook(ship, target),
  ];
}
