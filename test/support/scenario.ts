import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Battle } from '../../src/core/trekwars/battle.js';
import { Mission } from '../../src/core/trekwars/mission.js';
import { newFolder } from './fake-system.js';

/** Each ship is [name, class, alignment, x, y]. */
export const scenarioOf = (rounds, ...ships) => ({
  name: 'Trial',
  rounds,
  ships: ships.map(([name, type, alignment, x, y]) => ({ name, type, alignment, x, y })),
});

export const battleOf = (rounds, ...ships) => new Battle(scenarioOf(rounds, ...ships));
export const fought = (rounds, ...ships) => battleOf(rounds, ...ships).fight();
export const missionOf = (rounds, ...ships) => new Mission(scenarioOf(rounds, ...ships));

/** Writes a scenario file, in which a type is a name and not a class. */
export function scenarioFile(rounds, ...ships) {
  const path = join(newFolder(), 'fleet.json');
  writeFileSync(path, JSON.stringify(scenarioOf(rounds, ...ships)));
  return path;
}

export const named = ({ battle }, name) => battle.ships.find((ship) => ship.getName() === name);

export function obey(mission, { target, holds }) {
  mission.setHold(holds);
  if (target === undefined) mission.pass();
  else mission.attack(named(mission, target));
}

/** Every order that the rules allow the waiting ship. */
export function allowedOrders(mission, holdings = [false, true]) {
  const targets = mission.battle.ships.filter((ship) => !mission.objection(ship));
  return holdings.flatMap((holds) =>
    [...targets, undefined].map((ship) => ({ target: ship?.getName(), holds })),
  );
}

/** The round of the quickest win, or Infinity, by trying every order with no short cut. */
export function bruteForce(mission, holdings) {
  if (mission.battle.isOver) return mission.isWon ? mission.battle.round : Infinity;
  const outcomes = allowedOrders(mission, holdings).map((order) => {
    obey(mission, order);
    const rounds = bruteForce(mission, holdings);
    mission.undo();
    return rounds;
  });
  return Math.min(...outcomes);
}
