/**
 * A ship called “them 5” is on that side, at (5, 0), and is a cruiser unless its type is given. The
 * duel is our battleship Ada at (0, 0) against their battleship Foe at (1, 0), for up to nine
 * rounds.
 */
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Battle } from '../../../src/core/trekwars/battle.js';
import { Battleship } from '../../../src/core/trekwars/ships/battleship.js';
import { Autopilot } from '../../../src/core/trekwars/autopilot.js';
import { Corvette } from '../../../src/core/trekwars/ships/corvette.js';
import { Cruiser } from '../../../src/core/trekwars/ships/cruiser.js';
import {
  attackIn,
  performAttack,
  performMove,
  previewAttack,
} from '../../../src/core/trekwars/events.js';
import { Repair } from '../../../src/core/trekwars/ships/repair.js';
import { launchFleet } from '../../../src/core/trekwars/scenario.js';
import { after, black, white } from '../../support/cases.js';
import { fought, scenarioOf } from '../../support/scenario.js';

/** Ada, a battleship of ours at (0, 0), against Foe, a battleship at (1, 0), for up to 9 rounds. */
const duel = (isCommanded?) =>
  new Battle(
    scenarioOf(9, ['Ada', Battleship, 'us', 0, 0], ['Foe', Battleship, 'them', 1, 0]),
    isCommanded,
  );

/** A commanded battle, after its first ship of ours has been given this order. */
const told = (battle, order) => after(battle.fight(), (it) => it.give(order));

/** A ship of this type and side at (x, 0), with this much damage. Its name is its side and x. */
const at = (Type, side, x, damage = 0) =>
  after(new Type(`${side} ${x}`, x, 0, side), (it) => it.assessDamage(damage));

/** Whom the autopilot picks for a ship of ours at (0, 0), among cruisers named by side and x. They are damaged unless "whole". */
function aim(Type, ...names) {
  const ship = at(Type, 'us', 0);
  const others = names
    .map((name) => name.split(' '))
    .map(([side, x, whole]) => at(Cruiser, side, Number(x), whole ? 0 : 1));
  return new Autopilot([ship, ...others]).targetFor(ship)?.getName();
}

/** A battle after a checkpoint, a fight and a restore. */
function rewound(battle) {
  const restore = battle.checkpoint();
  return after(battle.fight(), restore);
}

describe('launchFleet', () => {
  /** A scenario lists Ada, their corvette at (3, −4). Which ships are launched? */
  black.valid(
    'BA-1 each ship as it is listed',
    () => launchFleet(scenarioOf(1, ['Ada', Corvette, 'them', 3, -4])),
    [{ getName: 'Ada', getType: 'Corvette', getAlignment: 'them', getX: 3, getY: -4 }],
  );
});

describe('performAttack', () => {
  /** In round 2, “us 0” attacks “them 1”. What is reported? */
  black.valid(
    'BA-2 plain damage',
    () => performAttack(2, at(Cruiser, 'us', 0), at(Cruiser, 'them', 1)),
    { round: 2, ship: 'us 0', target: 'them 1', type: 'hit', damage: 5, health: 45 },
  );
  /** Our battleship attacks “them 1”. What is reported? */
  black.valid(
    'BA-3 a torpedo',
    () => performAttack(1, at(Battleship, 'us', 0), at(Cruiser, 'them', 1)),
    { type: 'torpedo', damage: 20, health: 30, torpedoes: 9 },
  );
  /** Our repair ship acts on “us 1”, which has 7 damage. What is reported? */
  black.valid(
    'BA-4 a repair',
    () => performAttack(1, at(Repair, 'us', 0), at(Cruiser, 'us', 1, 7)),
    {
      type: 'repair',
      healed: 7,
      health: 50,
    },
  );
  /** Our corvette attacks “them 1”. What is reported? */
  black.valid(
    'BA-5 a conversion',
    () => performAttack(1, at(Corvette, 'us', 0), at(Cruiser, 'them', 1)),
    { type: 'conversion', alignment: 'us' },
  );
  /** “us 0” attacks “them 51”. What is reported? */
  black.invalid(
    'BA-6 a refusal',
    () => performAttack(1, at(Cruiser, 'us', 0), at(Cruiser, 'them', 51)),
    { type: 'no-effect', reason: 'out-of-range' },
  );
  /** A chaotic corvette attacks “chaotic 1”. What is reported? */
  white.valid(
    'BA-7 allowed, and yet nothing differs',
    () => performAttack(1, at(Corvette, 'chaotic', 0), at(Cruiser, 'chaotic', 1)),
    { type: 'no-effect', reason: 'no-change' },
  );
});

