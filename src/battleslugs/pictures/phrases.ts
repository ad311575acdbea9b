import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import { SEATS, type Seat } from '../../core/battleslugs/players.js';
import type { ShotHistory, ShotResult } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import { plural } from '../../core/text.js';
import type { Tip } from '../play/tip.js';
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

export function describeScore(match: MatchRecord, seat: Seat): string {
  const { count, hits, hitPercentage } = match.shotsBy(seat);
  return `${match.names[seat]}: ${count} shots, ${hits} hits, ${hitPercentage.toFixed(1)}%`;
}

export function describeWinner({ match, winner }: Outcome): string {
  return `${match.names[winner]} wins!`;
}

export function describeResult(outcome: Outcome): string[] {
  const { match, tips } = outcome;
  const tipsTaken = SEATS.map((seat) => `${match.names[seat]} ${tips[seat]}`).join(', ');
  return [
    describeWinner(outcome),
    ...SEATS.map((seat) => describeScore(match, seat)),
    outcome.verdict?.text ?? `Tips taken: ${tipsTaken}.`,
  ];
}

export function describeTip(tip: Tip): string {
  return `Tip: the best square is ${tip.best.name}, with a ${tip.percentAt(tip.best)} chance of a hit.`;
}

export function describeTurn({ names, turn, variant: { rules }, shotsLeft }: MatchRecord): string {
  const left = rules === 'classic' ? '' : `, ${plural(shotsLeft, 'shot')} left`;
  return `${names[turn]} to fire${left}${rules === 'streak' ? ', and another if it hits' : ''}.`;
}

/** Such as "3 of 5 alive" or "dead". */
export function describeHealth({ squares }: Slug, incoming: ShotHistory): string {
  const alive = squares.filter((square) => !incoming.resultAt(square)).length;
  return alive === 0 ? 'dead' : `${alive} of ${squares.length} alive`;
}
