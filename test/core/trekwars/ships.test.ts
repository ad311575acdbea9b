/**
 * Unless a case says otherwise, a ship is ours, at (0, 0) and at full health, and a target is a
 * plain ship on the same spot, with 50 of its 100 health.
 */
import { describe, expect, test } from '@jest/globals';
import { ArgumentError } from '../../../src/core/errors.js';
import { sampleAttack } from '../../../src/core/trekwars/events.js';
import {
  courseOf,
  distanceBetween,
  isDestroyed,
  isOurs,
  positionOf,
  stateOf,
  torpedoesOf,
} from '../../../src/core/trekwars/ship-facts.js';
import { Alignment } from '../../../src/core/trekwars/ships/alignment.js';
import { Battleship } from '../../../src/core/trekwars/ships/battleship.js';
import { Corvette } from '../../../src/core/trekwars/ships/corvette.js';
import { Cruiser } from '../../../src/core/trekwars/ships/cruiser.js';
import { Repair } from '../../../src/core/trekwars/ships/repair.js';
import { Ship } from '../../../src/core/trekwars/ships/ship.js';
import { after, black, white } from '../../support/cases.js';

const SIDES = ['us', 'them', 'chaotic'];

/** A ship of this type and side, called Ada, at (0, 0). */
const ship = (Type, side = 'us') => new Type('Ada', 0, 0, side);

/** A plain ship with 50 of its 100 health, at (0, 0) unless a place is given. */
const dummy = (side, x = 0, y = 0) =>
  after(new Ship('Dummy', x, y, side, 100, 0, 0), (it) => it.assessDamage(50));

/** The target, after one attack. */
const struck = (attacker, target) => after(target, () => attacker.attack(target));

/** A battleship of ours that has made this many attacks. */
const veteran = (attacks) =>
  after(ship(Battleship), ...Array(attacks).fill((it) => it.attack(dummy('them'))));

/** A cruiser of ours at 0 health. */
const wreck = () => after(ship(Cruiser), (it) => it.assessDamage(50));

/** A new type of ship, with this course. It overrides only `getType` and `getCourse`. */
function frigate(x, y) {
  class Frigate extends Ship {
    getType = () => 'Frigate';
    getCourse = () => ({ x, y });
  }
  return new Frigate('Kite', 0, 0, 'us', 40, 30, 8);
}

/** A ship after a checkpoint, an action and a restore. */
function restored(one, action) {
  const restore = one.checkpoint();
  return after(one, action, restore);
}

