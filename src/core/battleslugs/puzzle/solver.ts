// A rule-based solver. It takes a position and gives the next step that a person would take: by the
// simplest rule that decides a square and, among that rule's steps, the one with the least to
// check. A line is a row or a column, and an easy step is one that a line's count or a sole
// placement forces. Every rule still applies when more is known, so correct marks can never leave
// the solver stuck. The generator picks puzzles by these steps, so a change to their order changes
// every puzzle.
import type { Square } from '../square.js';
import { GRADES, type PuzzleGrade, type PuzzleRule } from './grades.js';
import {
  PUZZLE_SIZE,
  type PuzzleLine,
  type PuzzlePosition,
  type ShapePlacement,
} from './position.js';

/** The most placements that a person is asked to weigh at once. */
const MOST_PLACEMENTS = 3;
const MOST_TRIAL_STEPS = 4;
/** The effort of imagining one step of a trial, measured in placements checked. */
const TRIAL_EFFORT = 3;
/** A hint that names more squares than a line holds is too long to take in. */
const MOST_SQUARES = PUZZLE_SIZE;

/** A line, a slug square, or a shape by its index. */
export type ClueSubject = PuzzleLine | Square | number;

/** A placement that, after some easy steps, breaks the clue of a line, a square or a shape. */
export interface Refutation {
  readonly placement: ShapePlacement;
  readonly steps: readonly PuzzleStep[];
  readonly broken: ClueSubject;
  /** True if a line gets too many slug squares, and false if something has too little room. */
  readonly isOverfilled: boolean;
}

/** One step: some unknown squares are all slug, or all empty, for a reason. */
export interface PuzzleStep {
  readonly rule: PuzzleRule;
  readonly squares: readonly Square[];
  readonly isSlug: boolean;
  /** What the rule was applied to. For `unreached`, that is just the first of its squares. */
  readonly about: ClueSubject;
  /** The placements that are left for `about`, apart from those in `ruledOut`. */
  readonly placements: readonly ShapePlacement[];
  readonly ruledOut: readonly Refutation[];
  /** The shapes whose place already follows from the marks, which the reason builds on. */
  readonly placed: readonly ShapePlacement[];
  /** About how many placements a person has to look at to check it. */
  readonly effort: number;
}

function step(
  parts: Pick<PuzzleStep, 'rule' | 'about' | 'squares'> & Partial<PuzzleStep>,
): PuzzleStep {
  return { isSlug: true, placements: [], ruledOut: [], placed: [], effort: 0, ...parts };
}

export function positionAfter(
  position: PuzzlePosition,
  { rule, squares, isSlug, placements }: PuzzleStep,
): PuzzlePosition {
  return position.with(squares, isSlug, rule === 'onePlacement' ? placements[0] : undefined);
}

function lineSteps(position: PuzzlePosition): PuzzleStep[] {
  const steps: PuzzleStep[] = [];
  for (const [at, about] of position.lines.entries()) {
    const squares = position.unknownOf(about.squares);
    if (squares.length === 0) continue;
    const needs = position.needs[at];
    if (needs === 0) steps.push(step({ rule: 'lineMet', about, squares, isSlug: false }));
    if (needs === squares.length)
      steps.push(step({ rule: 'lineNeedsAll', about, squares, effort: 1 }));
  }
  return steps;
}

/** The unknown squares that all of some placements cover. */
function sharedBy(position: PuzzlePosition, placements: readonly ShapePlacement[]): Square[] {
  return position
    .unknownOf(placements.slice(0, 1).flatMap(({ slug }) => slug.squares))
    .filter((square) => placements.every(({ slug }) => slug.covers(square)));
}

/** A step for each shape or slug square with few placements left, even if it settles no square. */
function placementSteps(position: PuzzlePosition, most: number): PuzzleStep[] {
  return position.choices
    .filter(({ left }) => left.length > 0 && left.length <= most)
    .map(({ about, left }) => {
      const effort = position.effortOf(about);
      const rule = left.length === 1 ? 'onePlacement' : 'allCover';
      const squares = sharedBy(position, left);
      return step({ placed: position.placed, rule, about, squares, placements: left, effort });
    });
}

/** Steps that empty the squares no placement covers. It prefers those that then decide a line. */
function unreachedSteps(position: PuzzlePosition): PuzzleStep[] {
  const reached = new Set<Square>();
  for (const { slug } of position.left) for (const square of slug.squares) reached.add(square);
  const all = position.unknown.filter((square) => !reached.has(square));
  if (all.length === 0) return [];
  const deciding = position.lines.flatMap((line, at) => {
    const unknown = position.unknownOf(line.squares);
    const squares = unknown.filter((square) => !reached.has(square));
    return squares.length > 0 && unknown.length - squares.length === position.needs[at]
      ? [squares]
      : [];
  });
  return (deciding.length > 0 ? deciding : [all.slice(0, MOST_SQUARES)]).map((squares) => {
    const effort = Math.max(...squares.map((square) => position.effortOf(square)));
    return step({
      placed: position.placed,
      rule: 'unreached',
      about: squares[0]!,
      squares,
      isSlug: false,
      effort,
    });
  });
}

