import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import { type Seat } from '../../core/battleslugs/seats.js';
import type { ShotHistory, ShotResult } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import { HOUSE_RULES, type Variant } from '../../core/battleslugs/variant.js';
import { plural } from '../../core/text.js';
import type { Tip } from '../computer/tip.js';
import type { Outcome } from '../play/views.js';

// Scripts read the first three of these, so their wording is fixed, plurals included.

export const RESULT_WORDS: Readonly<Record<ShotResult, string>> = {
  miss: 'miss',
  hit: 'hit',
  kill: 'hit, slug killed',
};

export function describeMove({ names }: MatchRecord, { seat, square, result }: Move): string {
  return `${names[seat]} fires at ${square.name}: ${RESULT_WORDS[result]}.`;
}

export function describeTally({ count, hits, hitPercentage }: ShotHistory): string {
  return `${count} shots, ${hits} hits, ${hitPercentage.toFixed(1)}%`;
}

export function describeScore(match: MatchRecord, seat: Seat): string {
  return `${match.names[seat]}: ${describeTally(match.shotsBy(seat))}`;
}

export function describeWinner({ match, winner }: Outcome): string {
  return winner === undefined ? 'Nobody wins.' : `${match.names[winner]} wins!`;
}

/** Such as "2 over par". */
export function describeAgainstPar(overPar: number): string {
  if (overPar === 0) return 'level with par';
  return `${Math.abs(overPar)} ${overPar < 0 ? 'under' : 'over'} par`;
}

function describeHuntEnd({ match, winner }: Outcome, par: number | undefined): string {
  if (winner !== 0) return `${match.names[0]} gave up.`;
  const score = par === undefined ? '' : `, ${describeAgainstPar(match.shotsBy(0).count - par)}`;
  return `${match.names[0]} cleared the board${score}!`;
}

/** Anything unusual in how a match ended. */
export function describeRemarks({ match, hunt, winner, resigned, credited }: Outcome): string[] {
  const { names } = match;
  const countsFor = credited === undefined ? 'nobody' : names[credited];
  return [
    ...(hunt ? [] : resigned.map((seat) => `${names[seat]} resigned.`)),
    ...(credited === winner ? [] : [`The game counts for ${countsFor}.`]),
  ];
}

/** A headline, the scores, a hunt's par, a remark, and then anything unusual. */
export function describeResult(outcome: Outcome): string[] {
  const { match, tips, hunt } = outcome;
  const { names, seats } = match;
  const scores = seats.map((seat) => describeScore(match, seat));
  const tipsTaken = `Tips taken: ${seats.map((seat) => `${names[seat]} ${tips[seat]}`).join(', ')}.`;
  if (hunt) {
    const par = hunt.par === undefined ? [] : [`Par: ${hunt.par}`];
    const remark = hunt.date === undefined ? tipsTaken : `The daily hunt of ${hunt.date}.`;
    return [describeHuntEnd(outcome, hunt.par), ...scores, ...par, remark];
  }
  const remark = outcome.verdict?.text ?? tipsTaken;
  return [describeWinner(outcome), ...scores, remark, ...describeRemarks(outcome)];
}

/** Such as "8×8, open shapes". Hidden shapes go without saying. */
export function describeSetup({ size, shapes }: Pick<Variant, 'size' | 'shapes'>): string {
  return `${size}×${size}${shapes === 'open' ? ', open shapes' : ''}`;
}

export function describeStreak(days: number): string {
  return `Streak: ${plural(days, 'day')}`;
}

export function describeTip(tip: Tip): string {
  return `Tip: the best square is ${tip.best.name}, with a ${tip.percentAt(tip.best)} chance of a hit.`;
}

export function describeTurn({ names, turn, variant: { rules }, shotsLeft }: MatchRecord): string {
  const left = rules === 'classic' ? '' : `, ${plural(shotsLeft, 'shot')} left`;
  const bonus = HOUSE_RULES[rules].earnsAnother(true) ? ', and another if it hits' : '';
  return `${names[turn]} to fire${left}${bonus}.`;
}

/** Such as "3 of 5 alive" or "dead". */
export function describeHealth({ squares }: Slug, incoming: ShotHistory): string {
  const alive = squares.filter((square) => !incoming.resultAt(square)).length;
  return alive === 0 ? 'dead' : `${alive} of ${squares.length} alive`;
}
