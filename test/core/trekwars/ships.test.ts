import { describe, expect, test } from '@jest/globals';
import { ArgumentError } from '../../../src/core/errors.js';
import { Alignment } from '../../../src/core/trekwars/alignment.js';
import { Battleship } from '../../../src/core/trekwars/battleship.js';
import { Corvette } from '../../../src/core/trekwars/corvette.js';
import { Cruiser } from '../../../src/core/trekwars/cruiser.js';
import { Repair } from '../../../src/core/trekwars/repair.js';
import { Ship } from '../../../src/core/trekwars/ship.js';

const SIDES = ['us', 'them', 'chaotic'];
const dummy = (x, y, alignment) => new Ship('Dummy', x, y, alignment, 100, 0, 0);

describe('a new ship', () => {
  test('the alignments are us, them and chaotic', () => {
    expect({ ...Alignment }).toEqual({ Us: 'us', Them: 'them', Chaotic: 'chaotic' });
  });

  test.each([
    ['Battleship', Battleship, 100, 10, 10, [2, -5]],
    ['Cruiser', Cruiser, 50, 50, 5, [4, -2]],
    ['Corvette', Corvette, 20, 25, 0, [8, 1]],
    ['Repairship', Repair, 20, 25, 5, [4, -2]],
  ])('a %s has its own figures and course', (type, Type, health, range, power, moved) => {
    const ship = new Type('Ada', 3, -4, 'them');
    expect([ship.getName(), ship.getType(), ship.getAlignment()]).toEqual(['Ada', type, 'them']);
    expect([ship.getX(), ship.getY()]).toEqual([3, -4]);
    expect([ship.getHealth(), ship.getMaxHealth()]).toEqual([health, health]);
    expect([ship.getRange(), ship.getAttackPower()]).toEqual([range, power]);
    ship.move();
    expect([ship.getX(), ship.getY()]).toEqual(moved);
  });

  test('a repair ship is a cruiser, and every type is a ship', () => {
    expect(new Repair('A', 0, 0, 'us')).toBeInstanceOf(Cruiser);
    for (const Type of [Battleship, Cruiser, Corvette]) {
      expect(Object.getPrototypeOf(Type)).toBe(Ship);
    }
  });

  test('a plain ship with the least figures allowed holds its position', () => {
    const ship = new Ship('Buoy', 1, 2, 'us', 0, 0, 0);
    ship.move();
    expect(ship.status()).toBe('Buoy\ntype: Ship\nhealth: 0\nlocation: (1, 2)');
  });

  test('a ship has no state that can be reached from outside', () => {
    expect(Reflect.ownKeys(new Battleship('A', 0, 0, 'us'))).toEqual([]);
  });

  test.each([
    ['name', '', 0, 'text that is not empty'],
    ['name', ' \t', 0, 'text that is not empty'],
    ['name', 7, 0, 'text that is not empty'],
    ['x', 1.5, 1, 'an integer'],
    ['x', '1', 1, 'an integer'],
    ['y', NaN, 2, 'an integer'],
    ['alignment', 'neutral', 3, 'us, them or chaotic'],
    ['maxHealth', -1, 4, 'at least 0'],
    ['maxHealth', Infinity, 4, 'an integer'],
    ['range', -1, 5, 'at least 0'],
    ['attackPower', -1, 6, 'at least 0'],
  ])('a ship refuses %s = %p', (argument, value, place, requirement) => {
    const build = () => new Ship(...['A', 0, 0, 'us', 10, 10, 10].with(place, value));
    expect(build).toThrow(ArgumentError);
    expect(build).toThrow(`${argument} must be ${requirement}.`);
  });
});

describe('health, sides and status', () => {
  test.each([
    [0, 40],
    [39, 1],
    [40, 0],
    [41, 0],
    [-59, 99],
    [-60, 100],
    [-61, 100],
  ])('damage of %i takes health from 40 to %i', (amount, health) => {
    const ship = dummy(0, 0, 'us');
    ship.assessDamage(60);
    ship.assessDamage(amount);
    expect(ship.getHealth()).toBe(health);
  });

  test('damage that is not an integer is refused', () => {
    expect(() => dummy(0, 0, 'us').assessDamage(0.5)).toThrow('amount must be an integer.');
  });

  test('each move heals by 1, up to the maximum', () => {
    const ship = new Cruiser('A', 0, 0, 'us');
    ship.assessDamage(2);
    const healths = [1, 2, 3].map(() => (ship.move(), ship.getHealth()));
    expect(healths).toEqual([49, 50, 50]);
  });

  test('a ship with no health still attacks, moves and heals', () => {
    const [ship, target] = [new Cruiser('A', 0, 0, 'us'), dummy(0, 0, 'them')];
    ship.assessDamage(50);
    ship.attack(target);
    ship.move();
    expect([target.getHealth(), ship.getHealth(), ship.getY()]).toEqual([95, 1, 2]);
  });

  test('changing alignment swaps us and them, and leaves chaotic', () => {
    const ships = SIDES.map((side) => dummy(0, 0, side));
    for (const ship of ships) ship.changeAlignment();
    expect(ships.map((ship) => ship.getAlignment())).toEqual(['them', 'us', 'chaotic']);
  });

  test('a checkpoint puts back place, side, health and torpedoes, any number of times', () => {
    const ship = new Battleship('A', 0, 0, 'us');
    const before = ship.status();
    const restore = ship.checkpoint();
    for (const damage of [30, 100]) {
      ship.attack(dummy(0, 0, 'them'));
      ship.move();
      ship.assessDamage(damage);
      ship.changeAlignment();
      restore();
      expect([ship.status(), ship.getAlignment()]).toEqual([before, 'us']);
    }
  });

  test('only the status of a battleship has a torpedo line', () => {
    const statuses = [Battleship, Cruiser, Corvette, Repair].map((Type) =>
      new Type('Resolute', 3, -4, 'us').status(),
    );
    expect(statuses).toEqual([
      'Resolute\ntype: Battleship\nhealth: 100\nlocation: (3, -4)\ntorpedoes: 10',
      'Resolute\ntype: Cruiser\nhealth: 50\nlocation: (3, -4)',
      'Resolute\ntype: Corvette\nhealth: 20\nlocation: (3, -4)',
      'Resolute\ntype: Repairship\nhealth: 20\nlocation: (3, -4)',
    ]);
  });
});