describe('previewAttack', () => {
  /** An attack by “us 0” on “them 1” is previewed. */
  black.valid(
    'BA-8 what would happen',
    () => previewAttack(1, at(Cruiser, 'us', 0), at(Cruiser, 'them', 1)),
    { type: 'hit', health: 45 },
  );
  /** An attack by “us 0” on “them 1” is previewed. What is the target's health afterwards? */
  white.valid(
    'BA-9 the trial is taken back',
    () =>
      after(at(Cruiser, 'them', 1), (it) => previewAttack(1, at(Cruiser, 'us', 0), it)).getHealth(),
    50,
  );
});

describe('performMove', () => {
  /** In round 2, “us 3” moves, with 7 damage. What is reported? */
  black.valid('BA-10 a damaged ship', () => performMove(2, at(Cruiser, 'us', 3, 7)), {
    round: 2,
    ship: 'us 3',
    type: 'move',
    x: 4,
    y: 2,
    healed: 1,
    health: 44,
  });
});

describe('attackIn', () => {
  /** The duel is fought. Who is attacked in its first step? */
  black.valid('BA-11 an attack', () => attackIn(duel().fight().steps[0]).target, 'Foe');
  /** The duel is fought. What attack is in its third step, the moves? */
  black.valid('BA-12 the moves', () => attackIn(duel().fight().steps[2]), undefined);
  white.valid('BA-13 a step with no first event', () => attackIn([]), undefined);
});

describe('new Autopilot, Autopilot.targetFor', () => {
  /** Which of “them 9” and “them 2” does “us 0” pick? */
  black.valid('BA-14 the nearer of two', () => aim(Cruiser, 'them 9', 'them 2'), 'them 2');
  /** Our repair ship has only the undamaged “us 2” beside it. Which does it pick? */
  black.invalid('BA-15 no ship is worth a thought', () => aim(Repair, 'us 2 whole'), undefined);
  /** Which of “them 5” and “them -5” does “us 0” pick? */
  black.valid('BA-16 a tie goes to the first', () => aim(Cruiser, 'them 5', 'them -5'), 'them 5');
  /** “us 0” has only “them 2” beside it, at 0 health. Which does it pick? */
  white.invalid(
    'BA-17 a wreck is skipped',
    () => new Autopilot([at(Cruiser, 'them', 2, 50)]).targetFor(at(Cruiser, 'us', 0)),
    undefined,
  );
  /** Which of “us 1”, “chaotic 2”, “them 9” and the undamaged “them 8” does “us 0” pick? */
  black.valid(
    'BA-18 the nearest that may be attacked',
    () => aim(Cruiser, 'us 1', 'chaotic 2', 'them 9', 'them 8 whole'),
    'them 8',
  );
  /**
   * Which of the undamaged “us 1”, and the damaged “them 2” and “us 3”, does our repair ship pick?
   */
  black.valid(
    'BA-19 a repair ship looks only at damaged ships',
    () => aim(Repair, 'us 1 whole', 'them 2', 'us 3'),
    'us 3',
  );
  /** “us 0” is alone. Which ship does it pick? */
  black.valid('BA-20 boundary: alone', () => aim(Cruiser), undefined);
  /** Which of “us 1”, “them 51” and “chaotic 60” does “us 0” pick? */
  black.valid(
    'BA-21 the nearest stranger is an enemy out of range',
    () => aim(Cruiser, 'us 1', 'them 51', 'chaotic 60'),
    'them 51',
  );
  /** Which of “us 1” and “chaotic 2” does “us 0” pick? */
  black.valid(
    'BA-22 a stranger, and no enemy',
    () => aim(Cruiser, 'us 1', 'chaotic 2'),
    'chaotic 2',
  );
  /** Which of “them 51” and “chaotic 2” does “us 0” pick? */
  black.valid(
    'BA-23 a stranger, and an enemy out of range',
    () => aim(Cruiser, 'them 51', 'chaotic 2'),
    'chaotic 2',
  );
  /** Which of “us 2” and “us 1” does “us 0” pick? */
  black.valid('BA-24 only friends', () => aim(Cruiser, 'us 2', 'us 1'), 'us 1');
});

