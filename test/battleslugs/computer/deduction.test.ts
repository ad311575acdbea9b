import { expect, jest, test } from '@jest/globals';
import { deduce, deduceWithin, isImpossible } from '../../../src/battleslugs/computer/deduction.js';
import { FleetSearch } from '../../../src/battleslugs/computer/fleet-search.js';
import { provedChain } from '../../../src/battleslugs/computer/proved-chain.js';
import { Board } from '../../../src/core/battleslugs/board.js';
import { ImpossibleHistoryError } from '../../../src/core/battleslugs/errors.js';
import { Placement } from '../../../src/core/battleslugs/placement.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { ShotLog } from '../../../src/core/battleslugs/shots.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { Variant } from '../../../src/core/battleslugs/variant.js';
import { groupBy } from '../../../src/core/collections.js';
import { Random } from '../../../src/core/random.js';
import { allShapes } from '../../support/shapes.js';

function newLog(variant, shapes) {
  const log = new ShotLog(variant);
  if (shapes) log.showShapes(shapes);
  return log;
}

/** `A1 B1 C1!` is two hits and a kill. All squares but those and `unfired` are misses, if given. */
function history(size, hits, { unfired, shapes } = {}) {
  const variant = new Variant({ size, shapes: shapes ? 'open' : 'hidden' });
  const log = newLog(variant, shapes?.map(Shape.parse));
  const named = `${hits} ${unfired}`.match(/[A-L]\d+/g) ?? [];
  for (const square of variant.squares) {
    if (unfired && !named.includes(square.name)) log.add(square, 'miss');
  }
  for (const hit of hits.match(/\S+/g) ?? []) {
    log.add(Square.parse(hit.replace('!', ''), size), hit.endsWith('!') ? 'kill' : 'hit');
  }
  return log;
}

const inWords = ({ deadHits, openHits, deadShapes, deadSlugs }) => ({
  dead: [...deadHits].join(' '),
  open: openHits.join(' '),
  deadShapes,
  slugs: deadSlugs.map(({ squares }) => keyOf(squares)).sort(),
});

const keyOf = (squares) => squares.map(String).sort().join();
const placesOf = (shapes, size) => [
  ...new Map(
    shapes
      .flatMap((shape) => Slug.freeSpots(shape, [], size))
      .map(({ squares }) => [keyOf(squares), squares]),
  ).values(),
];
let anyPlace;

const linkOf = (pair) => pair.map(String).sort().join('-');
const chainInWords = ({ head, links }) => [head?.name, links.map(linkOf).sort()];

/** The head and the links that all of some slugs have. */
function commonTo(slugs) {
  const linksOf = ({ squares }) =>
    squares.slice(1).map((at, before) => linkOf([squares[before], at]));
  const heads = new Set(slugs.map(({ head }) => head.name));
  const links = slugs.map(linksOf).reduce((all, own) => all.filter((link) => own.includes(link)));
  return [heads.size === 1 ? [...heads][0] : undefined, links.sort()];
}

/** Every slug of one of these shapes that covers just these squares. */
const slugsOn = (squares, shapes) =>
  squares.flatMap((head) =>
    shapes
      .filter(({ offsets }) =>
        offsets.every((step) => squares.some((at) => at.equals(head.plus(step)))),
      )
      .map((shape) => new Slug(shape, head)),
  );
const ALL_SHAPES = allShapes();

