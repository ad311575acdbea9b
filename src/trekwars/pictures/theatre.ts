import { Bounds } from '../../core/bounds.js';
import { Point } from '../../core/point.js';
import type { Battle } from '../../core/trekwars/battle.js';
import { attackIn } from '../../core/trekwars/events.js';
import { courseOf, positionOf } from '../../core/trekwars/readings.js';
import { launchFleet, type Scenario } from '../../core/trekwars/scenario.js';
import { lastFighting } from './stalemate.js';

const MISSION_MOVES_IN_VIEW = 5;
const IDLE_MOVES_IN_VIEW = 30;

/** Every place at which a fought battle's ships start, strike or are struck. */
export function theatreOfBattle(battle: Battle): Bounds {
  const { scenario, steps } = battle;
  if (lastFighting(battle) === 0) return theatreOfFlight(scenario, IDLE_MOVES_IN_VIEW);
  const places = new Map(scenario.ships.map(({ name, x, y }) => [name, new Point(x, y)]));
  let bounds = new Bounds([...places.values()]);
  for (const step of steps) {
    const attack = attackIn(step);
    if (attack && attack.type !== 'no-effect') {
      const ends = [places.get(attack.ship)!, places.get(attack.target)!];
      bounds = new Bounds([bounds.min, bounds.max, ...ends]);
    }
    for (const event of step) {
      if (event.type === 'move') places.set(event.ship, new Point(event.x, event.y));
    }
  }
  return bounds;
}

/** Wherever the ships could be in the first rounds, whatever their orders. */
export function theatreOfMission(scenario: Scenario): Bounds {
  return theatreOfFlight(scenario, MISSION_MOVES_IN_VIEW);
}

function theatreOfFlight(scenario: Scenario, mostMoves: number): Bounds {
  const moves = Math.min(scenario.rounds, mostMoves);
  const ends = launchFleet(scenario).flatMap((ship) => {
    const [start, { x, y }] = [positionOf(ship), courseOf(ship)];
    return [start, start.plus(new Point(x * moves, y * moves))];
  });
  return new Bounds(ends);
}
