import type { MatchRecord } from '../../core/battleslugs/match.js';
import { SEATS, type Pair, type Seat } from '../../core/battleslugs/seats.js';
import { HOUSE_RULES, isStandard, type Variant } from '../../core/battleslugs/variant.js';
import { inWords, plural } from '../../core/text.js';
import type { Theme } from '../../terminal/theme.js';
import { describeSetup, explainGame, named, scoreLine } from '../board/shot-words.js';
import type { Listing } from '../records/mode-records.js';
import { performanceAsJson, shotsAsJson } from '../review/review-words.js';
import type { Review } from '../review/review.js';
import type { Game } from './game.js';
import { isComputer, type Outcome, type Role } from './views.js';

// A match in sentences and in JSON. Scripts read the winner's line and the JSON fields.

/** Such as "against hard". It is empty unless the computer is playing. */
export function describeLevel(roles: Pair<Role>): string {
  const level = roles.find(isComputer);
  return level ? `against ${level}` : '';
}

export function describeVariant(variant: Variant): string {
  return describeSetup(variant) + (variant.rules === 'classic' ? '' : `, ${variant.rules} rules`);
}

export function describeTurn(match: MatchRecord, name = match.names[match.turn]): string {
  const {
    shotsLeft,
    variant: { rules },
  } = match;
  const left = rules === 'classic' ? '' : `, ${plural(shotsLeft, 'shot')} left`;
  const bonus = HOUSE_RULES[rules].earnsAnother(true) ? ', and another if it hits' : '';
  return `${name} to fire${left}${bonus}.`;
}

/** The rules, for the top of a help page. */
export function explainMatch(theme: Theme, variant: Variant, legend?: readonly string[]): string[] {
  const { size, slugCount, segmentCount, rules } = variant;
  const hiding = `Each player hides ${inWords(slugCount)} slugs on a board of ${size}×${size}.`;
  const firing = `Take turns to fire salt: ${HOUSE_RULES[rules].summary}.`;
  const winning = `Salt all ${segmentCount} of their squares to win.`;
  return explainGame(theme, variant, `${hiding} ${firing} ${winning}`, legend);
}

/** Only the name is shortened to fit a `width`. */
export function winnerLine({ match, winner }: Outcome, width = Infinity): string {
  return winner === undefined ? 'Nobody wins.' : named(match.names[winner], ' wins!', width);
}

/** Says who resigned, and who gets the win in the records if that is not the winner. */
export function describeRemarks({ match, winner, resigned, credited }: Outcome): string[] {
  const { names } = match;
  const countsFor = credited === undefined ? 'nobody' : names[credited];
  return [
    ...resigned.map((seat) => `${names[seat]} resigned.`),
    ...(credited === winner ? [] : [`The game counts for ${countsFor}.`]),
  ];
}

/** The winner, the scores, a network game's verdict or else the tips taken, and any remarks. */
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
  const { match, roles } = game;
  const tips = game.tips.taken;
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
