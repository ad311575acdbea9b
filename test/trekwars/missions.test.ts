import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { Random } from '../../src/core/random.js';
import { Battle } from '../../src/core/trekwars/battle.js';
import { Battleship } from '../../src/core/trekwars/ships/battleship.js';
import { Corvette } from '../../src/core/trekwars/ships/corvette.js';
import { Mission } from '../../src/core/trekwars/mission.js';
import { Repair } from '../../src/core/trekwars/ships/repair.js';
import { Solver } from '../../src/core/trekwars/solver.js';
import { Bests } from '../../src/trekwars/bests.js';
import { findMission, MISSIONS } from '../../src/trekwars/missions.js';
import { readScenario } from '../../src/trekwars/scenario-file.js';
import { newFolder } from '../support/fake-system.js';
import { allowedOrders, bruteForce, obey } from '../support/scenario.js';

const FOLDER = 'src/trekwars/missions';
const solve = (scenario) => new Solver(scenario, Infinity).solve();

test('every mission is a scenario file, with a briefing of two lines', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(MISSIONS.map(({ id }) => `${id}.json`).sort());
  for (const { id, scenario } of MISSIONS) {
    expect(readScenario(`${FOLDER}/${id}.json`)).toEqual(scenario);
    expect(scenario.briefing).toHaveLength(2);
  }
});

test.each(['2', 'stand-fast', ' Stand Fast', 'STAND_FAST', '２'])('%p names a mission', (text) => {
  expect(findMission(text).id).toBe('stand-fast');
});

describe.each(MISSIONS)('$id', (mission) => {
  const { id, scenario, par } = mission;

  test(`the demo's orders lose ${id}, and its par is the fewest rounds possible`, () => {
    expect(new Battle(scenario).fight().winner).not.toBe('us');
    expect(solve(scenario).rounds).toBe(par);
  });

  test(`the hints win ${id}, even after a bad start`, () => {
    const { adviser } = new Bests(newFolder()).assign(mission);
    const game = new Mission(scenario);
    while (!game.battle.isOver) game.auto();
    const { count } = adviser.advise(game.orders);
    for (let undone = 0; undone < count; undone++) game.undo();
    const { rounds } = adviser.advise(game.orders);
    while (!game.battle.isOver) obey(game, adviser.advise(game.orders).order);
    expect([game.isWon, game.battle.round]).toEqual([true, rounds]);
  });
});

describe('what each mission turns on', () => {
  /** The mission, with our ships changed in one respect. */
  const altered = (id, alter) => {
    const { scenario } = findMission(id);
    const ships = scenario.ships.map((ship) =>
      ship.alignment === 'us' ? { ...ship, type: alter(ship.type) } : ship,
    );
    return { ...scenario, ships };
  };
  const disarm = (Unarmed) => (Type) =>
    Type === Unarmed
      ? class extends Type {
          strike() {}
        }
      : Type;

  test('Stand Fast cannot be won without holding', () => {
    expect(bruteForce(new Mission(findMission('stand-fast').scenario), [false])).toBe(Infinity);
  });

  test('Turncoats cannot be won without conversion, nor Lifeline without repair', () => {
    expect(solve(altered('turncoats', disarm(Corvette)))).toBeUndefined();
    expect(solve(altered('lifeline', disarm(Repair)))).toBeUndefined();
  });

  test('Loose Cannon cannot be won without its chaotic ship', () => {
    const { scenario } = findMission('loose-cannon');
    const ships = scenario.ships.filter(({ alignment }) => alignment !== 'chaotic');
    expect(solve({ ...scenario, ships })).toBeUndefined();
  });

  test('By a Thread cannot be won without healing on the move', () => {
    const neverHeals = (Type) =>
      class extends Type {
        assessDamage(amount) {
          super.assessDamage(Math.max(amount, 0));
        }
      };
    expect(solve(altered('by-a-thread', neverHeals))).toBeUndefined();
  });

  test("with endless torpedoes even the demo's orders would win Ten Torpedoes", () => {
    class Endless extends Battleship {
      strike(target) {
        target.assessDamage(20);
      }
    }
    expect(new Battle(altered('ten-torpedoes', () => Endless)).fight().winner).toBe('us');
  });
});

test.each(MISSIONS.slice(1))('random orders win $id under 5% of the time', ({ scenario }) => {
  const random = new Random(1);
  const attacks = (orders) => orders.filter(({ target }) => target);
  const alwaysAttacking = (orders) => (attacks(orders).length > 0 ? attacks(orders) : orders);
  for (const narrow of [(orders) => orders, alwaysAttacking]) {
    const wins = Array.from({ length: 300 }, () => new Mission(scenario)).filter((game) => {
      while (!game.battle.isOver) obey(game, random.pick(narrow(allowedOrders(game))));
      return game.isWon;
    });
    expect(wins.length).toBeLessThan(15);
  }
});