describe('new Ship', () => {
  /** A `Ship` is made: Ada, at (3, −4), them, health 40, range 30, power 8. */
  black.valid(
    'SP-1 each argument is kept, and health starts full',
    () => new Ship('Ada', 3, -4, 'them', 40, 30, 8),
    {
      getName: 'Ada',
      getX: 3,
      getY: -4,
      getAlignment: 'them',
      getMaxHealth: 40,
      getHealth: 40,
      getRange: 30,
      getAttackPower: 8,
      getType: 'Ship',
    },
    'T2 T5',
  );
  /** A `Ship` is made with health, range and power all 0. What is its health? */
  black.valid(
    'SP-2 boundary: every figure is 0',
    () => new Ship('Ada', 0, 0, 'us', 0, 0, 0).getHealth(),
    0,
    'T19',
  );
  /** What are the alignments? */
  black.valid(
    'SP-3 the three alignments',
    () => Object.values(Alignment),
    ['us', 'them', 'chaotic'],
    'T1',
  );
  /** A ship is made with an empty name. */
  black.invalid(
    'SP-4 an empty name',
    () => new Ship('', 0, 0, 'us', 1, 1, 1),
    new ArgumentError('name', 'text that is not empty'),
    'T19 G2',
  );
  /** A ship is made with x = 1.5. */
  black.invalid(
    'SP-5 a fraction for x',
    () => new Ship('Ada', 1.5, 0, 'us', 1, 1, 1),
    new ArgumentError('x', 'an integer'),
    'T19',
  );
  /** A ship is made with the text “1” for y. */
  black.invalid(
    'SP-6 text for y',
    () => new Ship('Ada', 0, '1', 'us', 1, 1, 1),
    new ArgumentError('y', 'an integer'),
    'T19',
  );
  /** A ship is made with the alignment “neutral”. */
  black.invalid(
    'SP-7 an unknown alignment',
    () => new Ship('Ada', 0, 0, 'neutral', 1, 1, 1),
    new ArgumentError('alignment', 'us, them or chaotic'),
    'T1 T19',
  );
  /** A ship is made with a maximum health of −1. */
  black.invalid(
    'SP-8 boundary: maximum health −1',
    () => new Ship('Ada', 0, 0, 'us', -1, 1, 1),
    new ArgumentError('maxHealth', 'at least 0'),
    'T19',
  );
  /** A ship is made with a range of −1. */
  black.invalid(
    'SP-9 boundary: range −1',
    () => new Ship('Ada', 0, 0, 'us', 1, -1, 1),
    new ArgumentError('range', 'at least 0'),
    'T19',
  );
  /** A ship is made with an attack power of −1. */
  black.invalid(
    'SP-10 boundary: attack power −1',
    () => new Ship('Ada', 0, 0, 'us', 1, 1, -1),
    new ArgumentError('attackPower', 'at least 0'),
    'T19',
  );
  /** A ship is made with the number 7 for its name. */
  white.invalid(
    'SP-11 a name that is not text',
    () => new Ship(7, 0, 0, 'us', 1, 1, 1),
    new ArgumentError('name', 'text that is not empty'),
  );
  /** A ship is made with a space and a tab for its name. */
  white.invalid(
    'SP-12 a name that is empty once trimmed',
    () => new Ship(' \t', 0, 0, 'us', 1, 1, 1),
    new ArgumentError('name', 'text that is not empty'),
  );
  /** A ship is made with a maximum health of infinity. */
  white.invalid(
    'SP-13 a figure that passes the test for 0 but is no integer',
    () => new Ship('Ada', 0, 0, 'us', Infinity, 1, 1),
    new ArgumentError('maxHealth', 'an integer'),
  );
  /** Which of a battleship's fields can be listed from outside it? */
  black.valid(
    'SP-14 no state can be reached from outside',
    () => Reflect.ownKeys(ship(Battleship)),
    [],
    'G1',
  );
});

describe('new Battleship, new Cruiser, new Corvette', () => {
  /** A `Battleship` is made. */
  black.valid(
    'SP-15 a battleship',
    () => new Battleship('Ada', 3, -4, 'us'),
    {
      getType: 'Battleship',
      getRange: 10,
      getMaxHealth: 100,
      getAttackPower: 10,
      getTorpedoes: 10,
    },
    'T4 T10',
  );
  /** A `Cruiser` is made. */
  black.valid(
    'SP-16 a cruiser',
    () => new Cruiser('Ada', 3, -4, 'us'),
    { getType: 'Cruiser', getRange: 50, getMaxHealth: 50, getAttackPower: 5 },
    'T4 T11',
  );
  /** A `Corvette` is made. */
  black.valid(
    'SP-17 a corvette',
    () => new Corvette('Ada', 3, -4, 'us'),
    { getType: 'Corvette', getRange: 25, getMaxHealth: 20, getAttackPower: 0 },
    'T4 T12 T22',
  );
  /** A `Repair` is made. */
  black.valid(
    'SP-18 a repair ship',
    () => new Repair('Ada', 3, -4, 'us'),
    { getType: 'Repairship', getRange: 25, getMaxHealth: 20, getAttackPower: 5 },
    'T4 T13 T22',
  );
  /** Which class does each of `Battleship`, `Cruiser`, `Corvette` and `Repair` extend? */
  black.valid(
    'SP-19 what each type extends',
    () => [Battleship, Cruiser, Corvette, Repair].map((it) => Object.getPrototypeOf(it).name),
    ['Ship', 'Ship', 'Ship', 'Cruiser'],
    'T2 T13',
  );
  /**
   * Subclasses of `Battleship`, `Cruiser` and `Corvette` each declare a maximum health of 7. What
   * health does each start with?
   */
  white.valid(
    "SP-20 a subclass's own hull is read through new.target",
    () =>
      [Battleship, Cruiser, Corvette].map((Type) =>
        ship(
          class extends Type {
            static hull = { maxHealth: 7, range: 3 };
          },
        ).getHealth(),
      ),
    [7, 7, 7],
  );
});

