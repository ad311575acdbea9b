import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Random } from '../../../src/core/random.js';
import { Adviser } from '../../../src/core/trekwars/adviser.js';
import { Battleship } from '../../../src/core/trekwars/battleship.js';
import { Corvette } from '../../../src/core/trekwars/corvette.js';
import { Cruiser } from '../../../src/core/trekwars/cruiser.js';
import { OrderError } from '../../../src/core/trekwars/mission.js';
import { Playback } from '../../../src/core/trekwars/playback.js';
import { courseOf } from '../../../src/core/trekwars/readings.js';
import { Repair } from '../../../src/core/trekwars/repair.js';
import { Solver, TooLargeError } from '../../../src/core/trekwars/solver.js';
import { trialShot } from '../../../src/core/trekwars/trial-shot.js';
import {
  allowedOrders,
  bruteForce,
  fought,
  missionOf,
  named,
  obey,
  scenarioOf,
} from '../../support/scenario.js';

const TYPES = [Battleship, Cruiser, Corvette, Repair];
const coordinate = fc.integer({ min: -9, max: 9 });
const shipOf = (...sides) =>
  fc.tuple(fc.constantFrom(...TYPES), fc.constantFrom(...sides), coordinate, coordinate);
const fleets = (others) =>
  fc
    .tuple(shipOf('us'), shipOf('them'), fc.array(shipOf('us', 'them', 'chaotic'), others))
    .chain(([ours, theirs, rest]) =>
      fc.shuffledSubarray([ours, theirs, ...rest], { minLength: rest.length + 2 }),
    )
    .map((fleet) => fleet.map((rest, at) => [`S${at}`, ...rest]));
const summary = (ships) => ships.map((ship) => ship.status() + ship.getAlignment());

