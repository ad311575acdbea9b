import { expect, test } from '@jest/globals';
import { aimAt } from '../../../src/battleslugs/computer/shooters.js';
import { Tip } from '../../../src/battleslugs/computer/tip.js';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { reviewOfHunt } from '../../../src/battleslugs/hunt/hunt-replay.js';
import { reviewOfMatch } from '../../../src/battleslugs/match/match-replay.js';
import {
  describeChoice,
  describePerformance,
  shotsAsJson,
} from '../../../src/battleslugs/review/review-words.js';
import { Review } from '../../../src/battleslugs/review/review.js';
import { Board } from '../../../src/core/battleslugs/board.js';
import { Hunt } from '../../../src/core/battleslugs/hunt.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { QUICK, STANDARD } from '../../../src/core/battleslugs/variant.js';
import { newFolder } from '../../support/fake-system.js';
import { run } from '../../support/run.js';
import { finishedMatch, placedMatch, resigned, store } from '../../support/saves.js';

const STRAIGHT = ['A1 B1 C1 D1 E1', 'H2 H3 H4 H5 H6', 'A8 B8 C8 D8 E8'];

function completed(review) {
  while (!review.isComplete) review.analyseNext();
  return review;
}

const reviewOf = (hunt) => completed(reviewOfHunt(hunt));

/** A hunt for three straight slugs with open shapes, after these shots. */
function hunted(cells) {
  const board = new Board(
    STRAIGHT.map((text) => Slug.parse(text, 8)),
    QUICK,
  );
  const game = new HuntGame({ player: 'Ann', variant: QUICK, seed: 1 }, new Hunt(board, QUICK));
  for (const cell of cells.split(' ')) game.fire(Square.parse(cell, 8));
  return game;
}

/** What `replay` prints of a finished match in plain mode. */
async function narrated(game) {
  const home = newFolder();
  store(home, game);
  return (await run(['replay'], { home })).out;
}

function fire(game, square) {
  const { turn } = game.match;
  game.record(square, game.boardOf(1 - turn).answer(square, game.match.shotsBy(turn)));
  return game;
}

const said = (review, number) => describeChoice(review.assessmentOf(number));
const worstAfter = (review, number) =>
  review.performanceOf(0).worst.filter((shot) => shot.number > number);

test("a hunter who follows the true odds makes no mistake, whatever the review's seed", () => {
  for (const seed of [1, 2]) {
    const game = HuntGame.laid({ player: 'Ann', variant: QUICK, seed });
    while (!game.isOver) game.fire(new Tip(game.shots, seed, { by: 'chance' }).best);
    expect(reviewOf(game).performanceOf(0)).toMatchObject({ accuracy: 1, worst: [] });
  }
});

test('in a match hard makes no mistake, though the review draws other samples than it did', async () => {
  const game = placedMatch();
  while (!game.isOver) fire(game, aimAt('hard', game.match.shotsBy(game.match.turn), 1));
  const accuracies = (await narrated(game)).matchAll(/accuracy (\d+)%.*No mistakes\.$/gm);
  expect(Array.from(accuracies, ([, percent]) => percent >= 99)).toEqual([true, true]);
});

test('a blind first shot near the best is no mistake, and one in a corner is', () => {
  const reviewOfShot = (square) =>
    completed(reviewOfMatch(resigned(fire(placedMatch({ variant: STANDARD }), square))));
  const corner = reviewOfShot(STANDARD.squares[0]);
  expect(said(corner, 1)).toMatch(/^Chance \d+%; best was \w+ at \d+%\.$/);
  expect(corner.worstOf(0)).toEqual([1]);
  const { odds } = corner.assessmentOf(1);
  expect(said(reviewOfShot(odds.best), 1)).toMatch(/^Chance \d+%; none was better\.$/);
  const shortfall = (square) => odds.bestChance - odds.chanceAt(square);
  const nearly = reviewOfShot(
    STANDARD.squares.find((at) => shortfall(at) > 0 && shortfall(at) <= odds.margin),
  );
  expect(said(nearly, 1)).toMatch(/none was clearly better\.$/);
  expect(nearly.performanceOf(0)).toMatchObject({ accuracy: 1, worst: [] });
});