describe('Battle.give, Battle.ship', () => {
  /** In the duel, Ada is ordered to attack Foe. What is the first step? */
  black.valid('BA-25 an order is obeyed', () => told(duel(true), { target: 'Foe' }).steps[0], [
    { ship: 'Ada', target: 'Foe', health: 80 },
  ]);
  /** In the duel, Ada is ordered to attack Foe. Where does the battle wait next? */
  black.valid('BA-26 only once', () => told(duel(true), { target: 'Foe' }), {
    round: 1,
    ship: { getName: 'Ada' },
    steps: { length: 3 },
  });
  /** In the duel, Ada attacks and holds, or attacks and does not. What is her x after each? */
  black.valid(
    'BA-65 a ship that is told to hold stays where it is, and otherwise moves',
    () => [true, false].map((holds) => told(duel(true), { target: 'Foe', holds }).ship.getX()),
    [0, -1],
    'T23',
  );
  /** Our two cruisers, both at y = 0, are each told to hold. Where are they after the round? */
  white.valid(
    'BA-67 the branch for a hold keeps the earlier holds of the round',
    () =>
      told(
        told(
          new Battle(
            scenarioOf(1, ['Ada', Cruiser, 'us', 0, 0], ['Bee', Cruiser, 'us', 1, 0]),
            true,
          ),
          { holds: true },
        ),
        { holds: true },
      ).ships,
    [{ getY: 0 }, { getY: 0 }],
  );
});

describe('new Battle, Battle.autoTarget', () => {
  /** The duel is set up. */
  black.valid('BA-27 before the first round', () => duel(), {
    round: 0,
    turn: 0,
    steps: [],
    winner: undefined,
    survivors: { length: 2 },
  });
  /** The duel is set up. Which target does the autopilot offer? */
  white.valid(
    'BA-28 the autopilot is ready for the first turn',
    () => duel().autoTarget.getName(),
    'Foe',
  );
});

describe('Battle.fightRound', () => {
  /** One round of the duel is fought. What are its steps? */
  black.valid(
    'BA-29 each ship attacks, and then all move',
    () => after(duel(), (it) => it.fightRound()).steps,
    [
      [{ round: 1, ship: 'Ada' }],
      [{ round: 1, ship: 'Foe' }],
      [{ round: 1, type: 'move' }, { type: 'move' }],
    ],
  );
  /** One round of the duel is fought. Is it finished? */
  black.valid('BA-30 a round is finished', () => duel().fightRound(), true);
  /** The duel is over, and another round is asked for. Is one fought? */
  black.invalid('BA-31 the battle is over', () => duel().fight().fightRound(), false);
  /** A person commands Ada in the duel, and has given no order. Is the round finished? */
  white.valid('BA-32 it waits for an order', () => duel(true).fightRound(), false);
  /**
   * In a battle, our battleship Ada destroys their corvette Bee with the first attack. What happens
   * in the attacks of that round, and then in its moves?
   */
  black.valid(
    'BA-33 a wreck takes no turn and does not move',
    () => fought(1, ['Ada', Battleship, 'us', 0, 0], ['Bee', Corvette, 'them', 1, 1]).steps,
    [
      [
        { ship: 'Ada', target: 'Bee', type: 'torpedo' },
        { round: 1, ship: 'Ada', target: 'Bee', type: 'destroyed' },
      ],
      [{ ship: 'Ada', type: 'move' }],
    ],
    'T18',
  );
});

