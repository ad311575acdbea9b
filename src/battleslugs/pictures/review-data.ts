import { type Seat } from '../../core/battleslugs/seats.js';
import type { Review } from '../play/review.js';
import { resignedNames } from '../play/views.js';

/** A total of whole points, without the dust of binary fractions. */
function rounded(value: number): number {
  return Number(value.toFixed(2));
}

/** A complete review, as `replay --json` prints it. */
export function reviewAsData(review: Review): object {
  const { match, roles, tips, winner, slugs, verdict, hunt } = review.outcome;
  const cellsOf = (seat: Seat): string[][] => slugs[seat].map((slug) => slug.squares.map(String));
  const nameOf = (seat: Seat | undefined): string | null =>
    seat !== undefined && match.seats.includes(seat) ? match.names[seat] : null;
  const players = match.seats.map((seat) => {
    const { count, hits, hitPercentage } = match.shotsBy(seat);
    const { accuracy, expectedHits, luck, worst } = review.performanceOf(seat);
    return {
      name: match.names[seat],
      role: roles[seat],
      slugs: cellsOf(seat),
      shots: count,
      hits,
      hitPercentage,
      tips: tips[seat],
      accuracy: rounded(accuracy),
      expectedHits: rounded(expectedHits),
      luck: rounded(luck),
      worstShots: worst.map((shot) => shot.number),
    };
  });
  const shots = review.moves.map(({ seat, square, result }, at) => {
    const assessment = review.assessmentOf(at + 1);
    return {
      number: at + 1,
      player: match.names[seat],
      cell: square.name,
      result,
      chance: assessment?.chance ?? null,
      best: assessment ? { cell: assessment.best.name, chance: assessment.bestChance } : null,
      reason: assessment?.reason ?? null,
    };
  });
  return {
    rules: match.variant.rules,
    size: match.variant.size,
    shapes: match.variant.shapes,
    winner: nameOf(winner),
    resigned: resignedNames(review.outcome),
    hunt: hunt ? { date: hunt.date ?? null, par: hunt.par ?? null, slugs: cellsOf(1) } : null,
    verdict: verdict?.kind ?? null,
    players,
    shots,
  };
}
