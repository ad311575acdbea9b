import { expect, test } from '@jest/globals';
import { inspect } from 'node:util';
import * as library from '../src/index.js';

test('the package root exports both games’ classes, the computer and the errors they throw', () => {
  expect(Object.keys(library).sort()).toEqual([
    'Alignment',
    'ArgumentError',
    'Battleship',
    'BattleslugsError',
    'Board',
    'Corvette',
    'Cruiser',
    'ImpossibleHistoryError',
    'Match',
    'NameError',
    'OutOfOrderError',
    'OverlapError',
    'Placement',
    'Point',
    'Random',
    'Repair',
    'RepeatedShotError',
    'RuleError',
    'Shape',
    'Ship',
    'Slug',
    'SlugError',
    'Square',
    'SquareError',
    'Variant',
    'chooseShot',
    'slugChances',
  ]);
  expect(() => library.chooseShot('hard', [{ cell: 'A1', result: 'kill' }])).toThrow(
    library.ImpossibleHistoryError,
  );
});

const { Board, Match, Placement, Point, Random, Shape, Slug, Square, Variant } = library;
const variant = new Variant({ size: 8, shapes: 'open' });
const square = Square.parse('A1', 8);
const point = new Point(1, 1);
const shape = Shape.parse('E E E E');
const deal = [shape, shape, shape];
const slugs = ['A1', 'A2', 'A3'].map((head) => new Slug(shape, Square.parse(head, 8)));
const [slug] = slugs;
const newMatch = () => new Match(['Ann', 'Bob'], variant);
const newShip = (Type) => () => new Type('Swift', 0, 0, 'us');
const ship = newShip(library.Cruiser)();
const where = { name: 'Swift', x: 0, y: 0, alignment: 'us' };
const random = new Random(1);

/** For each class or object: how to get it, and good arguments for each member that takes any. */
const CALLS = [
  [
    () => library,
    {
      Variant: { 'choices?': {} },
      Point: { x: 1, y: 1 },
      Random: { seed: 1 },
      Slug: { shape, head: square },
      Board: { slugs, variant },
      Placement: { deal, variant, 'onChange?': () => undefined },
      Match: { names: ['Ann', 'Bob'], variant, 'first?': 1 },
      Ship: { ...where, maxHealth: 1, range: 1, attackPower: 1 },
      Battleship: where,
      Corvette: where,
      Cruiser: where,
      Repair: where,
      chooseShot: { level: 'easy', shots: [], 'seed?': 1, 'options?': { size: 8 } },
      slugChances: { shots: [], 'seed?': 1, 'options?': { size: 8 } },
    },
  ],
  [
    () => Square,
    {
      all: { size: 8 },
      exists: { point, size: 8 },
      at: { point, size: 8 },
      nearest: { point, size: 8 },
      parse: { text: 'A1', size: 8 },
    },
  ],
  [
    () => Shape,
    {
      from: { steps: shape.steps },
      parse: { text: 'E E E E' },
      random: { random },
      deal: { count: 3, random },
    },
  ],
  [
    () => Slug,
    {
      fits: { shape, head: square },
      near: { shape, wanted: square },
      freeSpots: { shape, others: slugs, size: 8 },
      parse: { text: String(slug), size: 8 },
    },
  ],
  [
    () => square,
    {
      plus: { offset: point },
      minus: { origin: point },
      equals: { other: point },
      squaredDistanceTo: { other: point },
    },
  ],
  [() => shape, { isRotationOf: { other: shape } }],
  [() => slug, { covers: { square }, sharedWith: { other: slug } }],
  [() => new Random(1), { below: { limit: 2 }, pick: { items: [1] } }],
  [() => new Board(slugs, variant), { answer: { square, earlier: newMatch().shotsBy(0) } }],
  [
    () => new Placement(deal, variant),
    { place: { head: square }, lay: { slug }, scatter: { random } },
  ],
  [
    newMatch,
    {
      shotsBy: { seat: 0 },
      livingSlugs: { seat: 0 },
      showShapes: { owner: 0, shapes: deal },
      record: { square, result: 'hit' },
      forfeit: { seat: 0 },
      resign: { seat: 0 },
    },
  ],
  [
    () => newMatch().shotsBy(0),
    { resultAt: { square }, requireUnfired: { square }, after: { count: 0 } },
  ],
  ...[library.Battleship, library.Corvette, library.Cruiser, library.Repair].map((Type) => [
    newShip(Type),
    {
      attack: { target: ship },
      checkAttack: { target: ship },
      isWorthTargeting: { target: ship },
      assessDamage: { amount: 1 },
    },
  ]),
];

