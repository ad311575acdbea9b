// A hint is a step of the solver, with what a person needs in order to follow it: where to look,
// and the placements that only just fail.
import { uniqueBy } from '../../collections.js';
import type { Slug } from '../slug.js';
import { Square } from '../square.js';
import { tryPlacements, type NearMiss } from './near-miss.js';
import type { PuzzleLine, PuzzlePosition, ShapePlacement } from './position.js';
import { positionAfter, type ClueSubject, type PuzzleStep, type Refutation } from './solver.js';

const MOST_MISSES = 3;
/** The most places, besides its focus, that a nudge can name in two lines. */
const LONGEST_TRAIL = 3;

export interface ExplainedRefutation extends Refutation {
  /** For a broken line: the squares that it still needs, negative if it is overfilled. */
  readonly needs?: number;
  /** For a broken line: its unknown squares. */
  readonly room?: number;
  /** For a shape or a slug square with no placement left: one that only just fails. */
  readonly miss?: NearMiss;
}

export interface StepHint extends PuzzleStep {
  /** Where to look. It is never a square that is still unknown. */
  readonly focus: ClueSubject;
  readonly ruledOut: readonly ExplainedRefutation[];
  /** For `trial`: where the tries that fail have their effects. No square of it is still unknown. */
  readonly trail: readonly ClueSubject[];
  /** For `trial`: the squares of the failed tries that no shape can reach once the hint is marked. */
  readonly emptied: readonly Square[];
  /** For `unreached`: the placements that come nearest to its squares. */
  readonly misses: readonly NearMiss[];
  /** The placements that its counts leave out, as an earlier hint ruled them out. */
  readonly uncounted: readonly ShapePlacement[];
}

export interface WrongMarkHint {
  readonly rule: 'wrongMark';
  readonly squares: readonly Square[];
  readonly focus: PuzzleLine;
  /** The index of the shape that is pinned on the square, if the fault is a pin's. */
  readonly pinnedShape?: number;
}

export type PuzzleHint = StepHint | WrongMarkHint;

function isLine(subject: ClueSubject): subject is PuzzleLine {
  return typeof subject !== 'number' && !(subject instanceof Square);
}

/** The first of the lines that hold the most of some squares. */
function fullestLine(lines: readonly PuzzleLine[], squares: readonly Square[]): PuzzleLine {
  const held = (line: PuzzleLine): number =>
    line.squares.filter((square) => squares.includes(square)).length;
  return lines.reduce((best, line) => (held(line) > held(best) ? line : best));
}

/** Its focus is the square's row or column: the one with more marks, which gives less away. */
export function explainWrongMark(
  { lines }: PuzzlePosition,
  wrong: Square,
  marked: readonly Square[],
  pins: ReadonlyMap<number, Slug> = new Map(),
): WrongMarkHint {
  const crossing = lines.filter(({ squares }) => squares.includes(wrong));
  const [pinnedShape] = [...pins].find(([, slug]) => slug.covers(wrong)) ?? [];
  return { rule: 'wrongMark', squares: [wrong], focus: fullestLine(crossing, marked), pinnedShape };
}

/**
 * What each failed try forces, and the clue that it breaks; or only those clues, if that is too
 * many. Met lines are left out, as they take only a glance. An unknown square is given as its row.
 */
function trailOf(start: PuzzlePosition, ruledOut: readonly Refutation[]): ClueSubject[] {
  const isUnknown = (subject: ClueSubject): subject is Square =>
    subject instanceof Square && start.unknown.includes(subject);
  const toName = (subjects: readonly ClueSubject[]): ClueSubject[] => [
    ...new Set(subjects.map((each) => (isUnknown(each) ? start.lines[each.y]! : each))),
  ];
  const whole = toName(
    ruledOut.flatMap(({ steps, broken }) => [
      ...steps.filter(({ rule }) => rule !== 'lineMet').map(({ about }) => about),
      broken,
    ]),
  );
  return whole.length <= LONGEST_TRAIL ? whole : toName(ruledOut.map(({ broken }) => broken));
}

/** The squares of some failed tries that nothing else reaches, apart from those in met lines. */
function emptiedBy(marked: PuzzlePosition, ruledOut: readonly Refutation[]): Square[] {
  const failed = ruledOut.map(({ placement }) => placement);
  const isUnder = (square: Square, placements: readonly ShapePlacement[]): boolean =>
    placements.some(({ slug }) => slug.covers(square));
  return marked.unknown.filter(
    (square) =>
      isUnder(square, failed) &&
      !marked.inMetLines.includes(square) &&
      !isUnder(square, marked.without(failed).left),
  );
}

/** The nearest miss of each square, and then any others that fail only by a count. */
function nearestOf(bySquare: readonly NearMiss[][]): NearMiss[] {
  const misses = [
    ...bySquare.flatMap((each) => each.slice(0, 1)),
    ...bySquare.flat().filter(({ blocked }) => blocked === 0),
  ];
  return uniqueBy(misses, ({ placement }) => placement).slice(0, MOST_MISSES);
}

/** `all` is every placement on the board, and `excluded` those that earlier hints ruled out. */
export function explainStep(
  marked: PuzzlePosition,
  step: PuzzleStep,
  all: readonly ShapePlacement[],
  excluded: readonly ShapePlacement[],
): StepHint {
  const uncounted = new Set<ShapePlacement>();
  const noteUncounted = (position: PuzzlePosition, about: ClueSubject): void => {
    if (isLine(about)) return;
    for (const one of tryPlacements(position, about, excluded).fitting) uncounted.add(one);
  };
  const start = step.placed.reduce((position, one) => position.withPlaced(one), marked);
  const explain = (refutation: Refutation): ExplainedRefutation => {
    const { placement, steps, broken } = refutation;
    let end = start.withPlaced(placement);
    for (const easy of steps) {
      noteUncounted(end, easy.about);
      end = positionAfter(end, easy);
    }
    noteUncounted(end, broken);
    if (!isLine(broken)) {
      // A placement that was left until the trial shows what harm the trial did.
      const { misses } = tryPlacements(end, broken, all);
      const [miss] = [...misses.filter((one) => start.left.includes(one.placement)), ...misses];
      return { ...refutation, miss };
    }
    const needs = end.needs[end.lines.indexOf(broken)];
    return { ...refutation, needs, room: end.unknownOf(broken.squares).length };
  };

  const isUnreached = step.rule === 'unreached';
  const unreached = isUnreached ? step.squares : [];
  for (const about of [step.about, ...unreached]) noteUncounted(start, about);
  const ruledOut = step.ruledOut.map(explain);
  const after = positionAfter(start, step);
  const emptied = emptiedBy(after, ruledOut);
  for (const square of emptied) noteUncounted(after, square);
  return {
    ...step,
    focus: isUnreached ? fullestLine(start.lines, unreached) : step.about,
    ruledOut,
    trail: trailOf(start, ruledOut),
    emptied,
    misses: nearestOf(unreached.map((square) => tryPlacements(start, square, all).misses)),
    uncounted: [...uncounted],
  };
}