/** Visits every board that gives the answers, straight from the rules. */
function bruteForce(log) {
  const { size, slugCount } = log.variant;
  const timeOf = new Map(log.squares.map((square, time) => [square, time]));
  const answersTruly = (squares) =>
    squares.every((square) => log.resultAt(square) !== 'miss') &&
    squares
      .filter((square) => timeOf.has(square))
      .sort((a, b) => timeOf.get(a) - timeOf.get(b))
      .every((square, at) => log.resultAt(square) === (at === 4 ? 'kill' : 'hit'));
  const everywhere = log.shapes
    ? log.shapes.map((shape) => placesOf(shape.rotations(), size))
    : Array(slugCount).fill((anyPlace ??= placesOf(ALL_SHAPES, size)));
  const options = everywhere.map((places) => places.filter(answersTruly));
  const kinds = log.shapes ? everywhere.map((places) => places.map(keyOf).sort().join()) : [];
  const hits = log.squares.filter((square) => log.resultAt(square) !== 'miss');
  const open = new Set();
  const fewestDead = kinds.map(() => Infinity);
  let boards = 0;
  let alwaysDead;
  /** For each dead slug's squares, which of the fleet's slugs lies there on some board. */
  const lying = new Map();
  const lay = (fleet, from) => {
    const used = fleet.flat();
    const uncovered = hits.filter((hit) => !used.includes(hit));
    if (uncovered.length > 5 * (slugCount - fleet.length)) return;
    if (fleet.length < slugCount) {
      for (const [at, place] of options[fleet.length].entries()) {
        if (at < from || place.some((square) => used.includes(square))) continue;
        lay([...fleet, place], log.shapes ? 0 : at);
      }
      return;
    }
    boards += 1;
    const isDead = fleet.map((place) => place.every((square) => timeOf.has(square)));
    const dead = fleet.filter((_place, at) => isDead[at]).map(keyOf);
    for (const [at, key] of fleet.map(keyOf).entries())
      if (isDead[at]) lying.set(key, (lying.get(key) ?? new Set()).add(at));
    alwaysDead = (alwaysDead ?? dead).filter((key) => dead.includes(key));
    for (const square of fleet.filter((_place, at) => !isDead[at]).flat()) open.add(square);
    for (const [at, kind] of kinds.entries()) {
      const count = kinds.filter((other, slug) => other === kind && isDead[slug]).length;
      fewestDead[at] = Math.min(fewestDead[at], count);
    }
  };
  lay([], 0);
  const isOpen = (hit) => boards === 0 || open.has(hit);
  const alike = (at) => kinds.filter((kind) => kind === kinds[at]).length;
  return {
    boards,
    lying,
    truth: {
      dead: hits.filter((hit) => !isOpen(hit)).join(' '),
      open: hits.filter(isOpen).join(' '),
      deadShapes: kinds.map((_kind, at) => boards > 0 && alike(at) === fewestDead[at]),
      slugs: (alwaysDead ?? []).sort(),
    },
  };
}

