import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Battleship } from '../../../src/core/trekwars/battleship.js';
import { Autopilot } from '../../../src/core/trekwars/commanders.js';
import { Corvette } from '../../../src/core/trekwars/corvette.js';
import { Cruiser } from '../../../src/core/trekwars/cruiser.js';
import { Field } from '../../../src/core/trekwars/field.js';
import { Playback } from '../../../src/core/trekwars/playback.js';
import { Repair } from '../../../src/core/trekwars/repair.js';
import { battleOf, fought } from '../../support/scenario.js';

describe('events', () => {
  test('ships attack in the order given, and then all move', () => {
    const battle = fought(
      1,
      ['A', Battleship, 'us', 0, 0],
      ['B', Cruiser, 'them', 3, 4],
      ['R', Repair, 'us', 0, 1],
    );
    const round = 1;
    expect(battle.steps.map((step) => step.length)).toEqual([1, 1, 1, 3]);
    expect(battle.steps.flat()).toStrictEqual([
      { round, ship: 'A', target: 'B', type: 'torpedo', damage: 20, health: 30, torpedoes: 9 },
      { round, ship: 'B', target: 'R', type: 'hit', damage: 5, health: 15 },
      { round, ship: 'R', target: 'R', type: 'repair', healed: 5, health: 20 },
      { round, ship: 'A', type: 'move', x: -1, y: -1, healed: 0, health: 100 },
      { round, ship: 'B', type: 'move', x: 4, y: 6, healed: 1, health: 31 },
      { round, ship: 'R', type: 'move', x: 1, y: 3, healed: 0, health: 20 },
    ]);
  });

  test('a destroyed ship takes no turn, is no target and does not move', () => {
    const battle = fought(
      5,
      ['A', Battleship, 'us', 0, 0],
      ['V', Corvette, 'them', 1, 1],
      ['B', Cruiser, 'us', 2, 2],
    );
    expect(battle.steps.slice(0, 2)).toMatchObject([
      [{ type: 'torpedo' }, { round: 1, ship: 'A', target: 'V', type: 'destroyed' }],
      [{ ship: 'B', target: 'A', type: 'no-effect', reason: 'same-side' }],
    ]);
    expect(battle.steps[2].map(({ ship }) => ship)).toEqual(['A', 'B']);
    expect(battle.ships[1].status()).toBe('V\ntype: Corvette\nhealth: 0\nlocation: (1, 1)');
  });

  test('a conversion names the new side, and on a chaotic ship changes nothing', () => {
    const firstOn = (side) =>
      fought(1, ['V', Corvette, 'chaotic', 0, 0], ['B', Cruiser, side, 1, 1]).steps[0][0];
    const deed = { round: 1, ship: 'V', target: 'B' };
    expect(firstOn('us')).toStrictEqual({ ...deed, type: 'conversion', alignment: 'them' });
    expect(firstOn('chaotic')).toStrictEqual({ ...deed, type: 'no-effect', reason: 'no-change' });
  });
});

describe('the choice of target', () => {
  /** Each other ship is "alignment x", and is damaged unless it says "whole". */
  function aim(Type, ...others) {
    const ship = new Type('itself', 0, 0, 'us');
    const ships = others.map((name) => {
      const [side, x, whole] = name.split(' ');
      const other = new Cruiser(name, Number(x), 0, side);
      if (!whole) other.assessDamage(1);
      return other;
    });
    return new Autopilot().orderFor(ship, new Field([ship, ...ships])).target;
  }

  test('a ship aims at the nearest ship that it may attack', () => {
    expect(aim(Cruiser, 'us 1', 'chaotic 2', 'them 9', 'them 8 whole', 'them 10')).toBe(
      'them 8 whole',
    );
  });

  test('of two targets equally near, the earlier is chosen', () => {
    expect(aim(Cruiser, 'them 5', 'them -5')).toBe('them 5');
  });

  test('with nothing to attack a ship tries the nearest that is not a friend', () => {
    expect(aim(Cruiser, 'us 1', 'them 51', 'chaotic 60')).toBe('them 51');
    expect(aim(Cruiser, 'us 1', 'chaotic 2')).toBe('chaotic 2');
    expect(aim(Cruiser, 'us 1', 'them 51', 'chaotic 2')).toBe('chaotic 2');
  });

  test('among friends a ship tries the nearest, and alone it tries none', () => {
    expect(aim(Cruiser, 'us 2', 'us 1')).toBe('us 1');
    expect(aim(Cruiser)).toBeUndefined();
  });

  test('a repair ship looks only at damaged ships', () => {
    expect(aim(Repair, 'us 1 whole', 'them 2', 'us 3')).toBe('us 3');
    expect(aim(Repair, 'us 1 whole')).toBeUndefined();
  });
});

