import { describe } from '@jest/globals';
import {
  requireArray,
  requireEach,
  requireInstance,
  requireInteger,
  requireOneOf,
  requireOptions,
  requireText,
} from '../../src/core/arguments.js';
import { Board } from '../../src/core/battleslugs/board.js';
import { Match } from '../../src/core/battleslugs/match.js';
import { Placement } from '../../src/core/battleslugs/placement.js';
import { requireShape, Shape } from '../../src/core/battleslugs/shape.js';
import { ShotLog } from '../../src/core/battleslugs/shots.js';
import { requireSlug, Slug } from '../../src/core/battleslugs/slug.js';
import { requireSquare, Square } from '../../src/core/battleslugs/square.js';
import { Variant, variantOf } from '../../src/core/battleslugs/variant.js';
import { ArgumentError } from '../../src/core/errors.js';
import { Point } from '../../src/core/point.js';
import { Random, requireRandom } from '../../src/core/random.js';
import { Alignment } from '../../src/core/trekwars/ships/alignment.js';
import { Cruiser } from '../../src/core/trekwars/ships/cruiser.js';
import { Repair } from '../../src/core/trekwars/ships/repair.js';
import { requireTarget } from '../../src/core/trekwars/ships/ship.js';
import { black, white } from '../support/cases.js';

describe('requireText', () => {
  black.valid('ARG-1 boundary: empty text', () => requireText('name', ''), undefined);
  white.invalid(
    'ARG-2 the guard for another type',
    () => requireText('name', 7),
    new ArgumentError('name', 'a string'),
  );
});

describe('requireInteger', () => {
  black.valid('ARG-3 boundary: the least allowed', () => requireInteger('count', 1, 1), 1);
  black.invalid(
    'ARG-4 boundary: one below the least',
    () => requireInteger('count', 0, 1),
    new ArgumentError('count', 'at least 1'),
  );
  white.valid('ARG-5 no least is given', () => requireInteger('x', -9), -9);
  white.invalid(
    'ARG-6 the guard for a fraction',
    () => requireInteger('x', 0.5),
    new ArgumentError('x', 'an integer'),
  );
});

describe('requireOneOf', () => {
  black.valid('ARG-7 a choice that is 0', () => requireOneOf('seat', 0, [0, 1]), 0);
  white.invalid(
    'ARG-8 the search finds no choice of that type',
    () => requireOneOf('seat', '0', [0, 1]),
    new ArgumentError('seat', 'one of 0, 1'),
  );
});

describe('requireInstance', () => {
  black.valid(
    'ARG-9 an object of the class',
    () => requireInstance('random', new Random(1), Random),
    undefined,
  );
  white.invalid(
    'ARG-10 the guard for another class',
    () => requireInstance('random', Math, Random),
    new ArgumentError('random', 'a Random'),
  );
});

describe('requireArray', () => {
  black.valid('ARG-11 boundary: an empty array', () => requireArray('items', []), []);
  white.invalid(
    'ARG-12 the guard for text, which also has a length',
    () => requireArray('items', 'ab'),
    new ArgumentError('items', 'an array'),
  );
});

describe('requireEach', () => {
  black.valid(
    'ARG-13 every item passes',
    () => requireEach('names', ['Ann', 'Bob'], requireText),
    undefined,
  );
  black.invalid(
    'ARG-14 the last item fails',
    () => requireEach('names', ['Ann', 7], requireText),
    new ArgumentError('names[1]', 'a string'),
  );
  white.invalid(
    'ARG-15 the loop visits a gap',
    () => requireEach('names', Array(1), requireText),
    new ArgumentError('names[0]', 'a string'),
  );
});