const JUNK = [undefined, null, true, 1.5, NaN, Symbol(), 'x', {}, [null], Array(2), () => 1];

/** Junk of the very type that is wanted may be a good value, or break a rule instead. */
const isFair = (junk, good, name) =>
  junk === undefined
    ? !name.endsWith('?')
    : name === 'items'
      ? !Array.isArray(junk)
      : !['string', 'function'].includes(typeof good) || typeof junk !== typeof good;

function call(owner, member, values) {
  return /^[A-Z]/.test(member) ? new owner[member](...values) : owner[member](...values);
}

function refusalOf(action) {
  try {
    action();
    return 'accepted';
  } catch (error) {
    return error instanceof library.ArgumentError ? /^\w+/.exec(error.argument)[0] : String(error);
  }
}

test.each(
  CALLS.flatMap(([make, members]) =>
    Object.entries(members).map(([member, good]) => [member, good, make]),
  ),
)('%s names each bad argument, and changes nothing', (member, good, make) => {
  const values = Object.values(good);
  call(make(), member, values);
  for (const [at, name] of Object.keys(good).entries()) {
    for (const junk of JUNK.filter((one) => isFair(one, values[at], name))) {
      const isAllowed =
        member === 'Point'
          ? typeof junk === 'number'
          : /^(choices|options)/.test(name) && inspect(junk) === '{}';
      if (isAllowed) continue;
      const owner = make();
      const before = owner === library || inspect(owner);
      const refusal = refusalOf(() => call(owner, member, values.with(at, junk)));
      expect([junk, refusal]).toEqual([junk, name.replace('?', '')]);
      expect(owner === library || inspect(owner)).toBe(before);
    }
  }
});

test('every method that takes an argument is tried above', () => {
  for (const [make, members] of CALLS.slice(1, -4)) {
    const owner = make();
    const holder = typeof owner === 'function' ? owner : Object.getPrototypeOf(owner);
    const untried = Object.entries(Object.getOwnPropertyDescriptors(holder))
      .filter(
        ([name, { value }]) =>
          typeof value === 'function' && value.length > 0 && !Object.hasOwn(members, name),
      )
      .map(([name]) => name);
    // A match hands out its log as a `ShotHistory`, which has neither `add` nor `showShapes`.
    const hidden = 'toShots' in owner ? ['showShapes', 'add'] : [];
    expect(untried.filter((name) => name !== 'constructor')).toEqual(hidden);
  }
});

test('what is handed out cannot be changed to spoil a game', () => {
  const match = newMatch();
  match.showShapes(1, deal);
  const shared = [
    variant,
    variant.squares,
    square,
    square.neighbours,
    shape.steps,
    shape.offsets,
    match.names,
    match.shotsBy(0).shapes,
    match.record(square, 'hit'),
  ];
  expect(shared.filter((value) => !Object.isFrozen(value))).toEqual([]);
});

test.each([
  ['chooseShot', (options) => library.chooseShot('hard', [], 1, options)],
  ['slugChances', (options) => library.slugChances([], 1, options)],
])('%s refuses a mistyped option', (_name, ask) => {
  expect(() => ask({ sise: 8 })).toThrow(
    'options.sise must be left out: the options are size, shapes, earlier.',
  );
});
