import type { Seat } from '../../core/battleslugs/seats.js';
import { plural } from '../../core/text.js';
import type { Dialogue } from '../../terminal/dialogue.js';
import type { Lifetime } from '../../terminal/lifetime.js';
import { shotLine } from '../board/shot-words.js';
import type { Assessment, Review } from './review.js';

// A review in sentences and in JSON.

const EVEN_ODDS = 0.5;

export const MEASURES = [
  'Accuracy is the chances taken, as a share of the best chances on offer.',
  'Luck is the hits made, less the hits that those chances should give.',
  'A shot 10 or more points below the best is a mistake, or lucky if it hit.',
];

export function describeChoice({ square, odds, loss, reason }: Assessment): string {
  const best = `best was ${odds.best.name} at ${odds.percentAt(odds.best)}`;
  const taken = `Chance ${odds.percentAt(square)}`;
  if (reason === 'impossible') return `No slug could lie there; ${best}.`;
  if (reason === 'passedCertainHit') return `${taken}; ${odds.best.name} was a certain hit.`;
  if (loss > 0) return `${taken}; ${best}.`;
  return `${taken}; none was ${odds.chanceAt(square) < odds.bestChance ? 'clearly ' : ''}better.`;
}

/** A mistake that hit is put down to luck, since nobody thinks of a hit as one of their worst shots. */
export function describeLuckyHit({ chance }: Assessment): string {
  return chance < EVEN_ODDS ? 'A lucky hit, against the odds.' : 'A little lucky.';
}

/** One player's costliest mistakes, as those that missed and those that hit all the same. */
export function splitWorst(review: Review, seat: Seat): Record<'missed' | 'lucky', Assessment[]> {
  const { worst } = review.performanceOf(seat);
  return {
    missed: worst.filter(({ result }) => result === 'miss'),
    lucky: worst.filter(({ result }) => result !== 'miss'),
  };
}

/** `accuracy` runs from 0 to 1. */
export function describeAccuracy(accuracy: number): string {
  return `accuracy ${Math.round(accuracy * 100)}%`;
}

export function describePerformance(review: Review, seat: Seat): string {
  if (!review.activeSeats.includes(seat)) return 'no shots';
  const { accuracy, luck } = review.performanceOf(seat);
  // Over a whole game the sampling error is 0.1 to 0.2 hits, so a decimal place would mean nothing.
  const hits = Math.round(luck);
  return `${describeAccuracy(accuracy)}, luck ${hits < 0 ? '-' : '+'}${plural(Math.abs(hits), 'hit')}`;
}

/** `number` counts from 1, over all players' shots. */
function describeReviewedMove({ moves, shooters }: Review, number: number): string {
  const { seat, square, result } = moves[number - 1]!;
  return shotLine(shooters[seat]!.name, square, result);
}

function describeReviewedShot(review: Review, number: number): string {
  const assessment = review.assessmentOf(number);
  const choice = assessment ? ` ${describeChoice(assessment)}` : '';
  return `${number}. ${describeReviewedMove(review, number)}${choice}`;
}

function describeShooter(review: Review, seat: Seat): string[] {
  const { luck, expectedHits } = review.performanceOf(seat);
  const performance = `${review.shooters[seat]!.name}: ${describePerformance(review, seat)}`;
  // This is the hits less the rounded luck, so that the two printed figures add up to the hits.
  const expected = Math.round(expectedHits + luck) - Math.round(luck);
  const { missed, lucky } = splitWorst(review, seat);
  const listed = (title: string, shots: readonly Assessment[]): string[] =>
    shots.length > 0
      ? [title, ...shots.map(({ number }) => `  ${describeReviewedShot(review, number)}`)]
      : [];
  const [verdict = 'No mistakes.', ...rest] = [
    ...listed('Worst shots:', missed),
    ...listed('Lucky hits:', lucky),
  ];
  return ['', `${performance} (${expected} expected). ${verdict}`, ...rest];
}

/** Says each shot as soon as it is analysed, then the game's result, then how each player did. */
export async function narrateReview(
  review: Review,
  result: readonly string[],
  dialogue: Dialogue,
  lifetime: Lifetime,
): Promise<void> {
  for (let number = 1; number <= review.moves.length; number++) {
    await lifetime.yieldToEvents();
    review.analyseNext();
    dialogue.say([describeReviewedShot(review, number)]);
  }
  const players = review.activeSeats.flatMap((seat) => describeShooter(review, seat));
  dialogue.say(['', ...result, ...(players.length > 0 ? players : ['', 'No shot was fired.'])]);
}

/** Rounds to two decimals, to remove the floating-point error from a sum of whole percentages. */
export function toWholePoints(value: number): number {
  return Number(value.toFixed(2));
}

/** One player's figures in `replay --json`. The review must be complete. */
export function performanceAsJson(review: Review, seat: Seat): object {
  const { count, hits, hitPercentage } = review.shooters[seat]!.shots;
  const { accuracy, expectedHits, luck, worst } = review.performanceOf(seat);
  return {
    shots: count,
    hits,
    hitPercentage,
    accuracy: toWholePoints(accuracy),
    expectedHits: toWholePoints(expectedHits),
    luck: toWholePoints(luck),
    worstShots: worst.map((shot) => shot.number),
  };
}

/** The `shots` of `replay --json`. The review must be complete. */
export function shotsAsJson(review: Review): object[] {
  return review.moves.map(({ seat, square, result }, at) => {
    const assessment = review.assessmentOf(at + 1);
    return {
      number: at + 1,
      player: review.shooters[seat]!.name,
      cell: square.name,
      result,
      chance: assessment?.chance ?? null,
      best: assessment ? { cell: assessment.best.name, chance: assessment.bestChance } : null,
      reason: assessment?.reason ?? null,
    };
  });
}