test('a poor shot is given its plain reason', () => {
  const review = reviewOf(hunted('A1 A2 B2 F5'));
  expect(said(review, 4)).toMatch(/^Chance \d+%; B1 was a certain hit\.$/);
  const walledIn = reviewOf(hunted('G8 G7 H7 H8'));
  expect(said(walledIn, 4)).toMatch(/^No slug could lie there; best was \w+ at \d+%\.$/);
  expect(shotsAsJson(walledIn)[3]).toMatchObject({ chance: 0, reason: 'impossible' });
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

test('luck is printed in whole hits, which add up with those expected', async () => {
  const game = finishedMatch();
  const [, luck, expected] = /^Ann: .*luck \+(\d+) hits? \((\d+) expected\)/m.exec(
    await narrated(game),
  );
  expect(Number(luck) + Number(expected)).toBe(15);
  expect(Number(luck)).toBe(Math.round(completed(reviewOfMatch(game)).performanceOf(0).luck));
  expect(describePerformance(reviewOf(hunted('D4 E5 D5 E4')), 0)).toMatch(/luck -1 hit$/);
});

test("a match's plain replay has a chart of each player's hits over time", async () => {
  expect(await narrated(finishedMatch())).toMatch(
    /^The race to 15 hits:\nAnn +▁+▂+▃+▄+▅+▆+▇+█+\nComputer +▁{60}$/m,
  );
});

test('a game with no shots has nothing to review', async () => {
  const game = resigned(placedMatch());
  expect(await narrated(game)).toMatch(/Ann resigned\.\n\nNo shot was fired\.\n$/);
  const review = reviewOfMatch(game);
  expect(describePerformance(review, 0)).toBe('no shots');
  review.analyseNext();
  expect([review.progress, review.performanceOf(0).accuracy]).toEqual([1, 0]);
});

test('shots after answers that no board could give are not judged', () => {
  const game = placedMatch();
  for (const cell of ['A1', 'A2', 'B2', 'B1', 'H8']) {
    game.record(Square.parse(cell, 8), cell === 'A1' ? 'hit' : 'miss');
    game.record(Square.parse(cell, 8), 'miss');
  }
  const review = completed(reviewOfMatch(resigned(game)));
  expect(shotsAsJson(review)[8]).toMatchObject({ cell: 'H8', chance: null, best: null });
});

test("any other fault in a mode's odds is not taken for impossible answers", () => {
  const { shooters, moves } = reviewOfHunt(hunted('A1'));
  const oddsAfter = () => {
    throw new TypeError('a bug');
  };
  expect(() => new Review([{ ...shooters[0], oddsAfter }], moves).analyseNext()).toThrow(TypeError);
});

test.each([
  [0.38, 0, false],
  [0.301, 0, false],
  [0.3, 0, true],
  [0.25, 0.03, false],
  [0.24, 0.03, true],
])(
  'taking %d over 0.4, with an error of %d on each, is a mistake: %s',
  (taken, error, isMistake) => {
    const { shooters, moves } = reviewOfHunt(hunted('A1'));
    const best = Square.parse('D4', 8);
    const chanceAt = (square) => (square === best ? 0.4 : taken);
    const odds = {
      best,
      bestChance: 0.4,
      chanceAt,
      error,
      margin: error + 0.01,
      isCertain: () => false,
    };
    const review = completed(new Review([{ ...shooters[0], oddsAfter: () => odds }], moves));
    expect([review.assessmentOf(1).isMistake, review.worstOf(0)]).toEqual([
      isMistake,
      isMistake ? [1] : [],
    ]);
  },
);
