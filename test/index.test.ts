import { expect, test } from '@jest/globals';
import * as library from '../src/index.js';

test('the package root exports the ships, the computer and the errors they throw', () => {
  expect(Object.keys(library).sort()).toEqual([
    'Alignment',
    'ArgumentError',
    'Battleship',
    'BattleslugsError',
    'Corvette',
    'Cruiser',
    'ImpossibleHistoryError',
    'OutOfOrderError',
    'Repair',
    'RepeatedShotError',
    'RuleError',
    'Ship',
    'SquareError',
    'chooseShot',
    'slugChances',
  ]);
  expect(() => library.chooseShot('hard', [{ cell: 'A1', result: 'kill' }])).toThrow(
    library.ImpossibleHistoryError,
  );
});
