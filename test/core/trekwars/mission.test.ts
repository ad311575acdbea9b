/**
 * The patrol has three rounds. In order of play, its ships are their cruiser Foe at (6, 8), our
 * battleship Ada at (0, 0), their battleship Far at (10, 1), our repair ship Mend at (−20, 0), and
 * the chaotic Wild. The duel is Ada against their cruiser Foe at (−5, −6), which three attacks
 * destroy. Ships that are given by x alone have y = 0, are called A, B and so on, and play in that
 * order. A forecast is written as ship, round, target and effect.
 */
import { describe, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { ArgumentError } from '../../../src/core/errors.js';
import { Random } from '../../../src/core/random.js';
import { Adviser } from '../../../src/core/trekwars/adviser.js';
import { Battleship } from '../../../src/core/trekwars/ships/battleship.js';
import { Battle } from '../../../src/core/trekwars/battle.js';
import { Corvette } from '../../../src/core/trekwars/ships/corvette.js';
import { Cruiser } from '../../../src/core/trekwars/ships/cruiser.js';
import { Mission, OrderError } from '../../../src/core/trekwars/mission.js';
import { Repair } from '../../../src/core/trekwars/ships/repair.js';
import { Solver, TooLargeError } from '../../../src/core/trekwars/solver.js';
import { after, afterRefusal, black, white } from '../../support/cases.js';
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

/** Three rounds. Ours are Ada, a battleship at (0, 0), and Mend, a repair ship. Theirs are Foe, a cruiser at (6, 8), and Far at (10, 1). Wild is chaotic. */
const patrol = () =>
  missionOf(
    3,
    ['Foe', Cruiser, 'them', 6, 8],
    ['Ada', Battleship, 'us', 0, 0],
    ['Far', Battleship, 'them', 10, 1],
    ['Mend', Repair, 'us', -20, 0],
    ['Wild', Repair, 'chaotic', 0, 1],
  );

/** Ada, a battleship of ours at (0, 0), against Foe, a cruiser at (-5, -6). Three attacks win. */
const duel = (rounds) =>
  scenarioOf(rounds, ['Ada', Battleship, 'us', 0, 0], ['Foe', Cruiser, 'them', -5, -6]);

/** An action: the order to attack the ship of this name. */
const attack = (name) => (mission) => mission.attack(named(mission, name));

/** An action: the order to hold position. */
const hold = (mission) => mission.setHold(true);

/** An action: the order to pass. */
const pass = (mission) => mission.pass();

/** An action: a standing hold for the ship of this name, and for no other. */
const standing = (name) => (mission) => mission.setStandingHolds(new Set([named(mission, name)]));

/** Three corvettes. The chaotic one can convert S0 while it holds, and S2 can convert it back. */
const corvettes = () =>
  scenarioOf(
    4,
    ['S0', Corvette, 'us', -9, 0],
    ['S1', Corvette, 'chaotic', 4, -7],
    ['S2', Corvette, 'us', -3, 11],
  );

/** Ada, at the edge of her range, needs three attacks and must hold after the first. Far cannot help. */
const edge = () =>
  scenarioOf(
    3,
    ['Ada', Battleship, 'us', 0, 0],
    ['Far', Repair, 'us', 99, 0],
    ['Foe', Cruiser, 'them', 4, 4],
  );

/** So many orders to pass. */
const passes = (count) => Array(count).fill({ holds: false });

/** `duel(1)`, after its only order. */
const over = () => after(new Mission(duel(1)), pass);

/** One round for so many cruisers of ours. */
const convoy = (count) =>
  scenarioOf(1, ...Array.from({ length: count }, (_, x) => [`S${x}`, Cruiser, 'us', x, 0]));

/** Foe, a battleship at (11, 1), goes first, and can reach Ada at (0, 0) next round only if she holds. */
const brink = () =>
  missionOf(2, ['Foe', Battleship, 'them', 11, 1], ['Ada', Battleship, 'us', 0, 0]);

/** A scenario of so many rounds. Each ship is written as its type, side and x, has y = 0, and is called A, B and so on. */
const line = (rounds, text) =>
  scenarioOf(
    rounds,
    ...text.split(', ').map((ship, at) => {
      const [name, side, x] = ship.split(' ');
      return ['ABCD'[at], TYPES.find((type) => type.name === name), side, Number(x), 0];
    }),
  );

/** The forecast for `line(3, text)` after some actions: each ship, its round and its target. */
const foreseen = (text, ...actions) =>
  Array.from(
    after(new Mission(line(3, text)), ...actions)
      .forecast()
      .values(),
    ({ ship, round, target, type }) => `${ship} ${round} ${target} ${type}`,
  );

/** How often some actions call this method of the battle, in a mission of `line(3, text)`. */
function calls(method, text, ...actions) {
  const mission = new Mission(line(3, text));
  const spy = jest.spyOn(mission.battle, method);
  after(mission, ...actions);
  return spy.mock.calls.length;
}

/** How many orders the solver tries for `line(rounds, text)`. */
function tries(rounds, text) {
  const spy = jest.spyOn(Battle.prototype, 'give');
  new Solver(line(rounds, text)).solve();
  return spy.mock.calls.length;
}

describe('new Mission, Mission.ship', () => {
  /** The patrol starts. */
  black.valid(
    'MI-1 the others play until it is our turn',
    () => patrol(),
    { ship: { getName: 'Ada' }, battle: { steps: { length: 1 } }, orders: [], holds: false },
    'T23',
  );
  /** A mission is over. Which ship waits for an order? */
  white.invalid(
    'MI-2 no ship waits once it is over',
    () => over().ship,
    new OrderError('The mission is over.'),
  );
});

describe('Mission.attack, Mission.objection', () => {
  /** In the patrol, Ada attacks Foe. What is Foe's health? */
  black.valid(
    'MI-3 boundary: an enemy exactly at range',
    () => named(after(patrol(), attack('Foe')), 'Foe').getHealth(),
    30,
    'T23',
  );
  /** Our corvette converts their cruiser, Prize. Which ship waits for our next order? */
  black.valid(
    'MI-4 a converted ship takes our orders',
    () =>
      after(
        missionOf(2, ['Hook', Corvette, 'us', 0, 0], ['Prize', Cruiser, 'them', 1, 0]),
        attack('Prize'),
      ).ship.getName(),
    'Prize',
    'T23',
  );
  /** In the patrol, Ada is told to attack Far. */
  black.invalid(
    'MI-5 boundary: just out of range',
    () => after(patrol(), attack('Far')),
    new OrderError('Cannot attack Far: out of range (10.1 away, range 10).'),
  );
  /** In the patrol, Ada is told to attack Ada. */
  black.invalid(
    'MI-6 itself',
    () => after(patrol(), attack('Ada')),
    new OrderError('Cannot attack Ada: no ship attacks itself.'),
  );
  /** In the patrol, Ada is told to attack Mend. */
  black.invalid(
    'MI-7 a friend',
    () => after(patrol(), attack('Mend')),
    new OrderError('Cannot attack Mend: it is on our side.'),
  );
  /** In the patrol, Ada is told to attack Wild. */
  black.invalid(
    'MI-8 a chaotic ship',
    () => after(patrol(), attack('Wild')),
    new OrderError('Cannot attack Wild: chaotic ships are immune.'),
  );
  /** In the patrol, Mend is told to act on Foe. */
  black.invalid(
    'MI-9 repairing an enemy',
    () => after(patrol(), pass, attack('Foe')),
    new OrderError('Cannot attack Foe: only our own ships can be repaired.'),
  );
  /** In the patrol, Ada's attack on Far is refused. */
  black.invalid(
    'MI-10 a refusal costs no turn',
    () => afterRefusal(patrol(), attack('Far')),
    { ship: { getName: 'Ada' }, orders: [] },
    'G2',
  );
  /** Our battleship destroys their corvette Bee, and is told to attack it again. */
  white.invalid(
    "MI-11 a wreck, checked before the ship's own rules",
    () =>
      after(
        missionOf(
          2,
          ['Ada', Battleship, 'us', 0, 0],
          ['Bee', Corvette, 'them', 1, 0],
          ['Far', Repair, 'them', 99, 0],
        ),
        attack('Bee'),
        attack('Bee'),
      ),
    new OrderError('Cannot attack Bee: it is destroyed.'),
  );
});

describe('Mission.pass', () => {
  /** In the patrol, Ada passes. Which ship waits for an order? */
  black.valid(
    'MI-12 the turn goes to our next ship',
    () => after(patrol(), pass).ship.getName(),
    'Mend',
    'T23',
  );
  /** A mission is over, and the player passes. */
  white.invalid(
    'MI-13 the guard for a mission that is over',
    () => over().pass(),
    new OrderError('The mission is over.'),
  );
  /** Our two cruisers both pass in one round. How many checkpoints are taken? */
  white.valid(
    'MI-14 two orders in one round share a checkpoint',
    () => calls('checkpoint', 'Cruiser us 0, Cruiser us 1', pass, pass),
    1,
  );
});

describe('Mission.auto', () => {
  /** In the patrol, Ada is left to the autopilot. What order is recorded? */
  black.valid("MI-15 the demo's order", () => after(patrol(), (it) => it.auto()).orders, [
    { target: 'Foe', holds: false },
  ]);
  /** In the patrol, Ada is told to hold, and left to the autopilot. What order is recorded? */
  white.valid(
    'MI-16 a hold already ordered is kept',
    () => after(patrol(), hold, (it) => it.auto()).orders,
    [{ target: 'Foe', holds: true }],
  );
});

describe('Mission.setHold', () => {
  /**
   * Our battleship at (0, 0) holds and passes, and a cruiser hits it for 5. How does it end the
   * round?
   */
  black.valid(
    'MI-17 it neither moves nor heals',
    () => after(new Mission(duel(3)), hold, pass).ship,
    { getX: 0, getHealth: 95 },
    'T23',
  );
  /** In the duel, Ada holds and passes, and next round only passes. How does she stand? */
  black.valid(
    'MI-18 the next round it does both',
    () => after(new Mission(duel(3)), hold, pass, pass).ship,
    { getX: -1, getHealth: 91 },
    'T23',
  );
  /** A mission is over, and the player orders a hold. */
  white.invalid(
    'MI-19 the guard for a mission that is over',
    () => over().setHold(true),
    new OrderError('The mission is over.'),
  );
});

describe('Mission.isWon', () => {
  /** A mission of three rounds needs three attacks, and the player makes them. Is it won? */
  black.valid(
    'MI-20 boundary: won in the last round',
    () => after(new Mission(duel(3)), attack('Foe'), attack('Foe'), attack('Foe')).isWon,
    true,
    'T24',
  );
  /** A mission of two rounds needs three attacks, and the player makes two. */
  black.valid(
    'MI-21 boundary: one round too few',
    () => after(new Mission(duel(2)), attack('Foe'), attack('Foe')),
    { isWon: false, battle: { isOver: true } },
    'T24',
  );
});

describe('Mission.undo', () => {
  /** In the patrol, Ada attacks Foe, and the player undoes. What is Foe's health? */
  black.valid(
    'MI-22 an attack',
    () =>
      named(
        after(patrol(), attack('Foe'), (it) => it.undo()),
        'Foe',
      ).getHealth(),
    50,
  );
  /** The patrol starts, and the player undoes. */
  black.invalid(
    'MI-23 boundary: no order yet',
    () => patrol().undo(),
    new OrderError('There is no order to take back.'),
  );
  /** In the patrol, Ada passes, Mend is told to hold, and the player undoes. */
  white.valid('MI-24 a hold by itself', () => after(patrol(), pass, hold, (it) => it.undo()), {
    holds: false,
    orders: { length: 1 },
  });
});

describe('Mission.again, Mission.lastOrder', () => {
  /**
   * In the duel, Ada holds and attacks Foe, and then repeats her order. What is the second order?
   */
  black.valid(
    'MI-64 the same target and the same hold',
    () => after(new Mission(duel(3)), hold, attack('Foe'), (it) => it.again()).orders[1],
    { target: 'Foe', holds: true, round: 1, hadTarget: true },
  );
  /** In the patrol, Ada passes, and Mend is told to repeat its order. */
  black.invalid(
    'MI-65 boundary: the ship has had no order',
    () => after(patrol(), pass).again(),
    new OrderError('Mend has no order to repeat yet.'),
  );
  /** In the patrol, Ada attacks Foe, and next round is told to repeat her order. */
  black.invalid(
    'MI-66 the target has left its range',
    () => after(patrol(), attack('Foe'), pass).again(),
    new OrderError('Cannot attack Foe: out of range (13.7 away, range 10).'),
  );
  /**
   * In the duel, Ada passes. Next round she is told to hold, and to repeat her order. What is the
   * second order?
   */
  white.valid(
    'MI-67 a pass, with a hold just ordered',
    () => after(new Mission(duel(3)), pass, hold, (it) => it.again()).orders[1],
    { target: undefined, holds: true },
  );
});

describe('Mission.setStandingHolds, Mission.holds', () => {
  /** In the duel, Ada is given a standing hold, and passes twice. */
  black.valid(
    'MI-68 a standing hold lasts from round to round',
    () => after(new Mission(duel(3)), standing('Ada'), pass, pass),
    { holds: true, standingHolds: { size: 1 }, ship: { getX: 0 } },
  );
  /**
   * In the patrol, three orders are passes, and Ada is then given a standing hold. Which orders
   * hold?
   */
  white.valid(
    'MI-69 an order already given this round is revised, and no earlier one',
    () => after(patrol(), pass, pass, pass, standing('Ada')).orders,
    [{ holds: false }, { holds: false }, { holds: true }],
  );
});

describe('Mission.rewind, Mission.replay', () => {
  /** In the patrol, five passes are replayed, and the mission is rewound to the first. */
  black.valid(
    'MI-70 back into an earlier round',
    () =>
      after(
        patrol(),
        (it) => it.replay(passes(5)),
        (it) => it.rewind(1),
      ),
    { orders: { length: 1 }, battle: { round: 0 }, ship: { getName: 'Mend' } },
  );
  /**
   * In the patrol, Ada is told to hold, and the mission is rewound to its start. Is she holding?
   */
  white.valid(
    'MI-71 boundary: no order is taken back, but a hold is',
    () => after(patrol(), hold, (it) => it.rewind(0)).holds,
    false,
  );
});

describe('Mission.preview', () => {
  /** In the patrol, Ada's attack on Foe is previewed. */
  black.valid(
    'MI-25 what an attack would do',
    () => [patrol()].map((it) => it.preview(named(it, 'Foe'))),
    [{ round: 1, health: 30, torpedoes: 9 }],
  );
  /** A mission is over, and an attack is previewed. */
  white.invalid(
    'MI-26 the guard for a mission that is over',
    () => [over()].map((it) => it.preview(named(it, 'Foe'))),
    new OrderError('The mission is over.'),
  );
});

describe('Mission.forecast', () => {
  /**
   * Our battleship at 0 aims at their cruiser at 1. What is forecast for their repair ship at 2?
   */
  black.valid(
    'MI-72 it follows the attack that is being aimed',
    () =>
      [new Mission(line(3, 'Battleship us 0, Cruiser them 1, Repair them 2'))].map((it) =>
        it.forecast(named(it, 'B')).get('C'),
      ),
    [{ type: 'repair', target: 'B', healed: 20 }],
  );
  /**
   * Their battleship is at 11, and our cruisers at 99 and 1. C has a standing hold. What is
   * forecast?
   */
  white.valid(
    "MI-73 it allows for our other ships' standing holds",
    () => foreseen('Battleship them 11, Cruiser us 99, Cruiser us 1', standing('C')),
    ['A 2 C torpedo'],
  );
  /** The patrol starts. Whose turns are forecast? */
  black.valid(
    "MI-27 each other ship's next turn, in this round or the next",
    () => [...patrol().forecast().values()],
    [
      { ship: 'Far', round: 1 },
      { ship: 'Wild', round: 1 },
      { ship: 'Foe', round: 2 },
    ],
  );
  /** Their battleship is at (11, 1), and ours at (0, 0) will move. What is forecast for theirs? */
  black.valid(
    'MI-28 out of reach if we move',
    () => brink().forecast().get('Foe').type,
    'no-effect',
  );
  /** Their battleship is at (11, 1), and ours at (0, 0) will hold. What is forecast for theirs? */
  black.valid(
    'MI-29 in reach if we hold',
    () => after(brink(), hold).forecast().get('Foe').type,
    'torpedo',
  );
  /** It is the last round, and their only ship has had its turn. How many turns are forecast? */
  white.valid(
    'MI-30 the battle ends before that turn',
    () => after(brink(), pass).forecast().size,
    0,
  );
  /** The patrol starts, and a forecast is made. Is the battle as it was? */
  white.valid(
    'MI-31 the trial is taken back',
    () => after(patrol(), (it) => it.forecast()).battle.key === patrol().battle.key,
    true,
  );
  /** Cruisers are ours at 0, theirs at 1 and ours at 9. A passes. What is forecast? */
  white.valid(
    'MI-32 it goes on past a ship of ours that has had its turn',
    () => foreseen('Cruiser us 0, Cruiser them 1, Cruiser us 9', pass),
    ['B 2 A hit'],
  );
  /**
   * Their battleship is at 11, and our cruisers at 99 and 0. B is told to hold. What is forecast?
   */
  white.valid(
    'MI-33 a hold is for the waiting ship alone',
    () => foreseen('Battleship them 11, Cruiser us 99, Cruiser us 0', hold),
    ['A 2 C torpedo'],
  );
  /** Our cruiser is at 20, their corvette at 0, and our cruiser at 1. What is forecast? */
  white.valid(
    'MI-34 a ship that is ours now is left out',
    () => foreseen('Cruiser us 20, Corvette them 0, Cruiser us 1'),
    ['B 1 C conversion'],
  );
  /** Our cruiser is at 1, their corvette at 0, and our cruiser at 99. What is forecast? */
  white.valid(
    'MI-35 a second turn in the trial is left out',
    () => foreseen('Cruiser us 1, Corvette them 0, Cruiser us 99'),
    ['B 1 A conversion'],
  );
  /** Our two cruisers are alone, and a forecast is made. How often is the battle run on? */
  white.valid(
    'MI-36 the trial stops when the turn has come round',
    () => calls('fight', 'Cruiser us 0, Cruiser us 1', (it) => it.forecast()),
    2,
  );
});

describe('new Solver, new TooLargeError', () => {
  /** A solver is asked for, for 12 ships. Is one made? */
  black.valid('MI-37 boundary: 12 ships', () => new Solver(convoy(12)) instanceof Solver, true);
  /** A solver is asked for, for 13 ships. */
  white.invalid('MI-38 the guard, at 13 ships', () => new Solver(convoy(13)), new TooLargeError());
  black.valid(
    'MI-39 the error says why',
    () => new TooLargeError().message,
    'This battle is too large to solve, so there is no par or hint.',
  );
});

describe('Solver.solve', () => {
  /**
   * Our corvettes are at (−9, 0) and (−3, 11), and a chaotic one at (4, −7). How many rounds does
   * the quickest win take?
   */
  black.valid(
    'MI-74 a win that needs the hold of a ship that is converted and converted back',
    () => new Solver(corvettes()).solve().rounds,
    3,
  );
  /**
   * Ada has attacked a cruiser at (4, 4) without the hold that a win needs. What is the winning
   * plan's first order if that cannot be revised, and if it can?
   */
  black.valid(
    'MI-75 a hold that was left out this round can still be added',
    () =>
      [false, true].map(
        (canRevise) =>
          new Solver(edge()).solve([{ target: 'Foe', holds: false }], 1, canRevise)?.orders[0],
      ),
    [undefined, { target: 'Foe', holds: true }],
  );
  /** The duel has four rounds, and is solved. */
  black.valid('MI-40 the quickest win', () => new Solver(duel(4)).solve(), {
    rounds: 3,
    orders: [{ target: 'Foe' }, { target: 'Foe' }, { target: 'Foe', holds: false }],
  });
  /** The duel has four rounds, and Ada passes once. How many rounds does the quickest win take? */
  black.valid('MI-41 after a wasted turn', () => new Solver(duel(4)).solve(passes(1)).rounds, 4);
  /**
   * Ada needs three attacks in three rounds, and has passed. What plan wins, if holds can be
   * revised?
   */
  white.valid(
    'MI-76 no change of holds makes up for a wasted turn',
    () => new Solver(edge()).solve(passes(1), 1, true),
    undefined,
  );
  /** The duel has two rounds. What plan wins? */
  black.valid('MI-42 no win', () => new Solver(duel(2)).solve(), undefined);
  /**
   * The duel has four rounds, and the solver an allowance of 6. How many rounds does its win take?
   */
  white.valid(
    'MI-43 just enough allowance: 3 orders for 2 ships',
    () => new Solver(duel(4), 6).solve().rounds,
    3,
  );
  /** The duel has four rounds, and the solver an allowance of 5. */
  white.invalid(
    'MI-44 the allowance runs out',
    () => new Solver(duel(4), 5).solve(),
    new TooLargeError(),
  );
  /**
   * The duel has four rounds, and the solver is told that no win comes before the fourth. How many
   * does its win take?
   */
  white.valid(
    'MI-45 no round before the soonest is tried',
    () => new Solver(duel(4)).solve([], 4).rounds,
    4,
  );
  /**
   * Their corvette is at 10 and cruiser at 2, and a chaotic battleship at 0 and corvette at 20. How
   * many of three rounds does our quickest win take?
   */
  white.valid(
    'MI-46 one order plays on past the deadline to a win',
    () =>
      new Solver(
        line(3, 'Corvette them 10, Cruiser them 2, Battleship chaotic 0, Corvette chaotic 20'),
      ).solve().rounds,
    3,
  );
  /**
   * Our repair ship is at 10 and battleship at 2, for two rounds. How many orders does the solver
   * try?
   */
  white.valid(
    'MI-47 no hold is tried in the last round, and no order after it',
    () => tries(2, 'Repair us 10, Battleship us 2'),
    16,
  );
  /** Our corvettes are at 2 and 1, for three rounds. How many orders does the solver try? */
  white.valid(
    'MI-48 a position is searched once',
    () => tries(3, 'Corvette us 2, Corvette us 1'),
    64,
  );
  /**
   * Their cruiser is at 10, and our repair ship at 2, for two rounds. How many orders does the
   * solver try?
   */
  white.valid(
    'MI-49 firepower: a repair ship has none',
    () => tries(2, 'Cruiser them 10, Repair us 2'),
    0,
  );
  /**
   * Our corvette is at 10, and their battleship at 2 and cruiser at 20, for two rounds. How many
   * orders does the solver try?
   */
  white.valid(
    'MI-50 firepower: nor has a wreck',
    () => tries(2, 'Corvette us 10, Battleship them 2, Cruiser them 20'),
    9,
  );
  /**
   * Our battleship is at 30, their cruiser at 2, and our cruiser at 10, for two rounds. How many
   * orders does the solver try?
   */
  white.valid(
    'MI-51 firepower: a turn already taken does not count',
    () => tries(2, 'Battleship us 30, Cruiser them 2, Cruiser us 10'),
    2,
  );
});

describe('new Adviser', () => {
  /** The duel has four rounds. What is its par? */
  black.valid('MI-52 par is the quickest win', () => new Adviser(duel(4)).par, 3);
  /** The duel has two rounds. What is its par? */
  black.valid('MI-53 no win', () => new Adviser(duel(2)).par, 'unwinnable');
  /** The duel comes with a par of 3, and no allowance for a search. What is its par? */
  white.valid('MI-54 a given par saves the search', () => new Adviser(duel(4), 3, 0).par, 3);
  /** A mission has 13 ships, which is too many to solve. In how few rounds can it be won? */
  white.valid(
    'MI-55 TooLargeError is caught',
    () => new Adviser(convoy(13)).par,
    'too-large',
    'G2',
  );
  /** A mission is to be solved, and one of its ships has an empty name. */
  white.invalid(
    'MI-56 any other error is not',
    () => new Adviser(scenarioOf(1, ['', Cruiser, 'us', 0, 0])),
    new ArgumentError('name', 'text that is not empty'),
    'G2',
  );
});

describe('Adviser.advise', () => {
  /** The duel has four rounds, and Ada has passed once. What is the advice? */
  black.valid('MI-57 a win is left', () => new Adviser(duel(4)).advise(passes(1)), {
    kind: 'order',
    order: { target: 'Foe', holds: false },
    rounds: 4,
  });
  /** The duel has four rounds, and Ada has passed three times. What is the advice? */
  black.valid('MI-58 no win is left', () => new Adviser(duel(4)).advise(passes(3)), {
    kind: 'undo',
    count: 2,
  });
  /** The duel has two rounds. What is the advice at its start? */
  black.valid('MI-59 there never was one', () => new Adviser(duel(2)).advise([]), {
    kind: 'unwinnable',
  });
  /** The duel has three rounds, and Ada has passed twice. What is the advice? */
  white.valid(
    'MI-60 the loop goes back to the start',
    () => new Adviser(duel(3)).advise(passes(2)),
    {
      kind: 'undo',
      count: 2,
    },
  );
  /**
   * The duel has four rounds, and the search an allowance of 1. What is the advice at its start?
   */
  white.valid(
    'MI-61 the allowance runs out in the search',
    () => new Adviser(duel(4), 3, 1).advise([]),
    {
      kind: 'too-large',
    },
  );
  /**
   * The duel has four rounds, and the search an allowance of 1. Ada has passed twice. What is the
   * advice?
   */
  white.valid(
    'MI-62 it runs out in the count',
    () => new Adviser(duel(4), 3, 1).advise(passes(2)),
    {
      kind: 'undo',
      count: undefined,
    },
  );
  /**
   * The duel has three rounds, a par of 3 and no allowance for a search. Ada has passed once. What
   * is the advice?
   */
  white.valid(
    'MI-63 the start is not searched again',
    () => new Adviser(duel(3), 3, 0).advise(passes(1)),
    { kind: 'undo', count: 1 },
  );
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
    expect(summary(battle.shipsAfter(Infinity))).toEqual(summary(battle.ships));
    for (const earlier of trail.reverse()) {
      mission.undo();
      expect(state()).toEqual(earlier);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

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

test('among corvettes and chaotic ships, the solver agrees with a search that prunes nothing', () => {
  const type = fc.oneof({ weight: 5, arbitrary: fc.constant(Corvette) }, fc.constantFrom(...TYPES));
  const place = fc.integer({ min: -14, max: 14 });
  const sides = fc.constantFrom(
    ['us', 'chaotic', 'us'],
    ['us', 'them', 'us'],
    ['chaotic', 'us', 'them'],
    ['us', 'chaotic', 'them'],
  );
  const ships = fc.array(fc.tuple(type, place, place), { minLength: 3, maxLength: 3 });
  const property = fc.property(sides, ships, (alignments, fleet) => {
    const scenario = scenarioOf(
      3,
      ...fleet.map(([Type, x, y], at) => [`S${at}`, Type, alignments[at], x, y]),
    );
    // One solver answers for every early position, so a wrong entry in its table gives a wrong answer.
    const [mission, solver] = [new Mission(scenario), new Solver(scenario, Infinity)];
    const quickestByKey = new Map();
    const search = () => {
      if (mission.battle.isOver) return mission.isWon ? mission.battle.round : Infinity;
      const quickest = Math.min(
        ...allowedOrders(mission).map((order) => {
          obey(mission, order);
          const rounds = search();
          mission.undo();
          return rounds;
        }),
      );
      const { key, round } = mission.battle;
      if (quickestByKey.has(key)) expect(quickestByKey.get(key)).toBe(quickest);
      quickestByKey.set(key, quickest);
      if (round < 2) expect(solver.solve(mission.orders)?.rounds ?? Infinity).toBe(quickest);
      return quickest;
    };
    search();
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
});