describe('requireOptions', () => {
  black.valid(
    'ARG-16 a known key',
    () => requireOptions('options', { size: 8 }, ['size', 'rules']),
    undefined,
  );
  black.invalid(
    'ARG-17 a mistyped key',
    () => requireOptions('options', { size: 8, rule: 1 }, ['size', 'rules']),
    new ArgumentError('options.rule', 'left out: the options are size, rules'),
  );
  black.invalid(
    'ARG-18 a key that holds Escape',
    () => requireOptions('options', { '\x1b[2J': 1 }, ['size']),
    new ArgumentError('options.?[2J', 'left out: the options are size'),
  );
  white.invalid(
    'ARG-19 only the guard for another type holds',
    () => requireOptions('options', 8, ['size']),
    new ArgumentError('options', 'an object'),
  );
  white.invalid(
    'ARG-20 only the guard for null holds',
    () => requireOptions('options', null, ['size']),
    new ArgumentError('options', 'an object'),
  );
  white.invalid(
    'ARG-21 only the guard for an array holds',
    () => requireOptions('options', [], ['size']),
    new ArgumentError('options', 'an object'),
  );
});

describe('requireRandom', () => {
  black.valid('ARG-105 a generator', () => requireRandom(new Random(1), 'pick'), undefined);
  white.invalid(
    'ARG-106 the guard for a stand-in without that method',
    () => requireRandom({ pick: 1 }, 'pick'),
    new ArgumentError('random', 'a Random'),
  );
});

describe('requireSquare', () => {
  black.valid(
    'ARG-22 a square of that size',
    () => requireSquare('head', Square.parse('B7', 12), 12),
    undefined,
  );
  black.invalid(
    'ARG-23 a square of another size',
    () => requireSquare('head', Square.parse('B7', 8), 12),
    new ArgumentError('head', 'on a board of size 12, not 8'),
  );
  white.valid(
    'ARG-24 no size is given',
    () => requireSquare('head', Square.parse('B7', 8)),
    undefined,
  );
  white.invalid(
    'ARG-25 the guard for a mere point',
    () => requireSquare('head', new Point(1, 6)),
    new ArgumentError('head', 'a Square'),
  );
});

describe('requireShape', () => {
  black.valid('ARG-26 a shape', () => requireShape('shape', Shape.parse('E E E E')), undefined);
  white.invalid(
    'ARG-27 the guard for a shape as text',
    () => requireShape('shape', 'E E E E'),
    new ArgumentError('shape', 'a Shape'),
  );
});

describe('requireSlug', () => {
  black.valid(
    'ARG-28 a slug of that size of board',
    () => requireSlug('slug', Slug.parse('A1 B1 C1 D1 E1', 12), 12),
    undefined,
  );
  black.invalid(
    'ARG-29 a slug of another size of board',
    () => requireSlug('slug', Slug.parse('A1 B1 C1 D1 E1', 8), 12),
    new ArgumentError('slug', 'on a board of size 12, not 8'),
  );
  white.invalid(
    'ARG-30 the guard for a shape',
    () => requireSlug('slug', Shape.parse('E E E E'), 12),
    new ArgumentError('slug', 'a Slug'),
  );
});

describe('requireTarget', () => {
  black.valid(
    'ARG-31 a ship',
    () => requireTarget(new Cruiser('Swift', 6, 8, Alignment.Them)),
    undefined,
  );
  white.invalid(
    'ARG-32 the guard for a name',
    () => requireTarget('Swift'),
    new ArgumentError('target', 'a ship'),
  );
});

describe('Ship.isWorthTargeting', () => {
  black.invalid(
    'ARG-33 no target',
    () => new Cruiser('Swift', 6, 8, Alignment.Them).isWorthTargeting(),
    new ArgumentError('target', 'a ship'),
  );
});

describe('Repair.isWorthTargeting', () => {
  black.invalid(
    'ARG-34 no target for a repair ship',
    () => new Repair('Mend', 0, 0, Alignment.Us).isWorthTargeting(),
    new ArgumentError('target', 'a ship'),
  );
});

describe('new Point', () => {
  black.invalid('ARG-35 no y', () => new Point(1), new ArgumentError('y', 'a number'));
  white.invalid(
    'ARG-36 the guard for x',
    () => new Point('1', 2),
    new ArgumentError('x', 'a number'),
  );
});

