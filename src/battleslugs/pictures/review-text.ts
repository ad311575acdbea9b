import { SEATS, type Seat } from '../../core/battleslugs/players.js';
import { percent } from '../../core/text.js';
import { fit } from '../../terminal/layout.js';
import type { Assessment, Review } from '../play/review.js';
import { describeMove } from './phrases.js';

const HEIGHTS = '▁▂▃▄▅▆▇█';
const NAME_WIDTH = 10;
const PLAIN_CHART_WIDTH = 60;

export function describeChoice({ chance, odds }: Assessment): string {
  const best = `best was ${odds.best.name} at ${percent(odds.bestChance)}`;
  return `Chance ${percent(chance)}; ${chance < odds.bestChance ? best : 'none was better'}.`;
}

export function describePerformance(review: Review, seat: Seat): string {
  const { accuracy, luck } = review.performanceOf(seat);
  return `accuracy ${percent(accuracy)}, luck ${luck < 0 ? '' : '+'}${luck.toFixed(1)} hits`;
}

/** One player's hits over the game, as a line of rising bars. */
export function drawRace(review: Review, seat: Seat, width: number): string {
  const hits = review.raceOf(seat);
  return Array.from({ length: width }, (_column, x) => {
    const soFar = hits[Math.ceil(((x + 1) * hits.length) / width) - 1]!;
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

export function describeReview(review: Review): string[] {
  const { names, variant } = review.outcome.match;
  return [
    ...SEATS.flatMap((seat) => {
      const { expectedHits, worst } = review.performanceOf(seat);
      return [
        '',
        `${names[seat]}: ${describePerformance(review, seat)} (${expectedHits.toFixed(1)} expected). Worst shots:`,
        ...worst.map(({ number }) => `  ${describeReviewedShot(review, number)}`),
      ];
    }),
    '',
    `The race to ${variant.segmentCount} hits:`,
    ...SEATS.map(
      (seat) => `${fit(names[seat], NAME_WIDTH)} ${drawRace(review, seat, PLAIN_CHART_WIDTH)}`,
    ),
  ];
}
