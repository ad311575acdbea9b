import { plural } from '../../core/text.js';
import { flow, wrap } from '../../terminal/flow.js';
import { centre, type Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import type { Lesson } from '../computer/lesson.js';
import type { Review } from '../play/review.js';
import type { Outcome } from '../play/views.js';
import { describeRemarks, describeResult } from './phrases.js';
import { describePerformance } from './review-text.js';
import { drawNumber } from './title.js';

const FIGURE_GAP: Size = { width: 5, height: 1 };

/** What the end says, as far as it has been worked out. */
export interface Ending {
  readonly review: Review;
  readonly standing: readonly string[] | undefined;
  readonly lesson: Lesson | undefined;
}

export type Note = readonly [text: string, style: Style];

function isTriumph({ match, roles, winner, credited, hunt }: Outcome): boolean {
  const madePar = !hunt || match.shotsBy(0).count <= (hunt.par ?? 0);
  return winner !== undefined && roles[winner] === 'person' && credited === winner && madePar;
}

/** Gold is for a person at this terminal who has won, and in a hunt has made par. */
export function drawBanner(theme: Theme, outcome: Outcome): string {
  const [headline] = describeResult(outcome);
  return isTriumph(outcome)
    ? theme.warning(theme.strong(`  ★ ★ ★  ${headline!}  ★ ★ ★  `))
    : theme.selected(`  ${headline!}  `);
}

export function notesOf(theme: Theme, { review, standing = [], lesson }: Ending): Note[] {
  const { match, tips, verdict } = review.outcome;
  const isSuspect = verdict !== undefined && verdict.kind !== 'verified';
  const tipsTaken = match.seats
    .filter((seat) => tips[seat] > 0)
    .map((seat) => `${match.names[seat]} took ${plural(tips[seat], 'tip')}.`);
  const styled = (lines: readonly string[], style: Style): Note[] =>
    lines.map((line) => [line, style]);
  return [
    ...styled(verdict ? [verdict.text] : [], isSuspect ? theme.bad : theme.plain),
    ...styled([...describeRemarks(review.outcome), ...tipsTaken], theme.plain),
    ...styled(standing, theme.strong),
    ...styled(lesson ? [lesson.sentence] : [], theme.warm),
  ];
}

export function linesOf([text, style]: Note, width: number): string[] {
  return wrap(text, width).map((line) => style(line));
}

function drawFigure(number: number, label: string, style: Style): string[] {
  const digits = drawNumber(number);
  return [...digits.map((line) => style(line)), centre(label, digits[0]!.length)];
}

/** A mark for each shot, in order. */
function drawRun(theme: Theme, { moves }: Review, width: number): string[] {
  const marks = { miss: theme.muted('·'), hit: theme.bad('×'), kill: theme.warm('★') };
  return flow(
    moves.map(({ result }) => [marks[result]]),
    width,
    { width: 0, height: 0 },
  );
}

/** Beside a finished hunt's board. A small area loses the run of shots and the gaps. */
export function drawHuntResult(theme: Theme, ending: Ending, { width, height }: Size): string[] {
  const { review } = ending;
  const { outcome } = review;
  const { par } = outcome.hunt!;
  const { count } = outcome.match.shotsBy(0);
  const figures = [
    drawFigure(count, count === 1 ? 'shot' : 'shots', isTriumph(outcome) ? theme.good : theme.warm),
    ...(par === undefined ? [] : [drawFigure(par, 'par', theme.muted)]),
  ];
  const performance = review.isComplete
    ? `${describePerformance(review, 0).replace(/^./, (letter) => letter.toUpperCase())}.`
    : 'Analysing…';
  const words = [[performance, theme.strong] as const, ...notesOf(theme, ending)].flatMap((note) =>
    linesOf(note, width),
  );
  const replay = count > 0 ? [`${theme.good('W')} replays it, with each shot's chance.`] : [];
  const score = flow(figures, width, FIGURE_GAP);
  const roomy = [score, drawRun(theme, review, width), words, replay].flatMap((part) => [
    '',
    ...part,
  ]);
  return roomy.length <= height ? roomy : ['', ...score, ...words, ...replay];
}