describe('Point.plus', () => {
  white.invalid(
    'ARG-37 the guard of plus for a plain object',
    () => new Point(1, 2).plus({ x: 1, y: 2 }),
    new ArgumentError('offset', 'a Point'),
  );
});

describe('Point.minus', () => {
  white.invalid(
    'ARG-38 the guard of minus for a plain object',
    () => new Point(1, 2).minus({ x: 1, y: 2 }),
    new ArgumentError('origin', 'a Point'),
  );
});

describe('Point.equals', () => {
  white.invalid(
    'ARG-39 the guard of equals for a plain object',
    () => new Point(1, 2).equals({ x: 1, y: 2 }),
    new ArgumentError('other', 'a Point'),
  );
});

describe('Point.squaredDistanceTo', () => {
  white.invalid(
    'ARG-40 the guard of squaredDistanceTo for a plain object',
    () => new Point(1, 2).squaredDistanceTo({ x: 1, y: 2 }),
    new ArgumentError('other', 'a Point'),
  );
});

describe('new Random', () => {
  white.invalid(
    'ARG-41 one label of several is an object',
    () => new Random(1, 'deal', 0, {}),
    new ArgumentError('purpose', 'strings and numbers'),
  );
  black.valid('ARG-42 labels of both kinds', () => new Random(1, 'deal', 0).below(1), 0);
});

describe('Random.below', () => {
  black.invalid(
    'ARG-43 boundary: a limit of 0',
    () => new Random(1).below(0),
    new ArgumentError('limit', 'at least 1'),
  );
});

describe('Random.pick', () => {
  black.invalid(
    'ARG-44 no items',
    () => new Random(1).pick(),
    new ArgumentError('items', 'an array'),
  );
});

describe('new Variant', () => {
  black.invalid(
    'ARG-45 a size that has no board',
    () => new Variant({ size: 9 }),
    new ArgumentError('choices.size', 'one of 8, 10, 12'),
  );
  black.invalid(
    'ARG-46 unknown shapes',
    () => new Variant({ shapes: true }),
    new ArgumentError('choices.shapes', 'one of hidden, open'),
  );
  black.invalid(
    'ARG-47 unknown rules',
    () => new Variant({ rules: 'Salvo' }),
    new ArgumentError('choices.rules', 'one of classic, salvo, streak'),
  );
  black.invalid(
    'ARG-48 a mistyped choice',
    () => new Variant({ sise: 8 }),
    new ArgumentError('choices.sise', 'left out: the options are size, shapes, rules'),
  );
  black.invalid(
    'ARG-49 a bare size',
    () => new Variant(8),
    new ArgumentError('choices', 'an object'),
  );
});

describe('variantOf', () => {
  black.valid(
    'ARG-50 other fields are passed over',
    () => variantOf({ size: 8, shapes: 'open', rules: 'salvo', seed: 1 }),
    { size: 8, shapes: 'open', rules: 'salvo' },
  );
});

describe('Square.all', () => {
  black.invalid(
    'ARG-51 a size between two boards',
    () => Square.all(9),
    new ArgumentError('size', 'one of 8, 10, 12'),
  );
});

describe('Square.exists', () => {
  black.invalid(
    'ARG-52 no size',
    () => Square.exists(new Point(0, 0)),
    new ArgumentError('size', 'one of 8, 10, 12'),
  );
  white.invalid(
    'ARG-53 only the guard for the class holds',
    () => Square.exists({ x: 0, y: 0 }, 12),
    new ArgumentError('point', 'a Point of two integers'),
  );
  white.invalid(
    'ARG-54 only the guard for x holds',
    () => Square.exists(new Point(0.5, 0), 12),
    new ArgumentError('point', 'a Point of two integers'),
  );
  white.invalid(
    'ARG-55 only the guard for y holds',
    () => Square.exists(new Point(0, 0.5), 12),
    new ArgumentError('point', 'a Point of two integers'),
  );
});

