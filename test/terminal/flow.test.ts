import { expect, test } from '@jest/globals';
import { flow, flowFits, wrap } from '../../src/terminal/flow.js';

const GAP = { width: 2, height: 1 };

test('blocks stand side by side until a row is full', () => {
  expect(flow([['aa', 'a'], ['b'], ['ccc']], 5, GAP)).toEqual(['aa  b', 'a    ', '', 'ccc']);
});

test.each([
  [5, 4, true],
  [5, 3, false],
  [10, 2, true],
  [2, 99, false],
])('those blocks in %d by %d fit: %s', (width, height, fits) => {
  const sizes = [
    { width: 2, height: 2 },
    { width: 1, height: 1 },
    { width: 3, height: 1 },
  ];
  expect(flowFits(sizes, { width, height }, GAP)).toBe(fits);
});

test('a text breaks at its spaces by columns, and a list only between its items', () => {
  expect(wrap('ab 漢字 c defghij', 6)).toEqual(['ab', '漢字 c', 'defghij']);
  expect(wrap(['A1 hit,', 'B2 miss.'], 12)).toEqual(['A1 hit,', 'B2 miss.']);
});