describe('Ship.move', () => {
  /** A battleship at (0, 0) moves. */
  black.valid(
    'SP-21 a battleship',
    () => after(ship(Battleship), (it) => it.move()),
    { getX: -1, getY: -1 },
    'T5 T6 T10',
  );
  /** A cruiser at (0, 0) moves. */
  black.valid(
    'SP-22 a cruiser',
    () => after(ship(Cruiser), (it) => it.move()),
    { getX: 1, getY: 2 },
    'T6 T11',
  );
  /** A corvette at (0, 0) moves. */
  black.valid(
    'SP-23 a corvette',
    () => after(ship(Corvette), (it) => it.move()),
    { getX: 5, getY: 5 },
    'T6 T12',
  );
  /** A repair ship at (0, 0) moves. */
  black.valid(
    'SP-24 a repair ship',
    () => after(ship(Repair), (it) => it.move()),
    { getX: 1, getY: 2 },
    'T6 T13',
  );
  /** A ship with 50 of its 100 health moves. What is its health? */
  black.valid(
    'SP-25 a damaged ship gains 1',
    () => after(dummy('us'), (it) => it.move()).getHealth(),
    51,
    'T6',
  );
  /** A cruiser with all its 50 health moves. What is its health? */
  black.valid(
    'SP-26 boundary: an undamaged ship gains nothing',
    () => after(ship(Cruiser), (it) => it.move()).getHealth(),
    50,
    'T6',
  );
  /** A cruiser at (0, 0) with 0 health moves. */
  black.valid(
    'SP-27 boundary: at 0 health',
    () => after(wreck(), (it) => it.move()),
    { getY: 2, getHealth: 1 },
    'T18',
  );
  /** A plain `Ship` at (1, 2) moves. */
  white.valid(
    "SP-28 the base class's own course",
    () => after(dummy('us', 1, 2), (it) => it.move()),
    {
      getX: 1,
      getY: 2,
    },
  );
  /**
   * A subclass, Frigate, overrides the type and moves by (3, 0). One called Kite, of health
   * 40, moves from (0, 0). What is its status?
   */
  black.valid(
    "SP-29 a new type's course",
    () => after(frigate(3, 0), (it) => it.move()).status(),
    'Kite\ntype: Frigate\nhealth: 40\nlocation: (3, 0)',
    'T2',
  );
  /** A subclass that moves by (0.5, 0) is told to move. */
  white.invalid(
    'SP-30 a course with a fraction for x',
    () => frigate(0.5, 0).move(),
    new ArgumentError('course.x', 'an integer'),
  );
  /** A subclass with the course (0, 0.5) moves. */
  white.invalid(
    'SP-31 a course with a fraction for y',
    () => frigate(0, 0.5).move(),
    new ArgumentError('course.y', 'an integer'),
  );
});

