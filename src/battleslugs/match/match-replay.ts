import { opponentOf, SEATS } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { drawPlainMap } from '../board/plain-board.js';
import type { Tip } from '../computer/tip.js';
import type { Session } from '../play/session.js';
import { describeWorst, replayScreenOf, type ReplayExtras } from '../review/replay-screen.js';
import { narrateReview } from '../review/review-words.js';
import { Review } from '../review/review.js';
import type { Game } from './game.js';
import {
  describeMatchResult,
  describeRemarks,
  describeVariant,
  winnerLine,
} from './match-words.js';
import { drawPlainRace, LeadChart } from './race-chart.js';
import { loneSeatOf, seatsFromLeft, slugsUnderFire, type Outcome } from './views.js';

/** The chart of who led needs a column this wide, to go between the boards. */
const CHART_GAP = 11;

export function reviewOfMatch(game: Game): Review {
  const outcome = game.outcome();
  const { match } = outcome;
  const shooters = SEATS.map((seat) => ({
    name: match.names[seat],
    shots: match.shotsBy(seat),
    slugs: slugsUnderFire(outcome, seat),
    oddsAfter: (shots: ShotHistory): Tip => game.tips.oddsFacing(seat, shots),
  }));
  return new Review(shooters, game.shots);
}

/** The lines that `show` gives for each board, below its owner's name. An empty one is left out. */
export function eachBoard(
  { match, slugs }: Outcome,
  show: (slugs: readonly Slug[], shots: ShotHistory) => string[],
): string[] {
  return SEATS.flatMap((owner) => {
    const lines = show(slugs[owner], match.shotsBy(opponentOf(owner)));
    return lines.length === 0 ? [] : [`${match.names[owner]}'s board:`, ...lines, ''];
  });
}

/** The chart of who led goes between the boards if it fits there, and otherwise below them. */
export function matchReplayScreen(
  theme: Theme,
  outcome: Outcome,
  review: Review,
): Screen<undefined> {
  const seats = seatsFromLeft(outcome.roles);
  const chart = new LeadChart(theme, review, seats);
  const draw: ReplayExtras['draw'] = (layout, shown, linesBelow) => {
    const worst = layout.columns(seats.map((seat) => [describeWorst(theme, review, seat)]));
    if (layout.aside.width + 2 >= CHART_GAP)
      return { aside: chart.drawDown(shown, layout.aside), below: worst };
    const area = { width: layout.textWidth, height: linesBelow - worst.length };
    return { aside: [], below: [...worst, ...chart.drawAcross(shown, area)] };
  };
  const help = 'The chart leans toward whoever had made more hits at each moment.';
  const extras = {
    heading: describeVariant(outcome.match.variant),
    seats,
    loneSeat: loneSeatOf(outcome.roles),
    gap: CHART_GAP,
    help,
    draw,
  };
  const headline = [winnerLine(outcome), ...describeRemarks(outcome)].join(' ');
  return replayScreenOf(theme, review, extras, [headline]);
}

export async function showMatchReplay(session: Session, game: Game, review: Review): Promise<void> {
  const { terminal, dialogue } = session;
  const { theme, lifetime } = session.context;
  const outcome = game.outcome();
  const { variant } = outcome.match;
  if (terminal) return show(terminal, matchReplayScreen(theme, outcome, review));
  dialogue.say(
    eachBoard(outcome, (slugs, shots) => drawPlainMap(theme, variant, { slugs, shots })),
  );
  await narrateReview(review, describeMatchResult(outcome), dialogue, lifetime);
  dialogue.say(drawPlainRace(review, variant.segmentCount));
}
