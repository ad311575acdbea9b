/**
 * Unless a case says otherwise, the board is 12×12, the deal is five straight slugs that run east
 * (E E E E), and those that are down have their heads on A1, A2 and so on. “Walled” is an 8×8 board
 * whose row 4 is filled by two slugs, with a diagonal slug still to place.
 */
import { describe } from '@jest/globals';
import fc from 'fast-check';
import { Board, overlapOf } from '../../../src/core/battleslugs/board.js';
import { OutOfOrderError, OverlapError, SlugError } from '../../../src/core/battleslugs/errors.js';
import { Placement } from '../../../src/core/battleslugs/placement.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { BOARD_SIZES, QUICK, STANDARD, Variant } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { sq } from '../../support/boards.js';
import { after, afterRefusal, black, white } from '../../support/cases.js';
import { allShapes } from '../../support/shapes.js';

/** The slug on these squares of the 12×12 board, head first. */
const slug = (squares) => Slug.parse(squares, 12);

/** Straight slugs, from column A to E of each of these rows. */
const rows = (...numbers) => numbers.map((row) => slug([...'ABCDE'].map((x) => x + row).join(' ')));

/** A deal of `count` straight shapes, `E E E E`. */
const straight = (count) => Array(count).fill(Shape.parse('E E E E'));

/** A placement of `straight(5)`, with `count` slugs placed at A1, A2 and so on. */
function placed(count, onChange?) {
  const placement = new Placement(straight(5), STANDARD, onChange);
  for (let row = 1; row <= count; row++) placement.place(sq(`A${row}`));
  return placement;
}

/** `placed(5)`, confirmed. */
const confirmed = () => after(placed(5), (it) => it.confirm());

/** How many changes `placed(count)` reports during an action. */
function changes(count, action) {
  let heard = 0;
  action(placed(count, () => (heard += 1)));
  return heard - count;
}

/** A board of this size with these slugs laid, and only diagonals, `SE SE SE SE`, left to lay. */
function beforeDiagonals(size, ...texts) {
  const variant = new Variant({ size });
  const slugs = texts.map((text) => Slug.parse(text, size));
  const shapeAt = (_, at) => slugs[at]?.shape ?? Shape.parse('SE SE SE SE');
  const placement = new Placement(Array.from({ length: variant.slugCount }, shapeAt), variant);
  for (const one of slugs) placement.lay(one);
  return placement;
}

/** 8×8, with row 4 filled by two slugs. The last is a diagonal, which must cross that row. */
const walled = () => beforeDiagonals(8, 'A4 B4 C4 D4 E4', 'F4 G4 H4 H5 H6');

/** A scatter from the first slug of `walled()`, whose first draw completes the wall and whose others are 0. */
function scatteredIntoWall() {
  const placement = walled();
  const wall = placement.undo();
  const draws = [Slug.freeSpots(wall.shape, placement.slugs, 8).map(String).indexOf(`${wall}`)];
  return after(placement, (it) => it.scatter({ below: () => draws.shift() ?? 0 }));
}

/** The most slugs that a scatter lays, retries included, over 50 seeds. */
function mostTries(placementOf) {
  const triesWith = (_, seed) => {
    const [placement, random] = [placementOf(), new Random(seed)];
    let tries = 0;
    placement.scatter({ below: (limit) => ((tries += 1), random.below(limit)) });
    placement.confirm();
    return tries;
  };
  return Math.max(...Array.from({ length: 50 }, triesWith));
}

/** For random sizes, deals and slugs already laid: whether a scatter always gives a legal board of the dealt shapes. */
function scattersLegally(runs) {
  const sizes = fc.constantFrom(...BOARD_SIZES);
  const property = fc.property(sizes, fc.nat(), fc.nat(), (size, seed, laid) => {
    const [variant, random] = [new Variant({ size }), new Random(seed)];
    const deal = Shape.deal(variant.slugCount, random);
    const placement = new Placement(deal, variant);
    for (const shape of deal.slice(0, laid % deal.length)) {
      const spots = Slug.freeSpots(shape, placement.slugs, size);
      if (spots.length === 0) break;
      placement.lay(random.pick(spots));
    }
    placement.scatter(random);
    placement.confirm();
    const { slugs } = placement.board;
    const squares = new Set(slugs.flatMap((one) => one.squares));
    return (
      squares.size === variant.segmentCount &&
      slugs.every((one, at) => one.shape.isRotationOf(deal[at]))
    );
  });
  return !fc.check(property, { seed: 1, numRuns: runs }).failed;
}