describe('Battle.fight, Battle.isOver', () => {
  /** The duel is fought to its end. */
  black.valid('BA-34 a side loses its last ship', () => duel().fight(), {
    winner: 'us',
    round: 6,
    isOver: true,
  });
  /** Their corvette goes first, against our only ship. */
  black.valid(
    "BA-35 a side's last ship is converted",
    () => fought(9, ['Bee', Corvette, 'them', 0, 0], ['Ada', Cruiser, 'us', 1, 0]),
    { winner: 'them', round: 1 },
  );
  /** A chaotic battleship destroys our only ship, a corvette. A chaotic repair ship is far away. */
  black.valid(
    'BA-36 no side is left',
    () =>
      fought(
        9,
        ['Wild', Battleship, 'chaotic', 0, 0],
        ['Bee', Corvette, 'us', 1, 0],
        ['Far', Repair, 'chaotic', 900, 0],
      ),
    { winner: 'chaotic', round: 1 },
  );
  /** Their cruiser is the only ship. */
  black.valid('BA-37 boundary: one ship', () => fought(9, ['Ada', Cruiser, 'them', 0, 0]), {
    winner: 'them',
    round: 1,
  });
  /** The duel is fought with both ships chaotic. */
  white.valid(
    'BA-38 no side can be lost, so it ends when one ship is left',
    () => fought(9, ['Ada', Battleship, 'chaotic', 0, 0], ['Foe', Battleship, 'chaotic', 1, 0]),
    { winner: 'chaotic', round: 6 },
  );
  /** Two cruisers, 99 apart, have two rounds. */
  black.valid(
    'BA-39 it ends by the count of rounds',
    () => fought(2, ['Ada', Cruiser, 'us', 0, 0], ['Foe', Cruiser, 'them', 99, 0]),
    { winner: undefined, round: 2, isOver: true },
  );
});

describe('Battle.isHolding', () => {
  /** In the duel, Ada passes and holds. What happens when the ships move? */
  black.valid(
    'BA-40 told to hold',
    () => told(duel(true), { holds: true }).steps[1],
    [
      { round: 1, ship: 'Ada', type: 'hold' },
      { ship: 'Foe', type: 'move' },
    ],
    'T23',
  );
  /**
   * Our cruiser at (0, 0) holds, and their corvette then converts it. How does it end the round?
   */
  black.valid(
    'BA-41 told to hold, and then converted',
    () =>
      told(
        new Battle(
          scenarioOf(1, ['Ada', Cruiser, 'us', 0, 0], ['Lure', Corvette, 'them', 1, 0]),
          true,
        ),
        { holds: true },
      ).ships[0],
    { getAlignment: 'them', getY: 2 },
    'T23',
  );
  /** The duel is set up, and no order is given. Is Ada holding? */
  white.valid(
    'BA-66 it is ours, so only the test of the list fails',
    () => [duel(true)].map((it) => it.isHolding(it.ships[0])),
    [false],
  );
});

describe('Battle.targets, Battle.targetOf', () => {
  /** The duel is set up. Which targets has Ada? */
  black.valid('BA-60 an enemy in range', () => duel().targets, [{ getName: 'Foe' }]);
  /** Our undamaged repair ship is alone. Which targets has it? */
  black.valid(
    'BA-61 a repair ship has no target while nothing is damaged',
    () => new Battle(scenarioOf(1, ['Mend', Repair, 'us', 0, 0])).targets,
    [],
  );
  /** In the duel, an order names Foe. What is its target's x? */
  black.valid('BA-62 an order to attack', () => duel().targetOf({ target: 'Foe' }).getX(), 1);
  /** In the duel, an order names no ship. What is its target? */
  white.valid('BA-63 an order to pass', () => duel().targetOf({ holds: false }), undefined);
});

