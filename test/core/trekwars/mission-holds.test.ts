import { expect, test } from '@jest/globals';
import { Battleship } from '../../../src/core/trekwars/ships/battleship.js';
import { Cruiser } from '../../../src/core/trekwars/ships/cruiser.js';
import { missionOf, named } from '../../support/scenario.js';

/** Ada and Bea are ours, and Foe is in the range of both. */
const pair = () =>
  missionOf(
    9,
    ['Ada', Cruiser, 'us', 0, 0],
    ['Bea', Cruiser, 'us', 1, 0],
    ['Foe', Cruiser, 'them', 5, 0],
  );
const ordersOf = ({ orders }) => orders.map(({ target, holds }) => `${target} ${holds}`);

test('a standing hold revises only the orders of this round, and keeps their targets', () => {
  const mission = pair();
  for (let order = 0; order < 5; order++) mission.attack(named(mission, 'Foe'));
  mission.setStandingHolds(new Set([named(mission, 'Ada')]));
  expect(ordersOf(mission)).toEqual([...Array(4).fill('Foe false'), 'Foe true']);
});

test('an order that is given again holds only if it held before', () => {
  const mission = pair();
  mission.attack(named(mission, 'Foe'), true);
  mission.attack(named(mission, 'Foe'), false);
  mission.again();
  mission.again();
  expect(ordersOf(mission).slice(2)).toEqual(['Foe true', 'Foe false']);
});

test('an order says whether its ship had anything to attack', () => {
  const mission = missionOf(
    9,
    ['Far', Battleship, 'us', 90, 0],
    ['Ada', Cruiser, 'us', 0, 0],
    ['Foe', Cruiser, 'them', 5, 0],
  );
  mission.pass();
  mission.pass();
  expect(mission.orders.map(({ hadTarget }) => hadTarget)).toEqual([false, true]);
});

test('a forecast allows for the standing hold of a ship that has still to act', () => {
  const mission = missionOf(
    9,
    ['Foe', Cruiser, 'them', 0, 0],
    ['Ada', Cruiser, 'us', 9, 0],
    ['Bea', Cruiser, 'us', 7, 7],
  );
  const nextTarget = () => mission.forecast().get('Foe').target;
  expect(nextTarget()).toBe('Ada');
  mission.setStandingHolds(new Set([named(mission, 'Bea')]));
  expect(nextTarget()).toBe('Bea');
});
