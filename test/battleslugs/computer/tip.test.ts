import { expect, jest, test } from '@jest/globals';
import { Chances } from '../../../src/battleslugs/computer/chances.js';
import { Tip } from '../../../src/battleslugs/computer/tip.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { ShotLog } from '../../../src/core/battleslugs/shots.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { Variant } from '../../../src/core/battleslugs/variant.js';
import { historyOf, pictured, written } from './histories.js';

const at = (name, size = 12) => Square.parse(name, size);
const FOUR_DEAD = ['xxxxK#xxxxK', '', 'xxxxK#xxxxK', ''];

/** A tip on an empty board, where nothing is certain, that was handed one chance for every square. */
function tipOf(chance, error) {
  const tip = new Tip(historyOf([], new Variant({ size: 8 })), 1, { by: 'player' });
  jest.spyOn(Chances.prototype, 'chanceAt').mockReturnValue(chance);
  return Object.assign(tip, { error });
}

test('a tip names the likeliest square, in whole points', () => {
  const tip = new Tip(historyOf([]), 1, { by: 'player' });
  expect([tip.best.name, tip.percentAt(tip.best), tip.percentAt(at('A1'))]).toEqual([
    'C3',
    '23%',
    '4%',
  ]);
});

test('a tip says 0% and 100% where they are proved', () => {
  const history = historyOf(pictured(...FOUR_DEAD, '.xx.x.#..'));
  const tip = new Tip(history, 1, { by: 'player' });
  history.add(at('A5'), 'miss');
  const said = ['D5', 'H5', 'B5', 'G5', 'F5'].map((name) => tip.percentAt(at(name)));
  expect(said).toEqual(['100%', '0%', '100%', '0%', expect.stringMatching(/^[45]\d%$/)]);
  expect(tip.isCertain(at('D5'))).toBe(true);
});

test('a tip uses the open shapes in its proofs', () => {
  const shapes = Array(3).fill(Shape.parse('E E E E'));
  const history = historyOf(written('A1:hit A2'), new Variant({ size: 8, shapes: 'open' }), shapes);
  expect(new Tip(history, 1, { by: 'player' }).percentAt(at('E1', 8))).toBe('100%');
});

test('an estimate of none or all is not called certain without a proof', () => {
  const said = [0, 0.004, 0.996, 1].map((chance) => tipOf(chance, 0.01).percentAt(at('A1', 8)));
  expect(said).toEqual(['<1%', '<1%', '>99%', '>99%']);
});

test('a rough estimate is printed with fewer digits', () => {
  const cases = [
    [0.43, 0.02],
    [0.43, 0.04],
    [0.53, 0.08],
    [0.03, 0.04],
    [0.97, 0.04],
    [0.43, 1],
  ];
  expect(cases.map(([chance, error]) => tipOf(chance, error).percentAt(at('A1', 8)))).toEqual([
    '43%',
    '~40%',
    '~60%',
    '<10%',
    '>90%',
    'unknown',
  ]);
});

test('a fault in a proof is not taken for a proof', () => {
  jest.spyOn(ShotLog.prototype, 'add').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  expect(() => tipOf(0, 0).isCertain(at('A1', 8))).toThrow(TypeError);
});