describe('Ship.attack', () => {
  /** Our cruiser attacks their ship. What is the target's health? */
  black.valid(
    'SP-32 a cruiser deals its attack power',
    () => struck(ship(Cruiser), dummy('them')).getHealth(),
    45,
    'T3 T11',
  );
  /** Our battleship attacks their ship. What is the target's health? */
  black.valid(
    'SP-33 a battleship adds a torpedo',
    () => struck(ship(Battleship), dummy('them')).getHealth(),
    30,
    'T3 T10',
  );
  /** Our battleship makes three attacks. How many torpedoes has it left? */
  black.valid('SP-34 each attack spends one torpedo', () => veteran(3).getTorpedoes(), 7, 'T10');
  /** Our battleship makes its 10th attack, on a fresh target. What is the target's health? */
  black.valid(
    'SP-35 boundary: the last torpedo',
    () => struck(veteran(9), dummy('them')).getHealth(),
    30,
    'T10',
  );
  /** Our battleship makes its 11th attack, on a fresh target. What is the target's health? */
  black.valid(
    'SP-36 boundary: no torpedo left',
    () => struck(veteran(10), dummy('them')).getHealth(),
    40,
    'T10',
  );
  /** Our corvette attacks their ship. What becomes of the target? */
  black.valid(
    'SP-37 a corvette converts, and does no harm',
    () => struck(ship(Corvette), dummy('them')),
    { getAlignment: 'us', getHealth: 50 },
    'T12',
  );
  /** A chaotic corvette attacks our ship. What is the target's alignment? */
  black.valid(
    'SP-38 a chaotic corvette flips us',
    () => struck(ship(Corvette, 'chaotic'), dummy('us')).getAlignment(),
    'them',
    'T17',
  );
  /** Our repair ship acts on our ship. What is the target's health? */
  black.valid(
    'SP-39 a repair ship restores its own side',
    () => struck(ship(Repair), dummy('us')).getHealth(),
    100,
    'T13',
  );
  /** A chaotic repair ship acts on a chaotic ship. What is the target's health? */
  black.valid(
    'SP-40 a chaotic repair ship restores a chaotic ship',
    () => struck(ship(Repair, 'chaotic'), dummy('chaotic')).getHealth(),
    100,
    'T17',
  );
  /** A repair ship at 0 health acts on itself. What is its health? */
  black.valid(
    'SP-41 a repair ship restores itself',
    () =>
      after(
        ship(Repair),
        (it) => it.assessDamage(20),
        (it) => it.attack(it),
      ).getHealth(),
    20,
    'T16',
  );
  /** Our cruiser, at 0 health, attacks their ship. What is the target's health? */
  black.valid(
    'SP-42 boundary: an attacker at 0 health',
    () => struck(wreck(), dummy('them')).getHealth(),
    45,
    'T18',
  );
  /** Our battleship, of range 10, attacks their ship 11 away. What is the target's health? */
  black.invalid(
    'SP-43 a refused attack does no harm',
    () => struck(ship(Battleship), dummy('them', 11, 0)).getHealth(),
    50,
    'T14 T16',
  );
  /** Our battleship attacks our own ship. How many torpedoes has it left? */
  black.invalid(
    'SP-44 a refused attack spends no torpedo',
    () => after(ship(Battleship), (it) => it.attack(dummy('us'))).getTorpedoes(),
    10,
    'T16',
  );
  /** A cruiser attacks `undefined`. */
  black.invalid(
    'SP-45 a target that is no ship',
    () => ship(Cruiser).attack(undefined),
    new ArgumentError('target', 'a ship'),
    'T19',
  );
  /** Our battleship makes 12 attacks. How many torpedoes has it left? */
  white.valid('SP-46 the early return keeps torpedoes at 0', () => veteran(12).getTorpedoes(), 0);
  /**
   * A subclass with power 8, and no attack of its own, attacks their ship. What is the target's
   * health?
   */
  white.valid(
    'SP-47 a new type inherits the plain strike',
    () => struck(frigate(3, 0), dummy('them')).getHealth(),
    42,
  );
});