function brokenClue(
  position: PuzzlePosition,
): Pick<Refutation, 'broken' | 'isOverfilled'> | undefined {
  for (const [at, line] of position.lines.entries()) {
    const needs = position.needs[at]!;
    if (needs < 0 || needs > position.unknownOf(line.squares).length)
      return { broken: line, isOverfilled: needs < 0 };
  }
  const stuck = position.choices.find(({ left }) => left.length === 0);
  return stuck && { broken: stuck.about, isOverfilled: false };
}

/** Whether taking easy steps until none is left contradicts a clue. Any order gives one result. */
function leadsToContradiction(position: PuzzlePosition): boolean {
  const next = lineSteps(position)[0] ?? placementSteps(position, 1)[0];
  return next
    ? leadsToContradiction(positionAfter(position, next))
    : brokenClue(position) !== undefined;
}

/** Breadth-first search for the fewest easy steps by which a placement breaks a clue. */
function refute(start: PuzzlePosition, placement: ShapePlacement): Refutation | undefined {
  const first = start.withPlaced(placement);
  // This quick test avoids the search when it would find nothing, which is its slowest case.
  if (!leadsToContradiction(first)) return undefined;
  // A map's loop also visits the entries that are added during it, so this is the queue as well.
  const seen = new Map([[first.key, { position: first, steps: [] as PuzzleStep[] }]]);
  for (const { position, steps } of seen.values()) {
    const broken = brokenClue(position);
    if (broken) return { placement, steps, ...broken };
    if (steps.length === MOST_TRIAL_STEPS) continue;
    for (const easy of [...lineSteps(position), ...placementSteps(position, 1)]) {
      const next = positionAfter(position, easy);
      const { key } = next;
      if (!seen.has(key)) seen.set(key, { position: next, steps: [...steps, easy] });
    }
  }
  return undefined;
}

/** Rules out one or two of a few placements, so that the rest agree on a square. */
function trialSteps(position: PuzzlePosition): PuzzleStep[] {
  const choices = placementSteps(position, MOST_PLACEMENTS);
  const tried = new Set(choices.flatMap(({ placements }) => placements));
  const refutations = [...tried].flatMap((placement) => refute(position, placement) ?? []);
  return choices.flatMap((choice) => {
    const wrong = refutations.filter(({ placement }) => choice.placements.includes(placement));
    return [...wrong.map((one) => [one]), wrong].map((ruledOut) => {
      const placements = choice.placements.filter(
        (one) => !ruledOut.some(({ placement }) => placement === one),
      );
      const effort = ruledOut.reduce(
        (sum, { steps }) => sum + TRIAL_EFFORT * (steps.length + 1),
        choice.effort,
      );
      return {
        ...choice,
        rule: 'trial',
        squares: sharedBy(position, placements),
        placements,
        ruledOut,
        effort,
      };
    });
  });
}

function leastEffort(steps: readonly PuzzleStep[]): PuzzleStep | undefined {
  return steps
    .filter(({ squares }) => squares.length > 0)
    .sort(
      (one, other) => one.effort - other.effort || other.squares.length - one.squares.length,
    )[0];
}

/** The next step by the rules of a grade and those below it, if there is one. */
export function nextPuzzleStep(
  position: PuzzlePosition,
  grade: PuzzleGrade,
): PuzzleStep | undefined {
  const byLine = leastEffort(lineSteps(position));
  if (byLine) return byLine;
  const { hardestRules } = GRADES[grade];
  const isEasy = hardestRules.includes('onePlacement');
  const few = placementSteps(position, isEasy ? 1 : MOST_PLACEMENTS);
  const singles = few.filter(({ rule }) => rule === 'onePlacement');
  // A shape whose squares are all marked is placed first, as marks do not say which shape is where.
  const marked = singles.find(({ squares }) => squares.length === 0);
  if (marked) return nextPuzzleStep(positionAfter(position, marked), grade);
  if (singles.length > 0 || isEasy) return leastEffort(singles);
  const medium = leastEffort([...few, ...unreachedSteps(position)]);
  return medium ?? (hardestRules.includes('trial') ? leastEffort(trialSteps(position)) : undefined);
}

/** Takes steps until every line has its count. Gives undefined if the rules run out first. */
export function solvePuzzle(
  start: PuzzlePosition,
  grade: PuzzleGrade,
): { steps: PuzzleStep[]; end: PuzzlePosition } | undefined {
  const steps: PuzzleStep[] = [];
  let end = start;
  while (end.needs.some((needs) => needs !== 0)) {
    const next = nextPuzzleStep(end, grade);
    if (!next) return undefined;
    steps.push(next);
    end = positionAfter(end, next);
  }
  return { steps, end };
}