describe('commanding our ships', () => {
  const patrol = () =>
    missionOf(
      3,
      ['Foe', Cruiser, 'them', 6, 8],
      ['Ada', Battleship, 'us', 0, 0],
      ['Far', Battleship, 'them', 10, 1],
      ['Mend', Repair, 'us', -20, 0],
      ['Wild', Repair, 'chaotic', 0, 1],
    );

  test('the battle waits at each of our ships, and plays the others itself', () => {
    const mission = patrol();
    expect([mission.ship.getName(), mission.battle.steps.length]).toEqual(['Ada', 1]);
    mission.attack(named(mission, 'Foe'));
    expect([mission.ship.getName(), named(mission, 'Foe').getHealth()]).toEqual(['Mend', 30]);
    mission.pass();
    expect([mission.ship.getName(), mission.battle.round]).toEqual(['Ada', 1]);
  });

  test.each([
    ['Ada', 'no ship attacks itself'],
    ['Mend', 'it is on our side'],
    ['Wild', 'chaotic ships are immune'],
    ['Far', 'out of range (10.1 away, range 10)'],
  ])('an order to attack %s is refused and costs no turn', (name, reason) => {
    const mission = patrol();
    expect(() => mission.attack(named(mission, name))).toThrow(
      new OrderError(`Cannot attack ${name}: ${reason}.`),
    );
    expect([mission.ship.getName(), mission.orders]).toEqual(['Ada', []]);
  });

  test('a wreck cannot be attacked, nor an enemy repaired', () => {
    const mission = missionOf(
      2,
      ['Ada', Battleship, 'us', 0, 0],
      ['Mend', Repair, 'us', 0, 1],
      ['Bee', Corvette, 'them', 1, 0],
      ['Cog', Cruiser, 'them', 2, 0],
    );
    mission.attack(named(mission, 'Bee'));
    expect(['Bee', 'Cog'].map((name) => mission.objection(named(mission, name)))).toEqual([
      'it is destroyed',
      'only our own ships can be repaired',
    ]);
  });

  test('a ship that holds neither moves nor heals, for that round only', () => {
    const mission = missionOf(3, ['Ada', Battleship, 'us', 0, 0], ['Foe', Cruiser, 'them', 20, 0]);
    mission.setHold(true);
    mission.pass();
    expect(mission.ship.status()).toContain('health: 95\nlocation: (0, 0)');
    expect(mission.battle.steps[1][0]).toEqual({ round: 1, ship: 'Ada', type: 'hold' });
    mission.pass();
    expect(mission.ship.status()).toContain('health: 91\nlocation: (-1, -1)');
  });

  test('a converted ship obeys its new side, even if it was told to hold', () => {
    const mission = missionOf(
      3,
      ['Ada', Cruiser, 'us', 0, 0],
      ['Lure', Corvette, 'them', 1, 0],
      ['Hook', Corvette, 'us', 90, 0],
      ['Prize', Cruiser, 'them', 91, 0],
    );
    obey(mission, { holds: true });
    obey(mission, { target: 'Prize', holds: false });
    expect(mission.ship.getName()).toBe('Prize');
    mission.pass();
    expect([mission.ship.getName(), named(mission, 'Ada').getY()]).toEqual(['Hook', 2]);
  });

  test('a preview says what an attack would do, and does not do it', () => {
    const mission = patrol();
    const before = mission.battle.key;
    expect(mission.preview(named(mission, 'Foe'))).toMatchObject({ health: 30, torpedoes: 9 });
    expect(mission.battle.key).toBe(before);
  });

  test('undo takes back a hold by itself, and then whole orders', () => {
    const mission = patrol();
    obey(mission, { target: 'Foe', holds: true });
    mission.setHold(true);
    mission.undo();
    expect([mission.holds, mission.orders]).toEqual([false, [{ target: 'Foe', holds: true }]]);
    mission.undo();
    expect(() => mission.undo()).toThrow('There is no order to take back.');
  });

  test('a mission that is over takes no order', () => {
    const mission = missionOf(1, ['Ada', Cruiser, 'us', 0, 0], ['Foe', Cruiser, 'them', 1, 0]);
    mission.auto();
    expect(mission.isWon).toBe(false);
    for (const order of [() => mission.pass(), () => mission.auto(), () => mission.setHold(true)]) {
      expect(order).toThrow('The mission is over.');
    }
  });

  test('auto at every turn fights the very battle of the demo', () => {
    const property = fc.property(fleets({ maxLength: 5 }), (fleet) => {
      const mission = missionOf(8, ...fleet);
      while (!mission.battle.isOver) mission.auto();
      expect(mission.battle.steps).toEqual(fought(8, ...fleet).steps);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('any orders play back to the same ships, and undo retraces them all', () => {
    const property = fc.property(fleets({ maxLength: 4 }), fc.nat(), (fleet, seed) => {
      const [mission, random] = [missionOf(6, ...fleet), new Random(seed)];
      const { battle } = mission;
      const state = () => [summary(battle.ships), battle.key, battle.steps.length, battle.winner];
      const trail = [];
      while (!battle.isOver) {
        trail.push(state());
        obey(mission, random.pick(allowedOrders(mission)));
      }
      const playback = new Playback(battle);
      playback.seek(Infinity);
      expect(summary(playback.ships)).toEqual(summary(battle.ships));
      for (const earlier of trail.reverse()) {
        mission.undo();
        expect(state()).toEqual(earlier);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('the forecast is the next turn of each other ship, before the move or after it', () => {
    const mission = missionOf(
      5,
      ['Early', Battleship, 'them', -11, -1],
      ['Ada', Battleship, 'us', 0, 0],
      ['Late', Cruiser, 'them', 9, 0],
      ['Idle', Repair, 'chaotic', 9, 9],
      ['Bee', Cruiser, 'us', 99, 0],
    );
    const before = mission.battle.key;
    expect(Object.fromEntries(mission.forecast())).toEqual({
      Late: expect.objectContaining({ round: 1, type: 'hit', target: 'Ada' }),
      Early: expect.objectContaining({ round: 2, reason: 'out-of-range' }),
      Idle: expect.objectContaining({ round: 1, reason: 'other-side' }),
    });
    expect(mission.battle.key).toBe(before);
  });

  test('the forecast allows for a hold that has been ordered', () => {
    const mission = missionOf(
      2,
      ['Foe', Battleship, 'them', 11, 1],
      ['Ada', Battleship, 'us', 0, 0],
    );
    expect(mission.forecast().get('Foe').type).toBe('no-effect');
    mission.setHold(true);
    expect(mission.forecast().get('Foe').type).toBe('torpedo');
    mission.pass();
    expect(mission.forecast().size).toBe(0);
  });

  test('a type of ship shows its course and its attack on trial', () => {
    const courses = TYPES.map((Type) => courseOf(new Type('A', 7, 7, 'us')));
    expect(courses.join(' ')).toBe('(-1, -1) (1, 2) (5, 5) (1, 2)');
    expect(TYPES.map(trialShot)).toMatchObject([
      { type: 'torpedo', damage: 20 },
      { type: 'hit', damage: 5 },
      { type: 'conversion' },
      { type: 'repair' },
    ]);
  });
});

describe('the solver', () => {
  test('the solver agrees with brute force, and its plan wins when it says', () => {
    const outcomes = new Set();
    const property = fc.property(fleets({ maxLength: 2 }), (fleet) => {
      const rounds = fleet.length > 3 ? 2 : 3;
      const plan = new Solver(scenarioOf(rounds, ...fleet)).solve();
      const mission = missionOf(rounds, ...fleet);
      expect(plan?.rounds ?? Infinity).toBe(bruteForce(mission));
      outcomes.add(plan?.rounds);
      if (!plan) return;
      for (const order of plan.orders) obey(mission, order);
      expect([mission.isWon, mission.battle.round]).toEqual([true, plan.rounds]);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
    expect(outcomes).toEqual(new Set([1, 2, 3, undefined]));
  });

  test('a fleet of more than twelve ships is not searched', () => {
    const fleet = Array.from({ length: 13 }, (_, at) => [`S${at}`, Cruiser, 'us', at, 0]);
    expect(() => new Solver(scenarioOf(1, ...fleet))).toThrow(TooLargeError);
    expect(() => new Solver(scenarioOf(1, ...fleet.slice(1)))).not.toThrow();
  });
});

describe('the adviser', () => {
  /** Foe comes into range in the second round. */
  const chase = (rounds) =>
    scenarioOf(rounds, ['Foe', Repair, 'them', -9, -9], ['Ada', Battleship, 'us', 0, 0]);
  const duel = scenarioOf(4, ['Ada', Battleship, 'us', 0, 0], ['Foe', Cruiser, 'them', -5, -6]);
  const pass = { holds: false };

  test('a hint is the next order of the quickest win that is left', () => {
    const adviser = new Adviser(duel);
    const order = { target: 'Foe', holds: false };
    expect([adviser.par, adviser.advise([])]).toEqual([3, { kind: 'order', order, rounds: 3 }]);
    expect(adviser.advise([pass])).toEqual({ kind: 'order', order, rounds: 4 });
  });

  test('a hint in a lost position counts the orders to take back', () => {
    const adviser = new Adviser(duel, 3);
    expect([2, 3, 4].map((count) => adviser.advise(Array(count).fill(pass)))).toEqual(
      [1, 2, 3].map((count) => ({ kind: 'undo', count })),
    );
    const tight = new Adviser({ ...duel, rounds: 3 });
    expect(tight.advise([pass, pass])).toEqual({ kind: 'undo', count: 2 });
  });

  test('a battle that cannot be won has no par', () => {
    const adviser = new Adviser(chase(1));
    expect([adviser.par, adviser.advise([])]).toEqual(['unwinnable', { kind: 'unwinnable' }]);
    expect(new Adviser(chase(2)).par).toBe(2);
  });

  test('a search that runs out of its allowance says so, and keeps what it has found', () => {
    expect(new Adviser(duel, undefined, 5).advise([])).toEqual({ kind: 'too-large' });
    expect(new Adviser(duel, undefined, 6).par).toBe(3);
    expect(new Adviser(duel, 3, 1).advise([])).toEqual({ kind: 'too-large' });
    expect(new Adviser(duel, 3, 1).advise([pass, pass])).toEqual({ kind: 'undo' });
  });

  test('a fault in a ship is not taken for a battle that is too large', () => {
    const nameless = scenarioOf(1, ['', Cruiser, 'us', 0, 0]);
    expect(() => new Adviser(nameless)).toThrow('name must be');
  });
});