describe('Ship.checkAttack', () => {
  /** Our battleship, of range 10, aims at their ship at (6, 8). What forbids the attack? */
  black.valid(
    'SP-48 boundary: exactly at range',
    () => ship(Battleship).checkAttack(dummy('them', 6, 8)),
    undefined,
    'T14 T20',
  );
  /** Our battleship, of range 10, aims at their ship at (10, 1). What forbids the attack? */
  black.invalid(
    'SP-49 boundary: just out of range',
    () => ship(Battleship).checkAttack(dummy('them', 10, 1)),
    'out-of-range',
    'T14 T20',
  );
  /** Their cruiser aims at our ship. What forbids the attack? */
  black.valid(
    'SP-50 them against us',
    () => ship(Cruiser, 'them').checkAttack(dummy('us')),
    undefined,
    'T15',
  );
  /** A chaotic cruiser aims at our ship. What forbids the attack? */
  black.valid(
    'SP-51 chaotic against us',
    () => ship(Cruiser, 'chaotic').checkAttack(dummy('us')),
    undefined,
    'T15',
  );
  /** A chaotic cruiser aims at a chaotic ship. What forbids the attack? */
  black.valid(
    'SP-52 chaotic against chaotic',
    () => ship(Cruiser, 'chaotic').checkAttack(dummy('chaotic')),
    undefined,
    'T15 T17',
  );
  /** A chaotic cruiser attacks their ship, whose health is 50. What is its health then? */
  black.valid(
    'SP-92 chaotic against them',
    () => struck(ship(Cruiser, 'chaotic'), dummy('them')).getHealth(),
    45,
    'T15',
  );
  /** Their cruiser attacks their ship, whose health is 50. What is its health then? */
  black.invalid(
    'SP-93 them against them',
    () => struck(ship(Cruiser, 'them'), dummy('them')).getHealth(),
    50,
    'T15',
  );
  /** Our cruiser aims at our ship. What forbids the attack? */
  black.invalid(
    'SP-53 its own side',
    () => ship(Cruiser).checkAttack(dummy('us')),
    'same-side',
    'T15',
  );
  /** Our cruiser aims at a chaotic ship. What forbids the attack? */
  black.invalid(
    'SP-54 us against chaotic',
    () => ship(Cruiser).checkAttack(dummy('chaotic')),
    'chaotic-target',
    'T15 T17',
  );
  /** Our repair ship aims at their ship. What forbids the repair? */
  black.invalid(
    'SP-55 a repair ship and the other side',
    () => ship(Repair).checkAttack(dummy('them')),
    'other-side',
    'T13 T15',
  );
  /** A chaotic corvette aims at itself. What forbids the attack? */
  black.invalid(
    'SP-56 itself, though it is chaotic',
    () => [ship(Corvette, 'chaotic')].map((it) => it.checkAttack(it)),
    ['self'],
    'T16',
  );
  /** Our battleship aims at our ship, 99 away. Which reason is given? */
  white.invalid(
    'SP-57 wrong in both ways: the side is checked first',
    () => ship(Battleship).checkAttack(dummy('us', 99, 0)),
    'same-side',
  );
});

describe('Ship.assessDamage', () => {
  /** A ship with 50 of its 100 health takes 49 damage. What is its health? */
  black.valid(
    'SP-58 boundary: down to 1',
    () => after(dummy('us'), (it) => it.assessDamage(49)).getHealth(),
    1,
    'T8 T21',
  );
  /** A ship with 50 of its 100 health takes 50 damage. What is its health? */
  black.valid(
    'SP-59 boundary: down to 0',
    () => after(dummy('us'), (it) => it.assessDamage(50)).getHealth(),
    0,
    'T8',
  );
  /** A ship with 50 of its 100 health takes −50 damage. What is its health? */
  black.valid(
    'SP-60 boundary: a negative amount heals to the maximum',
    () => after(dummy('us'), (it) => it.assessDamage(-50)).getHealth(),
    100,
    'T8 T21',
  );
  /** A ship takes 0.5 damage. */
  black.invalid(
    'SP-61 a fraction',
    () => dummy('us').assessDamage(0.5),
    new ArgumentError('amount', 'an integer'),
    'T19',
  );
  /** A ship with 50 of its 100 health takes 51 damage. What is its health? */
  black.valid(
    'SP-62 boundary: more damage than health',
    () => after(dummy('us'), (it) => it.assessDamage(51)).getHealth(),
    0,
    'T8',
  );
  /** A ship with 50 of its 100 health takes −51 damage. What is its health? */
  black.valid(
    'SP-63 boundary: more healing than damage',
    () => after(dummy('us'), (it) => it.assessDamage(-51)).getHealth(),
    100,
    'T8 T21',
  );
  /** A ship takes `NaN` damage. */
  white.invalid(
    'SP-91 NaN, which would pass through both clamps',
    () => dummy('us').assessDamage(NaN),
    new ArgumentError('amount', 'an integer'),
  );
});

