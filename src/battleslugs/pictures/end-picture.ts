import { opponentOf, type Seat } from '../../core/battleslugs/players.js';
import { wrap } from '../../terminal/flow.js';
import { centre, indent, type Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import type { Lesson } from '../computer/lesson.js';
import type { Review } from '../play/review.js';
import type { Outcome } from '../play/views.js';
import { describeVariant, named } from './battle-parts.js';
import { ASIDE_MARGIN, BoardLayout, ONE_BOARD, type Panel, type Room } from './board-layout.js';
import { BoardScene } from './board-scene.js';
import { describeHunt } from './hunt-guide.js';
import { heatLegend } from './legends.js';
import { describeResult, describeScore } from './phrases.js';
import { describePerformance } from './review-text.js';

/** The banner, and each player's accuracy. */
const LINES = 2;
const MARGIN = 2;

/** What the end says, as far as it has been worked out. */
export interface Ending {
  readonly review: Review;
  readonly standing: readonly string[] | undefined;
  readonly lesson: Lesson | undefined;
  decorate(scene: BoardScene, shooter: Seat): void;
}

type Note = readonly [text: string, style: Style];

/** Whose shots each board shows, from the left, as in the battle. */
export function shootersOf({ match, roles }: Outcome): readonly Seat[] {
  return roles[0] === 'person' ? match.seats : match.seats.toReversed();
}

/** Gold is for a person at this terminal who has won, and in a hunt has made par. */
function drawBanner(theme: Theme, outcome: Outcome): string {
  const { match, roles, winner, hunt } = outcome;
  const [headline] = describeResult(outcome);
  const isTriumph =
    roles[winner] === 'person' && (!hunt || match.shotsBy(0).count <= (hunt.par ?? 0));
  return isTriumph
    ? theme.warning(theme.strong(`  ★ ★ ★  ${headline!}  ★ ★ ★  `))
    : theme.selected(`  ${headline!}  `);
}

function notesOf(theme: Theme, { review: { outcome }, standing = [], lesson }: Ending): Note[] {
  const isSuspect = (outcome.verdict?.kind ?? 'verified') !== 'verified';
  const remarks = describeResult(outcome).slice(1 + outcome.match.seats.length);
  return [
    ...remarks.map((line): Note => [line, isSuspect ? theme.bad : theme.plain]),
    ...standing.map((line): Note => [line, theme.strong]),
    ...(lesson ? [[lesson.sentence, theme.cool] as const] : []),
  ];
}

/** Notes share a line where they can. */
function setBelow(notes: readonly Note[], width: number): string[] {
  return wrap(
    notes.flatMap(([text, style]) => wrap(text, width).map((line) => style(line))),
    width,
  );
}

function setAside(notes: readonly Note[], width: number): string[] {
  return notes.flatMap(([text, style]) => [
    '',
    ...wrap(text, width - 2 * MARGIN).map((line) => style(line)),
  ]);
}

function panelOf(theme: Theme, ending: Ending, shooter: Seat, width: number): Panel {
  const { match, slugs, roles, hunt, memory } = ending.review.outcome;
  const { variant } = match;
  const owner = opponentOf(shooter);
  const shots = match.shotsBy(shooter);
  const scene = new BoardScene(variant).slugs(slugs[owner], shots);
  const footer = describeScore(match, shooter);
  if (roles[shooter] === 'nemesis' && ending.lesson && memory!.length > 0) {
    for (const square of variant.squares) scene.heat(square, ending.lesson.map[square.index]!);
    return {
      scene,
      title: 'It expected you',
      note: heatLegend(theme, ['less', 'more']).trim(),
      footer,
    };
  }
  ending.decorate(slugs[owner].length > 0 ? scene.shots(shots) : scene.known(shots), shooter);
  const note = `${match.livingSlugs(owner)} alive`;
  const title = hunt
    ? describeHunt(hunt)
    : named(match.names[owner], "'s slugs", width - note.length - 1);
  return { scene, title, note, footer };
}

/** The result, over the boards with every slug uncovered. */
export function drawEnd(theme: Theme, area: Size, ending: Ending): string[] {
  const { review } = ending;
  const { match, hunt } = review.outcome;
  const notes = notesOf(theme, ending);
  // Room is kept for the standing, so that the boards do not jump when it arrives.
  const waiting = ending.standing ? 0 : 1;
  const lines = LINES + setBelow(notes, Math.min(area.width, 76)).length + waiting;
  const below: Room = { aside: 4, lines };
  const beside: Room = {
    aside: 22,
    widest: 8,
    lines: LINES,
    holds: (aside) => setAside(notes, aside.width).length <= aside.height,
  };
  const plan = { size: match.variant.size, boards: match.seats.length, isBare: true };
  const layout = new BoardLayout(theme, area, {
    ...plan,
    rooms: hunt ? [ONE_BOARD] : [below, beside],
  });
  const shooters = shootersOf(review.outcome);
  const performances = shooters.map((seat) =>
    review.isComplete ? describePerformance(review, seat) : theme.muted('Analysing…'),
  );
  const centred =
    (width: number) =>
    (line: string): string =>
      centre(line, width);
  const invitation: Note = [
    'Press W to watch the replay, with the chances before each shot.',
    theme.plain,
  ];
  const aside = hunt
    ? indent(
        setAside(
          [[performances[0]!.replace(/^a/, 'A'), theme.strong], ...notes, invitation],
          layout.aside.width,
        ),
        ASIDE_MARGIN,
      )
    : setAside(layout.room === beside ? notes : [], layout.aside.width).map(
        centred(layout.aside.width),
      );
  return layout.compose({
    heading: describeVariant(match.variant),
    above: [centre(drawBanner(theme, review.outcome), layout.width)],
    panels: shooters.map((shooter) => panelOf(theme, ending, shooter, layout.panel.width)),
    aside,
    below: hunt
      ? []
      : [
          ...layout.columns(performances.map((line) => [line])),
          ...(layout.lines > lines ? [''] : []),
          ...(layout.room === below
            ? setBelow(notes, layout.width).map(centred(layout.width))
            : []),
        ],
  });
}