describe('attacks', () => {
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
    const cases = SIDES.flatMap((own) =>
      SIDES.flatMap((side) => Object.keys(OFFSETS).map((where) => [own, side, where])),
    );
    test.each(cases)(`${Type.name} of %s attacks %s %s`, (own, side, where) => {
      const [x, y] = OFFSETS[where](range);
      const [ship, target] = [new Type('A', 7, -3, own), dummy(7 + x, y - 3, side)];
      target.assessDamage(50);
      const before = ship.status();
      const refusal =
        refusals[own][side] ?? (where === 'out of range' ? 'out-of-range' : undefined);
      expect(ship.checkAttack(target)).toBe(refusal);
      ship.attack(target);
      expect([target.getHealth(), target.getAlignment()]).toEqual(
        refusal ? [50, side] : effect(side),
      );
      expect(ship.status()).toBe(refusal ? before : before.replace('does: 10', 'does: 9'));
      expect(ship.getAlignment()).toBe(own);
    });
  }

  test('the tenth attack spends the last torpedo and the eleventh does plain damage', () => {
    const ship = new Battleship('A', 0, 0, 'us');
    const results = Array.from({ length: 12 }, () => {
      const target = dummy(0, 0, 'them');
      ship.attack(target);
      return `${100 - target.getHealth()}/${ship.getTorpedoes()}`;
    });
    expect(results.join(' ')).toBe('20/9 20/8 20/7 20/6 20/5 20/4 20/3 20/2 20/1 20/0 10/0 10/0');
  });

  test('no ship harms or converts itself', () => {
    for (const Type of [Battleship, Cruiser, Corvette]) {
      for (const side of SIDES) {
        const ship = new Type('A', 0, 0, side);
        const before = ship.status();
        ship.attack(ship);
        expect([ship.checkAttack(ship), ship.status()]).toEqual(['self', before]);
        expect(ship.getAlignment()).toBe(side);
      }
    }
  });

  test('a repair ship repairs itself, even from no health', () => {
    const ship = new Repair('A', 0, 0, 'us');
    ship.assessDamage(20);
    ship.attack(ship);
    expect(ship.getHealth()).toBe(20);
  });

  test('an attack on something that is not a ship is refused', () => {
    expect(() => dummy(0, 0, 'us').attack(undefined)).toThrow('target must be a ship.');
  });
});

describe('a new type of ship', () => {
  class Frigate extends Ship {
    course = { x: 3, y: 0 };
    constructor(name, x, y, alignment) {
      super(name, x, y, alignment, 40, 30, 8);
    }
    getType() {
      return 'Frigate';
    }
    getCourse() {
      return this.course;
    }
  }

  test('a subclass gets every rule from its figures and two overrides', () => {
    const [ship, target] = [new Frigate('Kite', 0, 0, 'us'), dummy(33, 0, 'them')];
    ship.attack(target);
    ship.move();
    ship.attack(target);
    expect(target.getHealth()).toBe(92);
    expect(ship.status()).toBe('Kite\ntype: Frigate\nhealth: 40\nlocation: (3, 0)');
  });

  test.each([Battleship, Cruiser, Corvette, Repair])('a kind of %p has its own hull', (Type) => {
    class Heavy extends Type {
      static hull = { maxHealth: 300, range: 7 };
    }
    const ship = new Heavy('A', 0, 0, 'us');
    expect([ship.getHealth(), ship.getRange()]).toEqual([300, 7]);
  });

  test.each(['x', 'y'])('a course whose %s is not an integer is refused', (axis) => {
    const ship = new Frigate('Kite', 0, 0, 'us');
    ship.course[axis] = 0.5;
    expect(() => ship.move()).toThrow(`course.${axis} must be an integer.`);
  });
});
