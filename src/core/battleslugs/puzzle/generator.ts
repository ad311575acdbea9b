// Makes puzzles by rejection sampling. It lays a random board, reveals a few squares as clues,
// drops each clue that the solver can do without, and starts again unless the solution suits the
// grade. A seed or a date must give the same puzzle in every release, so nothing here may change.
import { Random } from '../../random.js';
import { Shape } from '../shape.js';
import type { Square } from '../square.js';
import { QUICK } from '../variant.js';
import { solvePuzzle, type PuzzleStep, type PuzzleGrade } from './solver.js';
import { placementsOf, PUZZLE_SIZE, PuzzlePosition, type ShapePlacement } from './position.js';
import { Puzzle } from './puzzle.js';

/**
 * For each grade: the solver rules that it must need, how many squares are first revealed, the most
 * effort that one step may take, and the fewest steps (apart from `lineMet` steps).
 */
const GRADE_LIMITS = {
  easy: { rules: ['onePlacement'], firstGiven: 6, mostEffort: 6, leastSteps: 5 },
  medium: { rules: ['allCover', 'unreached'], firstGiven: 4, mostEffort: 10, leastSteps: 7 },
  hard: { rules: ['trial'], firstGiven: 2, mostEffort: 20, leastSteps: 8 },
} as const;
/** The grade's own rules must be needed while at least this many slug squares are still to find. */
const LEAST_STILL_TO_FIND = 6;
const MOST_STEPS = 14;
const MOST_RULED_OUT = 3;
/** The most rows and columns with a count of 0. More would leave too little board in play. */
const MOST_BLANK_LINES = 3;
/** Listing the placements of a deal costs more than trying a board, so each deal gets several. */
const BOARDS_PER_DEAL = 30;

/** The grade of the daily puzzle on each day of the week, from Sunday. */
const WEEK = ['hard', 'easy', 'easy', 'medium', 'medium', 'medium', 'hard'] as const;

/** Whether two shapes, or two rotations of one, have the same outline, which is ambiguous. */
function looksAlike(shapes: readonly Shape[]): boolean {
  const outlines = shapes
    .flatMap((shape) => shape.rotations())
    .map(({ offsets, bounds }) =>
      offsets
        .map((at) => at.minus(bounds.min).toString())
        .sort()
        .join(),
    );
  return new Set(outlines).size < outlines.length;
}

function lengthOf(steps: readonly PuzzleStep[]): number {
  return steps.filter(({ rule }) => rule !== 'lineMet').length;
}

function isTooLaborious(grade: PuzzleGrade, steps: readonly PuzzleStep[]): boolean {
  return (
    lengthOf(steps) > MOST_STEPS ||
    steps.some(({ effort }) => effort > GRADE_LIMITS[grade].mostEffort) ||
    steps.flatMap(({ ruledOut }) => ruledOut).length > MOST_RULED_OUT
  );
}

/** Whether it is too easy. The steps show this, as the solver uses harder rules only when stuck. */
function isTrivial(grade: PuzzleGrade, steps: readonly PuzzleStep[]): boolean {
  const { rules, leastSteps } = GRADE_LIMITS[grade];
  const first = steps.findIndex(({ rule }) => rules.some((own) => own === rule));
  const stillToFind = steps.slice(first).flatMap(({ isSlug, squares }) => (isSlug ? squares : []));
  return first < 0 || stillToFind.length < LEAST_STILL_TO_FIND || lengthOf(steps) < leastSteps;
}

function tryBoard(
  grade: PuzzleGrade,
  shapes: readonly Shape[],
  placements: readonly ShapePlacement[],
  random: Random,
): Puzzle | undefined {
  const answer = shapes.flatMap(
    (_shape, at) =>
      random.pick(placements.filter(({ shapeIndex }) => shapeIndex === at)).slug.squares,
  );
  if (new Set(answer).size < answer.length) return undefined;
  const countsBy = (axis: 'x' | 'y'): number[] =>
    Array.from(
      { length: PUZZLE_SIZE },
      (_line, at) => answer.filter((square) => square[axis] === at).length,
    );
  const [rows, columns] = [countsBy('y'), countsBy('x')];
  if ([...rows, ...columns].filter((count) => count === 0).length > MOST_BLANK_LINES)
    return undefined;

  // One pick in three is from the whole board, so that some given squares are empty.
  const pick = (): Square => random.pick(random.below(3) === 0 ? QUICK.squares : answer);
  const picked = new Set(Array.from({ length: GRADE_LIMITS[grade].firstGiven }, pick));
  let given = [...picked].map((square) => ({ square, isSlug: answer.includes(square) }));
  const blank = PuzzlePosition.blank({ rows, columns }, placements);
  let solved = solvePuzzle(blank.withGiven(given), grade);
  // Removing clues seldom makes a puzzle less work, so one that is too laborious is dropped now.
  if (!solved || isTooLaborious(grade, solved.steps)) return undefined;
  for (const square of picked) {
    const fewer = given.filter((each) => each.square !== square);
    const without = solvePuzzle(blank.withGiven(fewer), grade);
    if (without) [given, solved] = [fewer, without];
  }
  if (given.length === 0 || isTooLaborious(grade, solved.steps) || isTrivial(grade, solved.steps))
    return undefined;
  return new Puzzle({ grade, shapes, rows, columns, given });
}

function firstSuitable(grade: PuzzleGrade, random: Random): Puzzle {
  for (;;) {
    const shapes = Shape.deal(QUICK.slugCount, random);
    if (looksAlike(shapes)) continue;
    const placements = placementsOf(shapes);
    for (let tries = 0; tries < BOARDS_PER_DEAL; tries++) {
      const puzzle = tryBoard(grade, shapes, placements, random);
      if (puzzle) return puzzle;
    }
  }
}

export function generatePuzzle(grade: PuzzleGrade, seed: number): Puzzle {
  return firstSuitable(grade, new Random(seed, 'puzzle', grade));
}

/** `date` is a real day, as YYYY-MM-DD. */
export function gradeOfDay(date: string): PuzzleGrade {
  return WEEK[new Date(date).getUTCDay()]!;
}

/** The day's puzzle has its own random stream, so no other game or seed reveals its answer. */
export function dailyPuzzle(date: string): Puzzle {
  return firstSuitable(
    gradeOfDay(date),
    new Random(Number(date.replaceAll('-', '')), 'daily puzzle'),
  );
}
