import { type Seat } from '../../core/battleslugs/seats.js';
import { plural } from '../../core/text.js';
import { fit } from '../../terminal/layout.js';
import type { Assessment, Review } from '../play/review.js';
import { describeMove } from './phrases.js';

const HEIGHTS = '▁▂▃▄▅▆▇█';
const NAME_WIDTH = 10;
const PLAIN_CHART_WIDTH = 60;

export function describeChoice({ square, odds, loss, reason }: Assessment): string {
  const best = `best was ${odds.best.name} at ${odds.percentAt(odds.best)}`;
  const taken = `Chance ${odds.percentAt(square)}`;
  if (reason === 'impossible') return `No slug could lie there; ${best}.`;
  if (reason === 'passedCertainHit') return `${taken}; ${odds.best.name} was a certain hit.`;
  if (loss > 0) return `${taken}; ${best}.`;
  return `${taken}; none was ${odds.chanceAt(square) < odds.bestChance ? 'clearly ' : ''}better.`;
}

export function describePerformance(review: Review, seat: Seat): string {
  if (!review.moves.some((move) => move.seat === seat)) return 'no shots';
  const { accuracy, luck } = review.performanceOf(seat);
  // The errors of a whole game's chances add up to a tenth of a hit or two.
  const hits = Math.round(luck);
  const signed = `${hits < 0 ? '-' : '+'}${plural(Math.abs(hits), 'hit')}`;
  return `accuracy ${Math.round(accuracy * 100)}%, luck ${signed}`;
}

/** One player's hits over the game, as a line of rising bars. */
export function drawRace(review: Review, seat: Seat, width: number): string {
  const hits = review.raceOf(seat);
  return Array.from({ length: width }, (_column, x) => {
    const soFar = hits[Math.ceil(((x + 1) * hits.length) / width) - 1] ?? 0;
    return HEIGHTS.charAt(
      Math.floor((soFar / review.outcome.match.variant.segmentCount) * (HEIGHTS.length - 1)),
    );
  }).join('');
}

export function describeReviewedShot(review: Review, number: number): string {
  const move = describeMove(review.outcome.match, review.moves[number - 1]!);
  const assessment = review.assessmentOf(number);
  return `${number}. ${move}${assessment ? ` ${describeChoice(assessment)}` : ''}`;
}

function describePlayer(review: Review, seat: Seat): string[] {
  const { luck, expectedHits, worst } = review.performanceOf(seat);
  const performance = `${review.outcome.match.names[seat]}: ${describePerformance(review, seat)}`;
  // Taken from the luck as printed, so that the two add up to the hits.
  const expected = Math.round(expectedHits + luck) - Math.round(luck);
  const verdict = worst.length > 0 ? 'Worst shots:' : 'No poor shots.';
  return [
    '',
    `${performance} (${expected} expected). ${verdict}`,
    ...worst.map(({ number }) => `  ${describeReviewedShot(review, number)}`),
  ];
}

export function describeReview(review: Review): string[] {
  const { match } = review.outcome;
  const { names, variant } = match;
  const seats = match.seats.filter((seat) => review.moves.some((move) => move.seat === seat));
  if (seats.length === 0) return ['', 'No shot was fired.'];
  const players = seats.flatMap((seat) => describePlayer(review, seat));
  if (match.seats.length === 1) return players;
  return [
    ...players,
    '',
    `The race to ${variant.segmentCount} hits:`,
    ...seats.map(
      (seat) => `${fit(names[seat], NAME_WIDTH)} ${drawRace(review, seat, PLAIN_CHART_WIDTH)}`,
    ),
  ];
}