describe('Square.nearest', () => {
  white.invalid(
    'ARG-56 the guard for no point',
    () => Square.nearest(undefined, 12),
    new ArgumentError('point', 'a Point of two integers'),
  );
});

describe('Square.parse', () => {
  black.invalid(
    'ARG-57 a number for the name',
    () => Square.parse(7, 12),
    new ArgumentError('text', 'a string'),
  );
  black.invalid(
    'ARG-58 a size as text, once that size has been used',
    () => Square.parse(Square.parse('B7', 12).name, '12'),
    new ArgumentError('size', 'one of 8, 10, 12'),
  );
  black.invalid(
    'ARG-59 the constructor in its place',
    () => new Square(1, 12),
    new ArgumentError('square', 'made by Square.parse, not by new'),
  );
});

describe('Shape.from', () => {
  black.invalid(
    'ARG-60 an unknown direction',
    () => Shape.from(['E', 'E', 'up', 'E']),
    new ArgumentError('steps[2]', 'one of N, NE, E, SE, S, SW, W, NW'),
  );
});

describe('Shape.parse', () => {
  black.invalid('ARG-61 no text', () => Shape.parse(), new ArgumentError('text', 'a string'));
  black.invalid(
    'ARG-62 the constructor in its place',
    () => new Shape(['E', 'W']),
    new ArgumentError('shape', 'made by Shape.parse, not by new'),
  );
});

describe('Shape.random', () => {
  black.invalid(
    'ARG-63 a seed for the generator',
    () => Shape.random(1),
    new ArgumentError('random', 'a Random'),
  );
});

describe('Shape.deal', () => {
  black.invalid(
    'ARG-64 boundary: no shapes',
    () => Shape.deal(0, new Random(1)),
    new ArgumentError('count', 'at least 1'),
  );
  black.valid('ARG-65 boundary: one shape', () => Shape.deal(1, new Random(1)).length, 1);
  black.valid('ARG-66 boundary: five shapes', () => Shape.deal(5, new Random(1)).length, 5);
  white.invalid(
    'ARG-67 boundary: the guard for six shapes',
    () => Shape.deal(6, new Random(1)),
    new ArgumentError('count', 'at most 5'),
  );
});

describe('Shape.isRotationOf', () => {
  black.invalid(
    'ARG-68 a shape as text',
    () => Shape.parse('E E E E').isRotationOf('E E E E'),
    new ArgumentError('other', 'a Shape'),
  );
});

describe('new Slug', () => {
  black.invalid(
    'ARG-69 the arguments swapped',
    () => new Slug(Square.parse('B7', 12), Shape.parse('E E E E')),
    new ArgumentError('shape', 'a Shape'),
  );
  black.invalid(
    'ARG-70 a head as text',
    () => new Slug(Shape.parse('E E E E'), 'B7'),
    new ArgumentError('head', 'a Square'),
  );
});

describe('Slug.near', () => {
  black.invalid(
    'ARG-71 no shape',
    () => Slug.near(null, Square.parse('B7', 12)),
    new ArgumentError('shape', 'a Shape'),
  );
  black.invalid(
    'ARG-72 no square',
    () => Slug.near(Shape.parse('E E E E')),
    new ArgumentError('wanted', 'a Square'),
  );
});

describe('Slug.freeSpots', () => {
  black.invalid(
    'ARG-73 a slug of a smaller board',
    () => Slug.freeSpots(Shape.parse('E E E E'), [Slug.parse('A1 B1 C1 D1 E1', 8)], 12),
    new ArgumentError('others[0]', 'on a board of size 12, not 8'),
  );
});

describe('Slug.parse', () => {
  black.invalid(
    'ARG-74 a list of squares',
    () => Slug.parse(['A1'], 12),
    new ArgumentError('text', 'a string'),
  );
});

describe('Slug.covers', () => {
  black.invalid(
    'ARG-75 a square of a smaller board',
    () => Slug.parse('A1 B1 C1 D1 E1', 12).covers(Square.parse('B7', 8)),
    new ArgumentError('square', 'on a board of size 12, not 8'),
  );
});

