import { expect, jest, test } from '@jest/globals';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { Game } from '../../../src/battleslugs/match/game.js';
import { Tip } from '../../../src/battleslugs/computer/tip.js';
import { reviewAsData } from '../../../src/battleslugs/pictures/review-data.js';
import { describeReview } from '../../../src/battleslugs/pictures/review-text.js';
import {
  describeChoice,
  describePerformance,
} from '../../../src/battleslugs/review/review-words.js';
import { Review } from '../../../src/battleslugs/review/review.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { QUICK } from '../../../src/core/battleslugs/variant.js';

const STRAIGHT = ['A1 B1 C1 D1 E1', 'H2 H3 H4 H5 H6', 'A8 B8 C8 D8 E8'];

function lay(game, seat) {
  const slugs = STRAIGHT.map((text) => Slug.parse(text, 8));
  const shapes = slugs.map(({ shape }) => shape);
  const placement = game.deal(seat, shapes);
  for (const slug of slugs) placement.lay(slug);
  placement.confirm();
}

function fire(game, square) {
  game.record(square, game.boardOf(1).answer(square, game.match.shotsBy(0)));
}

function reviewOf(game) {
  if (!game.match.isOver) game.resign(0);
  const review = new Review(game);
  while (!review.isComplete) review.analyseNext();
  return review;
}

/** A hunt for three straight slugs with open shapes, resigned after these shots. */
function hunted(cells) {
  const game = new HuntGame({ name: 'Ann', variant: QUICK, seed: 1 });
  lay(game, 1);
  for (const cell of cells.match(/\S+/g) ?? []) fire(game, Square.parse(cell, 8));
  return game;
}

const said = (review, number) => describeChoice(review.assessmentOf(number));
const worstAfter = (review, number) =>
  review.performanceOf(0).worst.filter((shot) => shot.number > number);

test("a hunter who follows the true odds makes no mistake, whatever the review's seed", () => {
  for (const seed of [1, 2]) {
    const game = HuntGame.laid({ name: 'Ann', variant: QUICK, seed });
    while (!game.match.isOver)
      fire(game, new Tip(game.match.shotsBy(0), seed, { by: 'chance' }).best);
    const review = reviewOf(game);
    expect(review.performanceOf(0).accuracy).toBe(1);
    expect(describeReview(review).join()).toContain('No poor shots.');
  }
});

test('a blind first shot near the best is no mistake, and one in a corner is', () => {
  const { odds } = reviewOf(hunted('D4')).assessmentOf(1);
  const [best, nearly] = [odds.best, Square.parse('D4', 8)];
  expect(said(reviewOf(hunted(best.name)), 1)).toMatch(/^Chance \d+%; none was better\.$/);
  const chanceAt = odds.chanceAt.bind(odds);
  const game = hunted('A1');
  expect(said(reviewOf(game), 1)).toMatch(/^Chance \d+%; best was \w+ at \d+%\.$/);
  jest.spyOn(game, 'oddsFacing').mockReturnValue(odds);
  jest
    .spyOn(odds, 'chanceAt')
    .mockImplementation((square) => chanceAt(nearly) - (square === best ? 0 : odds.margin * 0.9));
  expect(said(reviewOf(game), 1)).toMatch(/none was clearly better\.$/);
  expect(reviewOf(game).performanceOf(0)).toMatchObject({ accuracy: 1, worst: [] });
});

test('a poor shot is given its plain reason', () => {
  const review = reviewOf(hunted('A1 A2 B2 F5'));
  expect(said(review, 4)).toMatch(/^Chance \d+%; B1 was a certain hit\.$/);
  const walledIn = reviewOf(hunted('G8 G7 H7 H8'));
  expect(said(walledIn, 4)).toMatch(/^No slug could lie there; best was \w+ at \d+%\.$/);
  expect(reviewAsData(walledIn).shots[3]).toMatchObject({ chance: 0, reason: 'impossible' });
});

test('passing over one certain hit again and again is one mistake, and a later one is another', () => {
  const dawdling = 'A1 A2 B2 F3 F4 F5 F6';
  const once = reviewOf(hunted(dawdling));
  expect([4, 5, 6, 7].map((at) => once.assessmentOf(at).reason)).toEqual(
    Array(4).fill('passedCertainHit'),
  );
  expect(worstAfter(once, 2)).toHaveLength(1);
  const twice = reviewOf(hunted(`${dawdling} B1 C1 D1 E1 A8 A7 C3 C4`));
  const certain = worstAfter(twice, 2).filter(({ reason }) => reason);
  expect(certain.map(({ best }) => best.name).sort()).toEqual(['B1', 'B8']);
});

test('luck is printed in whole hits, which add up with those expected', () => {
  const review = reviewOf(hunted('A1 B1 C1 D1 E1'));
  const [, luck, expected] = /luck \+(\d) hits? \((\d) expected\)/.exec(
    describeReview(review).join(),
  );
  expect(Number(luck) + Number(expected)).toBe(5);
  expect(Number(luck)).toBe(Math.round(review.performanceOf(0).luck));
  expect(describePerformance(reviewOf(hunted('D4 E5 D5 E4')), 0)).toMatch(/luck -1 hit$/);
});

test('a game with no shots has nothing to review', () => {
  const review = reviewOf(hunted(''));
  expect(describeReview(review)).toEqual(['', 'No shot was fired.']);
  expect(describePerformance(review, 0)).toBe('no shots');
  review.analyseNext();
  expect([review.progress, review.performanceOf(0).accuracy]).toEqual([1, 0]);
});

test('shots after answers that no board could give are not judged, and a bug is not hidden', () => {
  const game = new Game({
    names: ['A', 'B'],
    roles: ['person', 'person'],
    variant: QUICK,
    seed: 1,
  });
  for (const seat of [0, 1]) lay(game, seat);
  for (const cell of ['A1', 'A2', 'B2', 'B1', 'H8']) {
    game.record(Square.parse(cell, 8), cell === 'A1' ? 'hit' : 'miss');
    game.record(Square.parse(cell, 8), 'miss');
  }
  const review = reviewOf(game);
  expect(reviewAsData(review).shots[8]).toMatchObject({ cell: 'H8', chance: null, best: null });
  expect(describeReview(review).join('\n')).toMatch(/^The race to 15 hits:\nA +▁+\nB +▁+$/m);
  jest.spyOn(game, 'oddsFacing').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  expect(() => reviewOf(game)).toThrow(TypeError);
});