/** Tries to place every deal of `count` slugs on a board this wide. Shapes with one outline in some rotation count as one, which leaves 141. */
function everyDeal(count, size) {
  const bitsOf = ({ squares }, half) =>
    squares.reduce((bits, { index }) => (index >> 5 === half ? bits | (1 << index) : bits), 0);
  const spotsOf = (shape, width) =>
    shape
      .rotations()
      .flatMap((turned) => Slug.freeSpots(turned, [], 8))
      .filter(({ squares }) => squares.every(({ x, y }) => x < width && y < width))
      .map((one) => [bitsOf(one, 0), bitsOf(one, 1)]);
  const keyOf = (shape) => [...new Set(spotsOf(shape, 5).map(String))].sort().join();
  const shapes = new Map(allShapes().map((shape) => [keyOf(shape), shape]));
  const kinds = [...shapes.values()].map((shape) => spotsOf(shape, size));
  const fits = (deal, at, low, high) =>
    at === count ||
    deal[at].some(
      (spot) =>
        !(spot[0] & low) && !(spot[1] & high) && fits(deal, at + 1, spot[0] | low, spot[1] | high),
    );
  const tally = { deals: 0, unplaceable: 0 };
  const extend = (deal, from) => {
    if (deal.length < count) {
      for (let at = from; at < kinds.length; at++) extend([...deal, kinds[at]], at);
    } else {
      tally.deals += 1;
      tally.unplaceable += Number(!fits(deal, 0, 0, 0));
    }
  };
  extend([], 0);
  return tally;
}

describe('new Placement', () => {
  /** Placing starts with a deal of five. */
  black.valid(
    'PL-1 five shapes',
    () => new Placement(straight(5), STANDARD),
    { current: 'E E E E', slugs: [], board: undefined },
    'B4',
  );
  /** Placing starts with a deal of four. */
  black.invalid(
    'PL-2 boundary: four shapes',
    () => new Placement(straight(4), STANDARD),
    new SlugError('A deal has 5 slugs, not 4.'),
    'B2',
  );
  /** Placing starts on the 8×8 board with a deal of five. */
  black.invalid(
    'PL-3 five shapes for a board of three',
    () => new Placement(straight(5), QUICK),
    new SlugError('A deal has 3 slugs, not 5.'),
    'B19',
  );
  /**
   * One slug is down. A caller removes an item from the lists of slugs and of shapes that it was
   * handed. How long are the placement's own?
   */
  white.valid(
    'PL-4 its lists are handed out as copies',
    () => after(placed(1), (it) => [it.slugs.pop(), it.shapes.pop()]),
    { slugs: { length: 1 }, shapes: { length: 5 } },
    'G1',
  );
});

describe('Placement.place', () => {
  /** Heads are put on A1 and then A2. Where do the slugs lie? */
  black.valid(
    'PL-5 one at a time, and touching',
    () => placed(2).slugs,
    ['A1 B1 C1 D1 E1', 'A2 B2 C2 D2 E2'],
    'B4 B14',
  );
  /** Two slugs are down, and a head is put on E2. */
  black.invalid(
    'PL-6 boundary: one shared square',
    () => placed(2).place(sq('E2')),
    new OverlapError('That would overlap slug 2 at E2.'),
    'B5',
  );
  /** Two slugs are down, and a head on E2 is refused. How many are down now? */
  black.invalid(
    'PL-7 a refusal changes nothing',
    () => afterRefusal(placed(2), (it) => it.place(sq('E2'))).slugs.length,
    2,
    'B5 G2',
  );
  /** Five slugs are down, and a head is put on A9. */
  black.invalid(
    'PL-8 boundary: a sixth slug',
    () => placed(5).place(sq('A9')),
    new OutOfOrderError('Every slug is already down.'),
    'B4',
  );
  /** One slug is down, and a head is put on A9. How many changes are reported? */
  white.valid('PL-9 one change is reported', () => changes(1, (it) => it.place(sq('A9'))), 1);
  /** One slug is down, and a head on A1 is refused. How many changes are reported? */
  white.invalid(
    'PL-10 a refusal reports none',
    () => changes(1, (one) => afterRefusal(one, (it) => it.place(sq('A1')))),
    0,
  );
});

describe('Placement.lay', () => {
  /** The first slug is laid from L5 up to L1. What are its steps now? */
  black.valid(
    'PL-11 the dealt shape, turned',
    () => after(placed(0), (it) => it.lay(slug('L5 L4 L3 L2 L1'))).shapes[0],
    'N N N N',
    'B13',
  );
  /** The second slug is laid on A5, B6, C7, D8 and E9. */
  black.invalid(
    'PL-12 another shape',
    () => placed(1).lay(slug('A5 B6 C7 D8 E9')),
    new SlugError('Slug 2 is not the shape that was dealt.'),
    'B13',
  );
  /**
   * The second slug is laid on A1, B2, C3, D4 and E5, which is the wrong shape and overlaps the
   * first.
   */
  white.invalid(
    'PL-13 wrong in both ways: the shape is checked first',
    () => placed(1).lay(slug('A1 B2 C3 D4 E5')),
    new SlugError('Slug 2 is not the shape that was dealt.'),
  );
});