describe('the end', () => {
  const outcome = ({ winner, round }) => [winner, round];

  test('a side wins in the round in which the other loses its last ship', () => {
    const chaos = ['X', Repair, 'chaotic', 900, 0];
    const duel = fought(9, ['A', Battleship, 'us', 0, 0], ['B', Battleship, 'them', 1, 0], chaos);
    expect(outcome(duel)).toEqual(['us', 6]);
    const coup = fought(9, ['V', Corvette, 'them', 0, 0], ['B', Cruiser, 'us', 1, 0]);
    expect(outcome(coup)).toEqual(['them', 1]);
  });

  test('chaos wins when no side is left', () => {
    const ships = [
      ['X', Battleship, 'chaotic', 0, 0],
      ['V', Corvette, 'us', 1, 0],
      ['Y', Repair, 'chaotic', 900, 0],
    ];
    expect(outcome(fought(9, ...ships))).toEqual(['chaotic', 1]);
  });

  test('chaotic ships fight on until one is left', () => {
    const duel = fought(9, ['X', Battleship, 'chaotic', 0, 0], ['Y', Battleship, 'chaotic', 1, 0]);
    expect(outcome(duel)).toEqual(['chaotic', 6]);
  });

  test('a ship alone wins after one round', () => {
    const battle = fought(9, ['A', Cruiser, 'them', 0, 0]);
    expect([...outcome(battle), battle.steps.flat().length]).toEqual(['them', 1, 1]);
  });

  test('ships that never meet stop at the last round with no winner', () => {
    const battle = battleOf(2, ['A', Cruiser, 'us', 0, 0], ['B', Cruiser, 'them', 99, 0]);
    const states = [1, 2, 3].map(() => (battle.fightRound(), [battle.round, battle.isOver]));
    expect(states).toEqual([
      [1, false],
      [2, true],
      [2, true],
    ]);
    expect(battle.winner).toBeUndefined();
    expect(battle.steps.flat()[0].reason).toBe('out-of-range');
  });
});

describe('playback', () => {
  const duel = () =>
    new Playback(fought(9, ['A', Battleship, 'us', 0, 0], ['B', Battleship, 'them', 1, 0]));
  const state = (playback) => [
    playback.position,
    playback.round,
    playback.isAtEnd,
    ...playback.ships.map((ship) => ship.getHealth()),
  ];

  test('playback winds both ways and stops at either end', () => {
    const playback = duel();
    expect([playback.step, state(playback)]).toEqual([[], [0, 0, false, 100, 100]]);
    const states = [4, 1, 99, -1].map((position) => (playback.seek(position), state(playback)));
    expect(states).toEqual([
      [4, 2, false, 81, 61],
      [1, 1, false, 100, 80],
      [17, 6, true, 6, 0],
      [0, 0, false, 100, 100],
    ]);
  });

  test('playback keeps its ships unless it goes back', () => {
    const playback = duel();
    const [ship] = playback.ships;
    playback.seek(2);
    playback.seek(2);
    expect(playback.ships[0]).toBe(ship);
    expect(playback.step).toBe(playback.battle.steps[1]);
  });

  test('playback jumps to the ends of rounds', () => {
    const jump = (method) => (from) => {
      const playback = duel();
      playback.seek(from);
      playback[method]();
      return playback.position;
    };
    expect([0, 2, 3, 17].map(jump('nextRound'))).toEqual([3, 3, 6, 17]);
    expect([0, 3, 4, 6, 17].map(jump('previousRound'))).toEqual([0, 0, 3, 3, 15]);
  });

  test('any battle ends, repeats exactly, and plays back to the same ships', () => {
    const ship = fc.tuple(
      fc.constantFrom(Battleship, Cruiser, Corvette, Repair),
      fc.constantFrom('us', 'them', 'chaotic'),
      fc.integer({ min: -12, max: 12 }),
      fc.integer({ min: -12, max: 12 }),
    );
    const summary = ({ ships }) => ships.map((each) => each.status() + each.getAlignment());
    const property = fc.property(fc.array(ship, { minLength: 1 }), (fleet) => {
      const ships = fleet.map((rest, at) => [`S${at}`, ...rest]);
      const battle = fought(12, ...ships);
      expect(battle.round).toBeLessThanOrEqual(12);
      expect(JSON.stringify(fought(12, ...ships).steps.flat())).toBe(
        JSON.stringify(battle.steps.flat()),
      );
      const playback = new Playback(battle);
      playback.seek(Infinity);
      expect(summary(playback)).toEqual(summary(battle));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