describe('Battle.key', () => {
  /**
   * Our cruiser holds and is converted by their corvette, and our other cruiser is to play. What is
   * the solver's key, in which `!` marks a hold?
   */
  white.valid(
    'BA-64 a converted ship keeps its hold, as it may be converted back',
    () =>
      told(
        new Battle(
          scenarioOf(
            1,
            ['Ada', Cruiser, 'us', 0, 0],
            ['Lure', Corvette, 'them', 1, 0],
            ['Bee', Cruiser, 'us', 9, 0],
          ),
          true,
        ),
        { holds: true },
      ).key,
    '0 2 us,them!0,0,50t 1,0,20t 9,0,50u',
  );
  /** The duel is set up. What is the solver's key: round, turn, sides, and each ship's state? */
  black.valid('BA-42 round, turn and ships', () => duel().key, '0 0 us,them 0,0,100u10 1,0,100t10');
  /** The first of our two cruisers holds. What is the solver's key, in which `!` marks a hold? */
  white.valid(
    'BA-43 one side only, and a ship that holds',
    () =>
      told(
        new Battle(scenarioOf(1, ['Ada', Cruiser, 'us', 0, 0], ['Bee', Cruiser, 'us', 1, 0]), true),
        { holds: true },
      ).key,
    '0 1 us!0,0,50u 1,0,50u',
  );
});

describe('Battle.checkpoint', () => {
  /** After a checkpoint, the duel is fought and then restored. */
  black.valid('BA-44 a whole fight is taken back', () => rewound(duel()), {
    round: 0,
    steps: [],
    winner: undefined,
    ships: [{ getHealth: 100 }, { getHealth: 100 }],
  });
  /** After a checkpoint, the duel is fought, restored and fought again. */
  white.valid(
    'BA-45 the autopilot and sides come back too, so it can be fought again',
    () => rewound(duel()).fight(),
    { winner: 'us', round: 6 },
  );
});

describe('Battle.shipsAfter', () => {
  /** The duel is fought. How did the ships stand after no step? */
  black.valid('BA-48 boundary: no step', () => duel().fight().shipsAfter(0), [
    { getHealth: 100 },
    { getHealth: 100 },
  ]);
  /** The duel is fought. How did the ships stand after four steps? */
  black.valid('BA-49 in mid-battle', () => duel().fight().shipsAfter(4), [
    { getHealth: 81 },
    { getHealth: 61 },
  ]);
  /** The duel is fought. How did Foe stand after “18 steps”? */
  black.invalid(
    'BA-51 boundary: past the last of 17 steps',
    () => duel().fight().shipsAfter(18)[1],
    { getHealth: 0 },
  );
  /**
   * The duel is fought, and its first step is looked back at. What is Foe's health in the battle
   * itself?
   */
  white.valid(
    'BA-53 the battle keeps its own ships as they are',
    () => after(duel().fight(), (it) => it.shipsAfter(1)).ships[1].getHealth(),
    0,
  );
});

test('any battle ends, repeats exactly, and plays back to the same ships', () => {
  const ship = fc.tuple(
    fc.constantFrom(Battleship, Cruiser, Corvette, Repair),
    fc.constantFrom('us', 'them', 'chaotic'),
    fc.integer({ min: -12, max: 12 }),
    fc.integer({ min: -12, max: 12 }),
  );
  const summary = (ships) => ships.map((each) => each.status() + each.getAlignment());
  const property = fc.property(fc.array(ship, { minLength: 1 }), (fleet) => {
    const ships = fleet.map((rest, at) => [`S${at}`, ...rest]);
    const battle = fought(12, ...ships);
    expect(battle.round).toBeLessThanOrEqual(12);
    expect(JSON.stringify(fought(12, ...ships).steps.flat())).toBe(
      JSON.stringify(battle.steps.flat()),
    );
    expect(summary(battle.shipsAfter(Infinity))).toEqual(summary(battle.ships));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