describe('Placement.rotate', () => {
  /** Three slugs are down, and the player rotates. What are the steps of all five? */
  black.valid(
    'PL-14 only the next slug turns',
    () => after(placed(3), (it) => it.rotate()).shapes,
    ['E E E E', 'E E E E', 'E E E E', 'S S S S', 'E E E E'],
    'B13',
  );
  /** The first slug is rotated. How many changes are reported? */
  white.valid('PL-15 one change is reported', () => changes(0, (it) => it.rotate()), 1);
  /** Five slugs are down, and the player rotates. */
  white.invalid(
    'PL-16 no slug is left to turn',
    () => placed(5).rotate(),
    new OutOfOrderError('Every slug is already down.'),
  );
});

describe('Placement.undo', () => {
  /** Two slugs are down, and the player undoes. Which is taken back? */
  black.valid('PL-17 the last slug is returned', () => placed(2).undo(), 'A2 B2 C2 D2 E2', 'B13');
  /** Five slugs are down, and the player undoes. */
  black.valid(
    'PL-18 it is the next to place again',
    () => after(placed(5), (it) => it.undo()),
    { current: 'E E E E', slugs: { length: 4 } },
    'B13',
  );
  /** No slug is down, and the player undoes. */
  black.invalid(
    'PL-19 boundary: none is down',
    () => placed(0).undo(),
    new OutOfOrderError('There is no slug to take back.'),
    'B13',
  );
  /** The board is confirmed, and the player undoes. */
  black.invalid(
    'PL-20 the board is confirmed',
    () => confirmed().undo(),
    new OutOfOrderError('The board is already confirmed.'),
    'B13',
  );
  /** One slug is down, and the player undoes. How many changes are reported? */
  white.valid('PL-21 one change is reported', () => changes(1, (it) => it.undo()), 1);
});

describe('Placement.confirm', () => {
  /** Five slugs are down, and the player confirms. Where are the heads on the board? */
  black.valid(
    'PL-22 boundary: five are down',
    () => confirmed().board.slugs.map((it) => it.head),
    ['A1', 'A2', 'A3', 'A4', 'A5'],
    'B4',
  );
  /** Four slugs are down, and the player confirms. */
  black.invalid(
    'PL-23 boundary: four are down',
    () => placed(4).confirm(),
    new OutOfOrderError('Not yet: 1 slug to place.'),
    'B4',
  );
  /** The board is confirmed twice. */
  white.invalid(
    'PL-24 the guard against a second time',
    () => confirmed().confirm(),
    new OutOfOrderError('The board is already confirmed.'),
  );
  /** Five slugs are down, and the player confirms. How many changes are reported? */
  white.valid('PL-25 one change is reported', () => changes(5, (it) => it.confirm()), 1);
});

describe('Placement.isBlocked', () => {
  /** Four slugs are down. Is the fifth left without room? */
  black.valid('PL-26 there is room', () => placed(4).isBlocked, false);
  /** The board is walled. Is the last slug left without room? */
  black.valid('PL-27 there is none', () => walled().isBlocked, true);
  /**
   * On the 8×8 board, slugs lie on A4 to E4 and on F4 G4 G3 G2 G1. Is a diagonal slug left without
   * room?
   */
  black.valid(
    'PL-28 boundary: room only after a rotation',
    () => beforeDiagonals(8, 'A4 B4 C4 D4 E4', 'F4 G4 G3 G2 G1').isBlocked,
    false,
  );
  /** Five slugs are down. Is any left without room? */
  white.valid('PL-29 no shape is left to place', () => placed(5).isBlocked, false);
});