describe('Ship.changeAlignment', () => {
  /** A ship that is us changes alignment. */
  black.valid(
    'SP-64 us',
    () => after(dummy('us'), (it) => it.changeAlignment()).getAlignment(),
    'them',
    'T7',
  );
  /** A ship that is them changes alignment. */
  black.valid(
    'SP-65 them',
    () => after(dummy('them'), (it) => it.changeAlignment()).getAlignment(),
    'us',
    'T7',
  );
  /** A ship that is chaotic changes alignment. */
  black.valid(
    'SP-66 chaotic',
    () => after(dummy('chaotic'), (it) => it.changeAlignment()).getAlignment(),
    'chaotic',
    'T7',
  );
});

describe('Ship.status, Battleship.status', () => {
  /** What is the status of Resolute, a battleship at (3, −4)? */
  black.valid(
    'SP-67 a battleship',
    () => new Battleship('Resolute', 3, -4, 'us').status(),
    'Resolute\ntype: Battleship\nhealth: 100\nlocation: (3, -4)\ntorpedoes: 10',
    'T9',
  );
  /** What is the status of Mend, a repair ship at (3, −4)? */
  black.valid(
    'SP-68 any other type',
    () => new Repair('Mend', 3, -4, 'us').status(),
    'Mend\ntype: Repairship\nhealth: 20\nlocation: (3, -4)',
    'T9',
  );
});

describe('Ship.isWorthTargeting, Repair.isWorthTargeting', () => {
  /** Would a cruiser consider another cruiser as a target? */
  black.valid('SP-69 another ship', () => ship(Cruiser).isWorthTargeting(ship(Cruiser)), true);
  /** Would a cruiser consider itself as a target? */
  black.invalid('SP-70 itself', () => [ship(Cruiser)].map((it) => it.isWorthTargeting(it)), [
    false,
  ]);
  /** Would a repair ship consider a damaged ship? */
  black.valid(
    'SP-71 a repair ship and a damaged ship',
    () => ship(Repair).isWorthTargeting(dummy('us')),
    true,
  );
  /** Would a repair ship consider an undamaged ship? */
  black.invalid(
    'SP-72 boundary: a repair ship and an undamaged ship',
    () => ship(Repair).isWorthTargeting(ship(Cruiser)),
    false,
  );
});

describe('Ship.checkpoint, Battleship.checkpoint', () => {
  /**
   * After a checkpoint, a battleship moves, takes 9 damage and changes side. It is then restored.
   */
  black.valid(
    'SP-73 place, health and side come back',
    () => restored(ship(Battleship), (it) => [it.move(), it.assessDamage(9), it.changeAlignment()]),
    { getX: 0, getHealth: 100, getAlignment: 'us' },
  );
  /** After a checkpoint, a battleship attacks, and is then restored. How many torpedoes has it? */
  white.valid(
    'SP-74 the override brings torpedoes back',
    () => restored(ship(Battleship), (it) => it.attack(dummy('them'))).getTorpedoes(),
    10,
  );
});

describe('positionOf, courseOf', () => {
  /** What is the position of a ship at (3, −4)? */
  black.valid('SP-75 where a ship is', () => positionOf(dummy('us', 3, -4)), '(3, -4)');
  black.valid(
    'SP-76 where it is heading',
    () => courseOf(new Cruiser('Ada', 7, 7, 'us')),
    '(1, 2)',
  );
  /** The course of a cruiser at 0 health is found. How does the cruiser stand afterwards? */
  white.valid('SP-77 the trial move is taken back', () => after(wreck(), courseOf), {
    getY: 0,
    getHealth: 0,
  });
});

describe('distanceBetween', () => {
  /** What distance is shown from (0, 0) to (6, 8)? */
  black.valid('SP-78 a whole number', () => distanceBetween(dummy('us'), dummy('us', 6, 8)), 10);
  /** What distance is shown from (0, 0) to (10, 1)? */
  black.valid(
    'SP-79 boundary: 10.05 is rounded up',
    () => distanceBetween(dummy('us'), dummy('us', 10, 1)),
    10.1,
  );
});

