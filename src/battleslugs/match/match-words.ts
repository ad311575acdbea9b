import type { MatchRecord } from '../../core/battleslugs/match.js';
import { SEATS, type Seat } from '../../core/battleslugs/seats.js';
import { HOUSE_RULES, isStandard, type Variant } from '../../core/battleslugs/variant.js';
import { inWords, plural } from '../../core/text.js';
import type { Theme } from '../../terminal/theme.js';
import { describeSetup, explainGame, scoreLine } from '../board/shot-words.js';
import type { Listing } from '../records/mode-records.js';
import { performanceAsJson, shotsAsJson } from '../review/review-words.js';
import type { Review } from '../review/review.js';
import type { Game } from './game.js';
import { isComputer, type Outcome } from './views.js';

// A match in sentences and in JSON. Scripts read the winner's line and the JSON fields.

/** A computer's name is followed by its level. */
export function labelOf({ match, roles }: Pick<Outcome, 'match' | 'roles'>, seat: Seat): string {
  return match.names[seat] + (isComputer(roles[seat]) ? ` (${roles[seat]})` : '');
}

export function describeVariant(variant: Variant): string {
  return describeSetup(variant) + (variant.rules === 'classic' ? '' : `, ${variant.rules} rules`);
}

export function describeTurn({ names, turn, variant: { rules }, shotsLeft }: MatchRecord): string {
  const left = rules === 'classic' ? '' : `, ${plural(shotsLeft, 'shot')} left`;
  const bonus = HOUSE_RULES[rules].earnsAnother(true) ? ', and another if it hits' : '';
  return `${names[turn]} to fire${left}${bonus}.`;
}

export function explainMatch(theme: Theme, variant: Variant): string[] {
  const { size, slugCount, segmentCount, rules } = variant;
  const hiding = `Each player hides ${inWords(slugCount)} slugs on a board of ${size}×${size}.`;
  const firing = `Take turns to fire salt: ${HOUSE_RULES[rules].summary}.`;
  const winning = `Salt all ${segmentCount} of their squares to win.`;
  return explainGame(theme, variant, `${hiding} ${firing} ${winning}`);
}

export function winnerLine({ match, winner }: Outcome): string {
  return winner === undefined ? 'Nobody wins.' : `${match.names[winner]} wins!`;
}

/** Anything unusual in how a match ended. */
export function describeRemarks({ match, winner, resigned, credited }: Outcome): string[] {
  const { names } = match;
  const countsFor = credited === undefined ? 'nobody' : names[credited];
  return [
    ...resigned.map((seat) => `${names[seat]} resigned.`),
    ...(credited === winner ? [] : [`The game counts for ${countsFor}.`]),
  ];
}

/** The winner, the scores, the audit's verdict or the tips, and then anything unusual. */
export function describeMatchResult(outcome: Outcome): string[] {
  const { match, tips, verdict } = outcome;
  const tipsTaken = SEATS.map((seat) => `${match.names[seat]} ${tips[seat]}`).join(', ');
  return [
    winnerLine(outcome),
    ...SEATS.map((seat) => scoreLine(match.names[seat], match.shotsBy(seat))),
    verdict?.text ?? `Tips taken: ${tipsTaken}.`,
    ...describeRemarks(outcome),
  ];
}

function nameOf({ names }: MatchRecord, seat: Seat | undefined): string | null {
  return seat === undefined ? null : names[seat];
}

/** Who resigned, as the JSON gives it: a name, or "Ann and Bob" if both did. */
function resignedNames({ match, resigned }: Outcome): string | null {
  return resigned.map((seat) => match.names[seat]).join(' and ') || null;
}

export function matchListing(game: Game): Listing {
  const { match, roles, tips } = game;
  const { rules, size, shapes } = match.variant;
  const outcome = game.isOver ? game.outcome() : undefined;
  const players = SEATS.map((seat) => {
    const { count, hits } = match.shotsBy(seat);
    return { name: match.names[seat], role: roles[seat], shots: count, hits, tips: tips[seat] };
  });
  const choices = [
    ...(rules === 'classic' ? [] : [rules]),
    ...(isStandard(match.variant) ? [] : [describeSetup(match.variant)]),
  ];
  const names = players.map(({ name, role }) => (role === 'person' ? name : `${name} (${role})`));
  const title = [names.join(' v '), ...choices].join(', ');
  const json = {
    rules,
    size,
    shapes,
    players,
    placing: game.isPlacing,
    winner: nameOf(match, outcome?.winner),
    credited: nameOf(match, outcome?.credited),
    resigned: outcome ? resignedNames(outcome) : null,
    hunt: null,
    verdict: outcome?.verdict?.kind ?? null,
    networkId: game.sharedId ?? null,
  };
  const progress = game.isPlacing ? 'placing' : `${plural(match.moves.length, 'shot')} in`;
  const won = `${json.winner!} won${json.resigned ? ' by resignation' : ''}`;
  const ending = (json.winner ? won : 'both resigned') + (json.verdict ? `, ${json.verdict}` : '');
  const state = outcome ? ending : progress;
  const briefTitle = [
    players.map(({ name, role }) => (isComputer(role) ? role : name)).join(' v '),
    ...choices,
  ].join(', ');
  const briefState = json.resigned && json.winner ? `${json.resigned} resigned` : state;
  return { title, state, brief: [briefTitle.replace(', open shapes', ' open'), briefState], json };
}

export function matchReplayJson(game: Game, review: Review): object {
  const outcome = game.outcome();
  const { match, roles, tips, winner, slugs, verdict } = outcome;
  const { rules, size, shapes } = match.variant;
  const players = SEATS.map((seat) => ({
    name: match.names[seat],
    role: roles[seat],
    slugs: slugs[seat].map(({ squares }) => squares.map(String)),
    tips: tips[seat],
    ...performanceAsJson(review, seat),
  }));
  return {
    rules,
    size,
    shapes,
    winner: nameOf(match, winner),
    resigned: resignedNames(outcome),
    hunt: null,
    verdict: verdict?.kind ?? null,
    players,
    shots: shotsAsJson(review),
  };
}
