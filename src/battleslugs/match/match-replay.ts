import { opponentOf, SEATS, type Seat } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { beside, centre, fit, fitHeight } from '../../terminal/layout.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Theme } from '../../terminal/theme.js';
import { drawPlainMap } from '../board/plain-board.js';
import type { Tip } from '../computer/tip.js';
import type { Session } from '../play/session.js';
import { describeWorst, replayScreenOf, type ReplayExtras } from '../review/replay-screen.js';
import { narrateReview } from '../review/review-words.js';
import { Review } from '../review/review.js';
import { named } from './battle-parts.js';
import type { Game } from './game.js';
import { describeMatchResult, describeVariant } from './match-words.js';
import { drawRaceAcross, drawRaceDown } from './race-chart.js';
import type { Outcome } from './views.js';
import { seatsFromLeft } from './win-screen.js';

/** The width of the column between the boards that the chart of the lead needs. */
const CHART_GAP = 11;
const NAME_WIDTH = 16;
const HIGHEST_BAR = 2;
const PLAIN_CHART = { nameWidth: 10, width: 60, heights: '▁▂▃▄▅▆▇█' };

export function reviewOfMatch(game: Game): Review {
  const { match, slugs } = game.outcome();
  const shooters = SEATS.map((seat) => ({
    name: match.names[seat],
    shots: match.shotsBy(seat),
    slugs: slugs[opponentOf(seat)],
    oddsAfter: (shots: ShotHistory): Tip => game.oddsFacing(seat, shots),
  }));
  return new Review(shooters, game.shots);
}

/** Each board that is known, below its owner's name. */
export function eachBoard(
  { match, slugs }: Outcome,
  show: (slugs: readonly Slug[], shots: ShotHistory) => string[],
): string[] {
  return SEATS.flatMap((owner) => {
    const lines = show(slugs[owner], match.shotsBy(opponentOf(owner)));
    return lines.length === 0 ? [] : [`${match.names[owner]}'s board:`, ...lines, ''];
  });
}

/** One player's hits so far, after each shot of the game. */
function hitsOverTime({ moves }: Review, seat: Seat): number[] {
  let hits = 0;
  return moves.map((move) => (hits += Number(move.seat === seat && move.result !== 'miss')));
}

/** The chart of who led goes between the boards if it fits there, and otherwise below them. */
function extrasOf(theme: Theme, outcome: Outcome, review: Review): ReplayExtras {
  const seats = seatsFromLeft(outcome);
  const [left, right] = seats.map((seat) => hitsOverTime(review, seat));
  const leads = left!.map((hits, at) => hits - right![at]!);
  const draw: ReplayExtras['draw'] = (layout, now, linesBelow) => {
    const worst = layout.columns(seats.map((seat) => [describeWorst(theme, review, seat)]));
    const { width, height } = layout.aside;
    if (width + 2 >= CHART_GAP) {
      const chart = drawRaceDown(theme, { leads, now }, { width, height: height - 3 });
      return { aside: [centre('Who led', width), '', ...chart], below: worst };
    }
    const reach = Math.min(Math.floor((linesBelow - worst.length - 1) / 2), HIGHEST_BAR);
    const [first, second] = seats.map((seat) =>
      named(outcome.match.names[seat], ' led', NAME_WIDTH - 1),
    );
    const names = [...fitHeight([], reach - 1), theme.cool(first!), '', theme.warm(second!)];
    const chart = drawRaceAcross(theme, { leads, now }, layout.textWidth - NAME_WIDTH, reach);
    return { aside: [], below: [...worst, ...beside(names, chart, NAME_WIDTH)] };
  };
  const help = 'The chart leans toward whoever had made more hits at each moment.';
  return { heading: describeVariant(outcome.match.variant), seats, gap: CHART_GAP, help, draw };
}

/** For each player, a line of bars that rise with their hits. */
function drawPlainRace(review: Review, { segmentCount }: Variant): string[] {
  const { nameWidth, width, heights } = PLAIN_CHART;
  const lines = review.activeSeats.map((seat) => {
    const hits = hitsOverTime(review, seat);
    const bars = Array.from({ length: width }, (_column, x) => {
      const soFar = hits[Math.ceil(((x + 1) * hits.length) / width) - 1]!;
      return heights.charAt(Math.floor((soFar / segmentCount) * (heights.length - 1)));
    });
    return `${fit(review.shooters[seat]!.name, nameWidth)} ${bars.join('')}`;
  });
  return lines.length > 0 ? ['', `The race to ${segmentCount} hits:`, ...lines] : [];
}

export async function showMatchReplay(session: Session, game: Game, review: Review): Promise<void> {
  const { terminal, dialogue } = session;
  const { theme, lifetime } = session.context;
  const outcome = game.outcome();
  const { variant } = outcome.match;
  const result = describeMatchResult(outcome);
  if (terminal)
    return show(terminal, replayScreenOf(theme, review, extrasOf(theme, outcome, review), result));
  dialogue.say(
    eachBoard(outcome, (slugs, shots) => drawPlainMap(theme, variant, { slugs, shots })),
  );
  await narrateReview(review, result, dialogue, lifetime);
  dialogue.say(drawPlainRace(review, variant));
}