const shuffle = (items, random) =>
  items
    .map((item) => [random.fraction(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** A late position, with so many empty squares unfired, and one answer in `liesEvery` false. */
function latePosition(variant, spare, seed, liesEvery = Infinity) {
  const random = new Random(seed);
  const deal = Shape.deal(variant.slugCount, random);
  if (seed % 3 === 0) deal[2] = deal[0].rotated();
  const placement = new Placement(deal, variant);
  placement.scatter(random);
  const board = new Board(placement.slugs, variant);
  const segments = board.slugs.flatMap((slug) => slug.squares);
  const empty = variant.squares.filter((square) => !segments.includes(square));
  const log = newLog(variant, variant.shapes === 'open' ? deal : undefined);
  for (const square of shuffle(empty, random).slice(spare)) log.add(square, 'miss');
  for (const square of shuffle(segments, random).slice(1 + random.below(3))) {
    const isLie = random.fraction() < 1 / liesEvery;
    try {
      log.add(square, isLie ? random.pick(['hit', 'kill']) : board.answer(square, log));
    } catch (error) {
      if (!(error instanceof ImpossibleHistoryError)) throw error;
    }
  }
  return log;
}

test.each([
  [8, 'hidden', 7, 40],
  [8, 'open', 25, 90],
  [10, 'open', 30, 30],
  [12, 'open', 35, 15],
])('deductions on size %i with %s shapes equal brute force', (size, shapes, spare, games) => {
  let proofs = 0;
  for (let seed = 0; seed < games; seed++) {
    const log = latePosition(new Variant({ size, shapes }), spare, seed);
    const { truth, lying } = bruteForce(log);
    expect([seed, inWords(deduce(log))]).toEqual([seed, truth]);
    for (const dead of deduce(log).deadSlugs) {
      const indices = [...lying.get(keyOf(dead.squares))];
      const possible = log.shapes
        ? indices.flatMap((at) => log.shapes[at].rotations())
        : ALL_SHAPES;
      expect([seed, chainInWords(dead)]).toEqual([seed, commonTo(slugsOn(dead.squares, possible))]);
      if (log.shapes) expect(dead.index).toBe(indices.length === 1 ? indices[0] : undefined);
    }
    proofs += Number(truth.dead !== '');
  }
  expect(proofs).toBeGreaterThan(games / 2);
});

test.each(['hidden', 'open'])(
  "a liar's answers with %s shapes are called impossible exactly when brute force finds no board",
  (shapes) => {
    const findings = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const log = latePosition(new Variant({ size: 8, shapes }), 7, seed, 8);
      const { boards, truth } = bruteForce(log);
      expect([seed, isImpossible(log), inWords(deduce(log))]).toEqual([seed, boards === 0, truth]);
      findings.add(boards === 0);
    }
    expect(findings.size).toBe(2);
  },
);

test('a deduction that runs out of steps claims less, and never more', () => {
  let gaveUp = 0;
  for (let seed = 0; seed < 20; seed++) {
    const log = latePosition(
      new Variant({ size: 8, shapes: seed % 2 ? 'open' : 'hidden' }),
      25,
      seed,
    );
    const whole = deduce(log);
    for (let steps = 0; steps < 3000; steps = steps * 1.3 + 1) {
      const part = deduceWithin(log, steps);
      expect([...part.deadHits].filter((hit) => !whole.deadHits.has(hit))).toEqual([]);
      expect(part.deadShapes.filter((isDead, at) => isDead && !whole.deadShapes[at])).toEqual([]);
      expect(inWords(whole).slugs).toEqual(expect.arrayContaining(inWords(part).slugs));
      gaveUp += Number(part.deadHits.size < whole.deadHits.size);
    }
  }
  expect(gaveUp).toBeGreaterThan(0);
});

test('wherever in its search for room a deduction runs out, it proves nothing false', () => {
  const log = history(8, 'A1 B1 D1 E1 F1 C1!', { unfired: 'A2 A3 A4 A5 A6 G1 H1 H2 H3' });
  for (let steps = 0; steps < 6000; steps += 250) {
    expect(inWords(deduceWithin(log, steps)).open).toContain('F1');
  }
});

test('on every outline, a head or a link is claimed just when all the slugs that fit have it', () => {
  const slugs = ALL_SHAPES.map((shape) => Slug.near(shape, Square.parse('A1', 8)));
  const outlines = [...groupBy(slugs, ({ squares }) => keyOf(squares)).values()];
  expect(outlines).toHaveLength(541);
  for (const alike of outlines) {
    const { squares, shape } = alike[0];
    const turned = alike.filter((slug) => slug.shape.isRotationOf(shape));
    expect(chainInWords(provedChain(squares, undefined))).toEqual(commonTo(alike));
    expect(chainInWords(provedChain(squares, [shape]))).toEqual(commonTo(turned));
  }
});

test('no hit is dead before the first kill', () => {
  const shapes = ['E E E E', 'E E E S', 'E E S S'];
  expect(inWords(deduce(history(8, 'A1 B1', { shapes })))).toEqual({
    dead: '',
    open: 'A1 B1',
    deadShapes: [false, false, false],
    slugs: [],
  });
});

test('a hit that could be either slug stays open, and one fired after the kill cannot be its', () => {
  expect(inWords(deduce(history(12, 'C6 D6 F6 G6 H6 E6!')))).toMatchObject({
    dead: 'D6 F6 G6 E6',
    open: 'C6 H6',
  });
  expect(inWords(deduce(history(12, 'C6 D6 F6 G6 E6! H6')))).toMatchObject({
    dead: 'C6 D6 F6 G6 E6',
    open: 'H6',
  });
});

test('a hit is dead if a living slug on it would leave the others no room', () => {
  const hits = 'A1 B1 D1 E1 F1 C1!';
  const cramped = history(8, hits, { unfired: 'A2 A3 A4 A5 A6 G1 H1 H2 H3' });
  expect(inWords(deduce(cramped))).toMatchObject({ dead: 'A1 B1 D1 E1 C1', open: 'F1' });
});

test.each([
  ['A1 B1 C1 C2 B2!', ['E E E E', 'E E S W', 'N N E S']],
  ['B1 C1 C2 B2 A3!', ['E E E E', 'E S W SW', 'SE N SW SW']],
])('the kill %s ticks off neither of two shapes that share an outline', (shots, shapes) => {
  expect(deduce(history(8, shots, { shapes }))).toMatchObject({
    deadShapes: [false, false, false],
    partlyDead: [{ indices: [1, 2], deadCount: 1 }],
    deadSlugs: [{ index: undefined }],
  });
});

test('a kill that fits two shapes ticks off neither', () => {
  const shapes = ['E E E E', 'E E E SE', 'E S W S'];
  expect(inWords(deduce(history(8, 'A3 B3 C3 E3 E4 D3!', { shapes })))).toEqual({
    dead: 'A3 B3 C3 D3',
    open: 'E3 E4',
    deadShapes: [false, false, false],
    slugs: [],
  });
});

const slugsOf = (log) => deduce(log).deadSlugs.map(({ squares, index }) => [index, keyOf(squares)]);

test('with hidden shapes a dead slug keeps the number of its kill, however late it is proved', () => {
  const log = history(12, 'C6 D6 F6 G6 H6 E6! A1 B1 C1 D1 E1!');
  expect(slugsOf(log)).toEqual([[1, 'A1,B1,C1,D1,E1']]);
  for (const name of ['B5', 'B6', 'B7', 'C5', 'C7', 'D5', 'D7'])
    log.add(Square.parse(name, 12), 'miss');
  expect(slugsOf(log)).toEqual([
    [0, 'C6,D6,E6,F6,G6'],
    [1, 'A1,B1,C1,D1,E1'],
  ]);
});

test('with open shapes two dead slugs that are alike are claimed for neither shape', () => {
  const shapes = ['E E E E', 'E E S W', 'S S S S'];
  expect(slugsOf(history(8, 'H4 H5 H6 H7 H8! A1 B1 C1 D1 E1!', { shapes }))).toEqual([
    [undefined, 'H4,H5,H6,H7,H8'],
    [undefined, 'A1,B1,C1,D1,E1'],
  ]);
});

test('two dead slugs that could be divided in several ways are dead, but neither is proved', () => {
  const log = history(8, 'A1 B1 C1 D1 A2 B2 C2 D2 E1! E2!');
  expect(inWords(deduce(log))).toMatchObject({ open: '', slugs: [] });
});

test('a fault in the search is not taken for running out of steps', () => {
  jest.spyOn(FleetSearch.prototype, 'find').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  expect(() => isImpossible(history(8, 'A1'))).toThrow(TypeError);
});

test('misses that leave no room for the slugs are impossible', () => {
  const block = (columns, rows) => [...columns].flatMap((x) => rows.map((y) => x + y)).join(' ');
  const rest = block('GHIJ', [7, 8, 9]);
  const apart = history(12, '', { unfired: `${block('ABCD', [1, 2, 3])} A4 ${rest}` });
  const whole = history(12, '', { unfired: block('ABCDE', [1, 2, 3, 4, 5]) });
  const star = history(8, '', { unfired: `${block('ABCDE', [7, 8])} A1 C1 B2 A3 C3` });
  expect([apart, star, whole].map(isImpossible)).toEqual([true, true, false]);
});

test('a deduction follows its history as more shots are added', () => {
  const log = history(8, 'A1 B1 C1 D1 E1!');
  expect(inWords(deduce(log))).toMatchObject({ dead: 'A1 B1 C1 D1 E1', open: '' });
  log.add(Square.parse('H8', 8), 'hit');
  expect(inWords(deduce(log))).toMatchObject({ dead: 'A1 B1 C1 D1 E1', open: 'H8' });
});