describe('Slug.sharedWith', () => {
  black.invalid(
    'ARG-76 a slug of a smaller board',
    () => Slug.parse('A1 B1 C1 D1 E1', 12).sharedWith(Slug.parse('A1 B1 C1 D1 E1', 8)),
    new ArgumentError('other', 'on a board of size 12, not 8'),
  );
});

describe('new Board', () => {
  black.invalid(
    'ARG-77 no variant',
    () => new Board([]),
    new ArgumentError('variant', 'a Variant'),
  );
  black.invalid(
    'ARG-78 a slug of a smaller board',
    () => new Board([Slug.parse('A1 B1 C1 D1 E1', 8)], new Variant()),
    new ArgumentError('slugs[0]', 'on a board of size 12, not 8'),
  );
});

describe('Board.answer', () => {
  /** An 8×8 board is asked about B7 of a 12×12 board. What happens? */
  black.invalid(
    'ARG-79 a square of a larger board',
    () =>
      new Board(
        [1, 2, 3].map((row) => new Slug(Shape.parse('E E E E'), Square.parse(`A${row}`, 8))),
        new Variant({ size: 8 }),
      ).answer(Square.parse('B7', 12), new ShotLog(new Variant({ size: 8 }))),
    new ArgumentError('square', 'on a board of size 8, not 12'),
  );
  /** An 8×8 board is asked about B7, with an array for the earlier shots. What happens? */
  white.invalid(
    'ARG-80 only the guard for the class holds',
    () =>
      new Board(
        [1, 2, 3].map((row) => new Slug(Shape.parse('E E E E'), Square.parse(`A${row}`, 8))),
        new Variant({ size: 8 }),
      ).answer(Square.parse('B7', 8), []),
    new ArgumentError('earlier', 'the ShotHistory of a board of size 8'),
  );
  /** An 8×8 board is asked about B7, with the earlier shots of a 12×12 board. What happens? */
  white.invalid(
    'ARG-81 only the guard for the size holds',
    () =>
      new Board(
        [1, 2, 3].map((row) => new Slug(Shape.parse('E E E E'), Square.parse(`A${row}`, 8))),
        new Variant({ size: 8 }),
      ).answer(Square.parse('B7', 8), new ShotLog(new Variant())),
    new ArgumentError('earlier', 'the ShotHistory of a board of size 8'),
  );
});

describe('new Placement', () => {
  black.invalid(
    'ARG-82 a shape as text',
    () => new Placement(['E E E E'], new Variant()),
    new ArgumentError('deal[0]', 'a Shape'),
  );
  black.invalid(
    'ARG-83 choices for the variant',
    () => new Placement([], { size: 8 }),
    new ArgumentError('variant', 'a Variant'),
  );
  white.invalid(
    'ARG-84 the guard for the listener',
    () => new Placement([], new Variant(), 1),
    new ArgumentError('onChange', 'a function'),
  );
});

describe('Placement.place', () => {
  black.invalid(
    'ARG-85 a square of a smaller board',
    () => new Placement(Shape.deal(5, new Random(1)), new Variant()).place(Square.parse('B7', 8)),
    new ArgumentError('head', 'on a board of size 12, not 8'),
  );
});

describe('Placement.lay', () => {
  black.invalid(
    'ARG-86 a slug of a smaller board',
    () =>
      new Placement(Shape.deal(5, new Random(1)), new Variant()).lay(
        Slug.parse('A1 B1 C1 D1 E1', 8),
      ),
    new ArgumentError('slug', 'on a board of size 12, not 8'),
  );
});

describe('Placement.scatter', () => {
  black.invalid(
    'ARG-87 no generator',
    () => new Placement(Shape.deal(5, new Random(1)), new Variant()).scatter(),
    new ArgumentError('random', 'a Random'),
  );
});