describe('torpedoesOf', () => {
  /** How many torpedoes are shown for a battleship after one attack? */
  black.valid('SP-80 a battleship', () => torpedoesOf(veteran(1)), 9);
  /** How many torpedoes are shown for a cruiser? */
  white.valid('SP-81 the branch for other types', () => torpedoesOf(ship(Cruiser)), undefined);
});

describe('isDestroyed, isOurs', () => {
  /** Is a cruiser at 0 health destroyed? */
  black.valid('SP-82 boundary: health 0', () => isDestroyed(wreck()), true);
  /** A cruiser at 0 health moves, and so heals 1. Is it destroyed? */
  black.valid(
    'SP-83 boundary: health 1',
    () => isDestroyed(after(wreck(), (it) => it.move())),
    false,
  );
  /** Is a ship whose alignment is us one of ours? */
  black.valid('SP-84 ours', () => isOurs(dummy('us')), true);
  /** Is a chaotic ship one of ours? */
  black.valid('SP-85 not ours', () => isOurs(dummy('chaotic')), false);
});

describe('stateOf', () => {
  /**
   * What is the solver's key (x, y, health, side's initial, torpedoes) for our battleship after one
   * attack?
   */
  black.valid('SP-86 all that can change', () => stateOf(veteran(1)), '0,0,100u9');
  /** What is the solver's key for their plain ship at (3, −4), with 50 health? */
  white.valid('SP-87 no torpedoes to give', () => stateOf(dummy('them', 3, -4)), '3,-4,50t');
  /** What is the solver's key for a cruiser at 0 health? */
  white.valid('SP-88 all wrecks are alike', () => stateOf(wreck()), '');
});

describe('sampleAttack', () => {
  black.valid('SP-89 a type that fights', () => sampleAttack(Battleship), {
    type: 'torpedo',
    damage: 20,
  });
  white.valid(
    'SP-90 a type that is refused, so the hulk changes sides',
    () => sampleAttack(Repair).type,
    'repair',
  );
});

describe('every type, pair of sides and distance', () => {
  const FIGHTS = {
    us: { us: 'same-side', chaotic: 'chaotic-target' },
    them: { them: 'same-side', chaotic: 'chaotic-target' },
    chaotic: {},
  };
  const MENDS = {
    us: { them: 'other-side', chaotic: 'other-side' },
    them: { us: 'other-side', chaotic: 'other-side' },
    chaotic: { us: 'other-side', them: 'other-side' },
  };
  const FLIPPED = { us: 'them', them: 'us', chaotic: 'chaotic' };
  const ATTACKERS = [
    [Battleship, 10, FIGHTS, (side) => [30, side]],
    [Cruiser, 50, FIGHTS, (side) => [45, side]],
    [Corvette, 25, FIGHTS, (side) => [50, FLIPPED[side]]],
    [Repair, 25, MENDS, (side) => [100, side]],
  ];
  const OFFSETS = {
    'in range': (range) => [1 - range, 0],
    'on the boundary': (range) => [(range * 3) / 5, (range * -4) / 5],
    'out of range': (range) => [range, 1],
  };

  for (const [Type, range, refusals, effect] of ATTACKERS) {
    const rows = SIDES.flatMap((own) =>
      SIDES.flatMap((side) => Object.keys(OFFSETS).map((where) => [own, side, where])),
    );
    test.each(rows)(`${Type.name} of %s attacks %s %s`, (own, side, where) => {
      const [x, y] = OFFSETS[where](range);
      const [attacker, target] = [new Type('A', 7, -3, own), dummy(side, 7 + x, y - 3)];
      const before = attacker.status();
      const refusal =
        refusals[own][side] ?? (where === 'out of range' ? 'out-of-range' : undefined);
      expect(attacker.checkAttack(target)).toBe(refusal);
      attacker.attack(target);
      expect([target.getHealth(), target.getAlignment()]).toEqual(
        refusal ? [50, side] : effect(side),
      );
      expect(attacker.status()).toBe(refusal ? before : before.replace('does: 10', 'does: 9'));
      expect(attacker.getAlignment()).toBe(own);
    });
  }
});
