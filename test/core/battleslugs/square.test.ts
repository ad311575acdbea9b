import { expect, test } from '@jest/globals';
import { SquareError } from '../../../src/core/battleslugs/errors.js';
import { parseColumn, parseRow, rowNames, Square } from '../../../src/core/battleslugs/square.js';
import { Point } from '../../../src/core/point.js';

test('a square is read however people type it', () => {
  const spellings = [
    'B7',
    'b7',
    ' B 7 ',
    '7b',
    'b,7',
    'B-7',
    'B07',
    'B007',
    'Ｂ７',
    '7, b',
    'b - 7\r',
  ];
  for (const text of spellings) expect(Square.parse(text, 12)).toBe(Square.all(12)[73]);
  expect(Square.parse('10b', 12).name).toBe('B10');
});

test('all 144 squares, from A1 to L12, print and parse both ways', () => {
  expect(Square.all(12)).toHaveLength(144);
  expect([0, 11, 12, 143].map((index) => String(Square.all(12)[index]))).toEqual([
    'A1',
    'L1',
    'A2',
    'L12',
  ]);
  expect(Square.all(12).map((square) => Square.parse(square.name, 12).index)).toEqual([
    ...Square.all(12).keys(),
  ]);
  expect(rowNames(12).join()).toBe('1,2,3,4,5,6,7,8,9,10,11,12');
});

test('a square just off the board is refused with the range', () => {
  expect(() => Square.parse('M1', 12)).toThrow('There is no column "M": columns run from A to L.');
  expect(() => Square.parse('A0', 12)).toThrow('There is no row "0": rows run from 1 to 12.');
  expect(() => Square.parse('A13', 12)).toThrow('There is no row "13": rows run from 1 to 12.');
  expect(() => Square.parse('A101', 12)).toThrow(SquareError);
  for (const [x, y] of [
    [-1, 0],
    [0, -1],
    [12, 0],
    [0, 12],
  ]) {
    expect(() => Square.at(new Point(x, y), 12)).toThrow(`(${x}, ${y}) is off the board.`);
  }
});

test('text that is no square gets a short refusal', () => {
  for (const text of ['', 'B', '7', 'BB7', 'B7B', '7B7', 'x7b', 'B1.5', 'A1 A2']) {
    expect(() => Square.parse(text, 12)).toThrow(`"${text}" is not a square such as B7.`);
  }
  expect(() => Square.parse('A'.repeat(2 ** 20), 12)).toThrow(/^.{1,70}$/);
});

test('a row or a column is read on its own', () => {
  expect([
    parseColumn(' a', 12),
    parseColumn('L', 12),
    parseRow('01', 12),
    parseRow('12', 12),
  ]).toEqual([0, 11, 0, 11]);
});

test('the nearest square to a point off the board is on the edge', () => {
  const points = [new Point(-3, 20), new Point(12, -1), new Point(4, 5)];
  expect(points.map((point) => Square.nearest(point, 12).name)).toEqual(['A12', 'L1', 'E6']);
});
