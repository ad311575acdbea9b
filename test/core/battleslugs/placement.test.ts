import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { Board } from '../../../src/core/battleslugs/board.js';
import { OverlapError } from '../../../src/core/battleslugs/errors.js';
import { Placement } from '../../../src/core/battleslugs/placement.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { ShotLog } from '../../../src/core/battleslugs/shots.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { STANDARD } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { cellsOf, sq, STRAIGHT, straightBoard } from '../../support/boards.js';

const straightDeal = () => Array(5).fill(Shape.parse('E E E E'));

function placed(count, onChange) {
  const placement = new Placement(straightDeal(), STANDARD, onChange);
  for (let row = 1; row <= count; row++) placement.place(sq(`A${row}`));
  return placement;
}

test('five touching slugs, placed one at a time, make a board when confirmed', () => {
  const placement = placed(5);
  expect([placement.current, placement.board]).toEqual([undefined, undefined]);
  placement.confirm();
  expect(placement.board.slugs.map(String)).toEqual(STRAIGHT);
});

test('an overlap is refused with the slug and the square, and changes nothing', () => {
  const onChange = jest.fn();
  const placement = placed(2, onChange);
  expect(() => placement.place(sq('E2'))).toThrow(OverlapError);
  expect(() => placement.place(sq('E2'))).toThrow('That would overlap slug 2 at E2.');
  expect(placement.slugs).toHaveLength(2);
  expect(onChange).toHaveBeenCalledTimes(2);
});

test('rotation turns only the slug in hand, and undo hands a slug back as it lay', () => {
  const placement = placed(1);
  placement.rotate();
  expect(placement.shapes.map(String).slice(0, 3)).toEqual(['E E E E', 'S S S S', 'E E E E']);
  placement.lay(Slug.parse('L12 L11 L10 L9 L8', 12));
  expect(String(placement.undo())).toBe('L12 L11 L10 L9 L8');
  expect(String(placement.current)).toBe('N N N N');
});

test('a slug that is not the dealt shape is refused', () => {
  expect(() => placed(1).lay(Slug.parse('A5 B6 C7 D8 E9', 12))).toThrow(
    'Slug 2 is not the shape that was dealt.',
  );
});

test('actions out of order are refused', () => {
  expect(() => placed(0).undo()).toThrow('There is no slug to take back.');
  expect(() => placed(4).confirm()).toThrow('Not yet: 1 slug to place.');
  const full = placed(5);
  for (const action of [
    () => full.rotate(),
    () => full.place(sq('A9')),
    () => full.scatter(new Random(1)),
  ]) {
    expect(action).toThrow('All five slugs are already down.');
  }
  full.confirm();
  expect(() => full.undo()).toThrow('The board is already confirmed.');
  expect(() => full.confirm()).toThrow('The board is already confirmed.');
});

test('every action that succeeds reports one change', () => {
  const onChange = jest.fn();
  const placement = placed(1, onChange);
  placement.undo();
  placement.rotate();
  placement.scatter(new Random(1));
  placement.confirm();
  expect(onChange).toHaveBeenCalledTimes(5);
});

test('scatter keeps what is placed, and lays the rest of any deal legally', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const deal = Shape.deal(5, new Random(seed));
    const placement = new Placement(deal, STANDARD);
    placement.place(sq('F6'));
    placement.scatter(new Random(seed));
    placement.confirm();
    expect(placement.slugs[0].head.name).toBe('F6');
    expect(new Set(cellsOf(placement.board)).size).toBe(25);
    expect(placement.slugs.every((slug, at) => slug.shape.isRotationOf(deal[at]))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('what a placement or a board hands out cannot change it', () => {
  const placement = placed(1);
  placement.slugs.pop();
  placement.shapes.pop();
  expect([placement.slugs.length, placement.shapes.length]).toEqual([1, 5]);
  expect(() => straightBoard().slugs.pop()).toThrow(TypeError);
});

test('a deal or a board needs exactly five slugs, clear of each other', () => {
  const slugs = STRAIGHT.map((text) => Slug.parse(text, 12));
  expect(() => new Placement(straightDeal().slice(1), STANDARD)).toThrow(
    'A deal has 5 slugs, not 4.',
  );
  expect(() => new Board([...slugs, slugs[0]], STANDARD)).toThrow('A board has 5 slugs, not 6.');
  expect(() => new Board(slugs.with(4, slugs[0]), STANDARD)).toThrow(
    'That would overlap slug 1 at A1.',
  );
});

test('a board answers miss, hit, and kill for the last segment in any order', () => {
  const board = straightBoard();
  const log = new ShotLog(STANDARD);
  for (const square of ['F1', 'E1', 'A1', 'A2', 'B1', 'D1', 'C1'].map(sq)) {
    log.add(square, board.answer(square, log));
  }
  expect(
    log
      .toShots()
      .map((shot) => shot.result)
      .join(' '),
  ).toBe('miss hit hit hit hit hit kill');
});