describe('Placement.scatter', () => {
  /** Two slugs are down, and the rest are scattered with seed 1. Where are the heads? */
  black.valid(
    'PL-30 placed slugs stay where they are',
    () => after(placed(2), (it) => it.scatter(new Random(1))).slugs.map((it) => it.head),
    ['A1', 'A2', 'C4', 'L7', 'H12'],
  );
  /**
   * 150 random sizes, deals and part-laid boards are scattered. Is each a legal board of the dealt
   * shapes?
   */
  black.valid('PL-31 any size, deal and start', () => scattersLegally(150), true, 'B19');
  /** Every deal of three outlines is tried on the 8×8 board, with rotations counted as one. */
  black.valid(
    'PL-32 8×8: any three shapes fit',
    () => everyDeal(3, 8),
    { deals: 477_191, unplaceable: 0 },
    'B19',
  );
  /** Every outline is tried on a 5×5 board, with rotations counted as one. */
  black.valid(
    'PL-33 10×10: any shape fits in a quarter',
    () => everyDeal(1, 5),
    { deals: 141, unplaceable: 0 },
    'B19',
  );
  /** Every deal of two outlines is tried on a 6×6 board, with rotations counted as one. */
  black.valid(
    'PL-34 12×12: any two fit in a quarter',
    () => everyDeal(2, 6),
    { deals: 10_011, unplaceable: 0 },
    'B19',
  );
  /** The walled board is scattered with seed 1. Where are the heads? */
  black.valid(
    'PL-35 no room: only the latest slug is laid afresh',
    () => after(walled(), (it) => it.scatter(new Random(1))).slugs.map((it) => it.head),
    ['A4', 'B3', 'D6'],
    'B19',
  );
  /** Five slugs are down, and the player scatters. */
  black.invalid(
    'PL-36 all are down',
    () => placed(5).scatter(new Random(1)),
    new OutOfOrderError('Every slug is already down.'),
  );
  /**
   * One slug lies on A4 to E4 of the 8×8 board. The scatter's first draw completes the wall, and
   * its others take the first free place. Where are the heads?
   */
  white.valid(
    'PL-37 its own choice leaves no room, and is taken back',
    () => scatteredIntoWall().slugs.map((it) => it.head),
    ['A4', 'A1', 'D1'],
  );
  /** The walled board is scattered with 50 seeds. What is the most slugs laid, retries included? */
  white.valid('PL-38 8×8, walled: few tries', () => mostTries(walled), 3);
  /**
   * On the 8×8 board, a slug lies on D6 up to D2, and two diagonals are scattered with 50 seeds.
   * What is the most slugs laid, retries included?
   */
  white.valid(
    'PL-39 8×8, five places left for two',
    () => mostTries(() => beforeDiagonals(8, 'D6 D5 D4 D3 D2')),
    2,
  );
  /**
   * On the 10×10 board, three slugs crowd the middle, and a diagonal is scattered with 50 seeds.
   * What is the most slugs laid, retries included?
   */
  white.valid(
    'PL-40 10×10, three places left for one',
    () =>
      mostTries(() => beforeDiagonals(10, 'E2 F3 G3 H3 I4', 'G5 F5 E5 D5 C5', 'H8 G8 F8 E8 D8')),
    1,
  );
  /** All five slugs are scattered. How many changes are reported? */
  white.valid(
    'PL-41 one change is reported',
    () => changes(0, (it) => it.scatter(new Random(1))),
    1,
  );
});

describe('overlapOf', () => {
  /** Two slugs are down. What does one on F1 to F5 overlap? */
  black.valid(
    'PL-42 clear of all',
    () => overlapOf(slug('F1 F2 F3 F4 F5'), rows(1, 2)),
    undefined,
    'B14',
  );
  /** Three slugs are down. What does one on E6 up to E2 overlap? */
  white.invalid(
    'PL-43 the first slug that it overlaps is named',
    () => overlapOf(slug('E6 E5 E4 E3 E2'), rows(1, 2, 3)).message,
    'That would overlap slug 2 at E2.',
  );
});

describe('new Board', () => {
  /** A board is made of five slugs. How many does it hold? */
  black.valid(
    'PL-44 boundary: five slugs',
    () => new Board(rows(1, 2, 3, 4, 5), STANDARD).slugs.length,
    5,
    'B2',
  );
  /** A board is made of four slugs. */
  black.invalid(
    'PL-45 boundary: four slugs',
    () => new Board(rows(1, 2, 3, 4), STANDARD),
    new SlugError('A board has 5 slugs, not 4.'),
    'B2',
  );
  /** A board is made of six slugs. */
  black.invalid(
    'PL-46 boundary: six slugs',
    () => new Board(rows(1, 2, 3, 4, 5, 6), STANDARD),
    new SlugError('A board has 5 slugs, not 6.'),
    'B2',
  );
  /** A board is made of slugs in rows 1, 2, 3, 4 and 1 again. */
  white.invalid(
    "PL-47 the loop's last pass: the last slug overlaps the first",
    () => new Board(rows(1, 2, 3, 4, 1), STANDARD),
    new OverlapError('That would overlap slug 1 at A1.'),
  );
  /** A board is confirmed. Is its list of slugs frozen? */
  white.valid(
    'PL-48 its slugs cannot be changed',
    () => Object.isFrozen(confirmed().board.slugs),
    true,
    'G1',
  );
});
