import { expect, test } from '@jest/globals';
import { flow, flowCorners, wrap } from '../../src/terminal/flow.js';

const GAP = { width: 2, height: 1 };

test('blocks stand side by side until a row is full', () => {
  expect(flow([['aa', 'a'], ['b'], ['ccc']], 5, GAP)).toEqual(['aa  b', 'a    ', '', 'ccc']);
});

test.each([
  [10, '(0, 0) (4, 0) (7, 0)'],
  [5, '(0, 0) (4, 0) (0, 3)'],
  [2, '(0, 0) (0, 3) (0, 5)'],
])('in a width of %d, the corners of those blocks are %s', (width, corners) => {
  const sizes = [
    { width: 2, height: 2 },
    { width: 1, height: 1 },
    { width: 3, height: 1 },
  ];
  expect(flowCorners(sizes, width, GAP).join(' ')).toBe(corners);
});

test('a text breaks at its spaces by columns, and a list only between its items', () => {
  expect(wrap('ab 漢字 c defghij', 6)).toEqual(['ab', '漢字 c', 'defghij']);
  expect(wrap(['A1 hit,', 'B2 miss.'], 12)).toEqual(['A1 hit,', 'B2 miss.']);
});
