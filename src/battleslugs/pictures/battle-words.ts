import type { MatchRecord } from '../../core/battleslugs/match.js';
import { opponentOf, type Seat } from '../../core/battleslugs/seats.js';
import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { inWords, plural } from '../../core/text.js';
import { deduce } from '../computer/deduction.js';
import type { Tip } from '../computer/tip.js';
import type { HuntFacts, SeatView } from '../play/views.js';
import { describeSteps } from './narration.js';
import { describeTurn, RESULT_WORDS } from './phrases.js';

// A battle in sentences. None of them has the form of a line that scripts read.

const RUNNERS_UP = 3;
const ANY_SLUG = `A slug is a chain of ${inWords(SLUG_LENGTH)} squares, joined at sides or corners.`;

export function introduceHunt({ names, variant }: MatchRecord, { date }: HuntFacts): string[] {
  const { slugCount, squares } = variant;
  const extent = `${squares[0]!.name} to ${squares.at(-1)!.name}`;
  return [
    ...(date ? [`The daily hunt for ${date}: one try, and no tips.`] : []),
    `${names[0]}, find the ${inWords(slugCount)} slugs hidden in ${extent}, in as few shots as you can.`,
    `${ANY_SLUG} Slugs may touch.`,
    'A shot is a miss or a hit, and the hit that finishes a slug kills it.',
  ];
}

export function describeSlugsLeft({ match, seat, hunt }: SeatView): string {
  const opponent = opponentOf(seat);
  const left = `${plural(match.livingSlugs(opponent), 'slug')} left.`;
  return hunt ? left : `${match.names[opponent]} has ${left}`;
}

/** The shapes that this seat is firing at. */
export function describeOpenShapes({ match, seat, hunt }: SeatView): string[] {
  const shots = match.shotsBy(seat);
  if (match.variant.shapes === 'hidden') return ['The shapes are hidden in this game.', ANY_SLUG];
  if (!shots.shapes) return ['The shapes are shown once the battle starts.'];
  const { deadShapes } = deduce(shots);
  const whose = hunt ? 'The' : `${match.names[opponentOf(seat)]}'s`;
  return [
    `${whose} shapes, which may be turned but not mirrored:`,
    ...shots.shapes.map(
      (shape, at) => `Shape ${at + 1}${deadShapes[at] ? ', dead,' : ''} ${describeSteps(shape)}.`,
    ),
  ];
}

function describeProgress(match: MatchRecord, seat: Seat): string {
  const { count, hits, kills } = match.shotsBy(seat);
  const killed = `${kills} of ${match.variant.slugCount} slugs killed`;
  return `${match.names[seat]} has taken ${plural(count, 'shot')}, with ${plural(hits, 'hit')} and ${killed}.`;
}

function describeOpenHits({ match, seat }: SeatView): string {
  const { openHits } = deduce(match.shotsBy(seat));
  const whose = `${match.names[seat]}'s hits`;
  return openHits.length > 0
    ? `${whose} that may be on a living slug: ${openHits.join(', ')}.`
    : `None of ${whose} is on a living slug.`;
}

function describePosition(view: SeatView): string[] {
  const { match, seat } = view;
  return [
    ...match.seats.map((each) => describeProgress(match, each)),
    ...(match.shotsBy(seat).hits > 0 ? [describeOpenHits(view)] : []),
  ];
}

export function describeStatus(view: SeatView): string[] {
  const { match } = view;
  return [...describePosition(view), match.isOver ? 'The game is over.' : describeTurn(match)];
}

/** For a player who comes back to a battle. */
export function recap(view: SeatView): string[] {
  const { match, hunt } = view;
  const { size, shapes, rules } = match.variant;
  const latest = match.seats.flatMap((seat) => {
    const shots = match.shotsBy(seat);
    const square = shots.squares.at(-1);
    const result = square && RESULT_WORDS[shots.resultAt(square)!];
    return square ? [`${match.names[seat]}'s last shot was ${square.name}: ${result}.`] : [];
  });
  const setup = `${size} by ${size}, ${shapes} shapes`;
  const hunted = hunt?.date ? `the daily hunt for ${hunt.date}` : 'the hunt';
  const game = hunt
    ? `${hunted}: ${setup}`
    : `${match.names.join(' against ')}: ${setup}, ${rules} rules`;
  return [`Resuming ${game}.`, ...latest, ...describePosition(view)];
}

/** What a glance at the heat map would add to the best square. */
export function describeRunnersUp(tip: Tip, shots: ShotHistory): string[] {
  const squares = shots.variant.squares
    .filter((square) => square !== tip.best && !shots.resultAt(square) && tip.chanceAt(square) > 0)
    .sort((one, other) => tip.chanceAt(other) - tip.chanceAt(one))
    .slice(0, RUNNERS_UP)
    .map((square) => `${square.name} (${tip.percentAt(square)})`);
  return squares.length > 0 ? [`Next come ${squares.join(', ')}. Type map for a heat map.`] : [];
}