describe('new Match', () => {
  black.invalid(
    'ARG-88 names as text',
    () => new Match('AB', new Variant()),
    new ArgumentError('names', 'an array'),
  );
  black.invalid(
    'ARG-89 boundary: one name',
    () => new Match(['Ann'], new Variant()),
    new ArgumentError('names', 'two strings'),
  );
  white.invalid(
    'ARG-90 boundary: the guard for three names',
    () => new Match(['Ann', 'Bob', 'Cy'], new Variant()),
    new ArgumentError('names', 'two strings'),
  );
  black.invalid(
    'ARG-91 a number for a name',
    () => new Match(['Ann', 2], new Variant()),
    new ArgumentError('names[1]', 'a string'),
  );
  black.invalid(
    'ARG-92 no variant',
    () => new Match(['Ann', 'Bob']),
    new ArgumentError('variant', 'a Variant'),
  );
  black.invalid(
    'ARG-93 boundary: seat 2 to start',
    () => new Match(['Ann', 'Bob'], new Variant(), 2),
    new ArgumentError('first', 'one of 0, 1'),
  );
});

describe('Match.shotsBy', () => {
  black.invalid(
    'ARG-94 boundary: seat 2',
    () => new Match(['Ann', 'Bob'], new Variant()).shotsBy(2),
    new ArgumentError('seat', 'one of 0, 1'),
  );
});

describe('Match.livingSlugs', () => {
  black.invalid(
    'ARG-95 boundary: seat -1',
    () => new Match(['Ann', 'Bob'], new Variant()).livingSlugs(-1),
    new ArgumentError('seat', 'one of 0, 1'),
  );
});

describe('Match.forfeit', () => {
  black.invalid(
    'ARG-96 boundary: seat 2',
    () => new Match(['Ann', 'Bob'], new Variant()).forfeit(2),
    new ArgumentError('seat', 'one of 0, 1'),
  );
});

describe('Match.resign', () => {
  black.invalid(
    'ARG-97 boundary: seat -1',
    () => new Match(['Ann', 'Bob'], new Variant()).resign(-1),
    new ArgumentError('seat', 'one of 0, 1'),
  );
});

describe('Match.showShapes', () => {
  white.invalid(
    'ARG-103 boundary: the guard for four shapes',
    () => new Match(['Ann', 'Bob'], new Variant()).showShapes(0, Shape.deal(4, new Random(1))),
    new ArgumentError('shapes', '5 shapes, one for each slug'),
  );
  black.invalid(
    'ARG-104 boundary: four shapes on the smallest board',
    () =>
      new Match(['Ann', 'Bob'], new Variant({ size: 8 })).showShapes(
        0,
        Shape.deal(4, new Random(1)),
      ),
    new ArgumentError('shapes', '3 shapes, one for each slug'),
  );
  black.invalid(
    'ARG-98 a name for the seat',
    () => new Match(['Ann', 'Bob'], new Variant()).showShapes('Ann', []),
    new ArgumentError('owner', 'one of 0, 1'),
  );
  black.invalid(
    'ARG-99 a shape as text',
    () => new Match(['Ann', 'Bob'], new Variant()).showShapes(0, ['E E E E']),
    new ArgumentError('shapes[0]', 'a Shape'),
  );
});

describe('Match.record', () => {
  black.invalid(
    'ARG-100 a square of a smaller board',
    () => new Match(['Ann', 'Bob'], new Variant()).record(Square.parse('B7', 8), 'miss'),
    new ArgumentError('square', 'on a board of size 12, not 8'),
  );
  black.invalid(
    'ARG-101 an unknown answer',
    () => new Match(['Ann', 'Bob'], new Variant()).record(Square.parse('B7', 12), 'sunk'),
    new ArgumentError('result', 'one of miss, hit, kill'),
  );
});

describe('ShotLog.after', () => {
  black.invalid(
    'ARG-102 boundary: a count of -1',
    () => new ShotLog(new Variant()).after(-1),
    new ArgumentError('count', 'at least 0'),
  );
});
