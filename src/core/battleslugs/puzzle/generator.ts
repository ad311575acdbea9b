// Makes puzzles by rejection sampling. It lays a random board, reveals a few squares as clues,
// drops each clue that the solver can do without, and starts again unless the solution suits the
// grade. A seed or a date must give the same puzzle in every release, so nothing here may change.
import { Random } from '../../random.js';
import { runSteps, type Steps } from '../../steps.js';
import { Shape } from '../shape.js';
import type { Square } from '../square.js';
import { QUICK } from '../variant.js';
import { GRADES, type PuzzleGrade } from './grades.js';
import { placementsOf, PUZZLE_SIZE, PuzzlePosition, type ShapePlacement } from './position.js';
import { Puzzle } from './puzzle.js';
import { solvePuzzle, type PuzzleStep } from './solver.js';
import { takesWrongTurns } from './wrong-turns.js';

/** The grade's own rules must be needed while at least this many slug squares are still to find. */
const LEAST_STILL_TO_FIND = 6;
/** The most rows and columns with a count of 0. More would leave too little board in play. */
const MOST_BLANK_LINES = 3;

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
  const limits = GRADES[grade];
  return (
    lengthOf(steps) > limits.steps[1] ||
    steps.some(({ effort }) => effort > limits.mostEffort) ||
    steps.flatMap(({ ruledOut }) => ruledOut).length > limits.ruledOut[1]
  );
}

/** Whether it is too easy. The steps show this, as the solver uses harder rules only when stuck. */
function isTrivial(grade: PuzzleGrade, steps: readonly PuzzleStep[]): boolean {
  const limits = GRADES[grade];
  const first = steps.findIndex(({ rule }) => limits.hardestRules.includes(rule));
  const stillToFind = steps.slice(first).flatMap(({ isSlug, squares }) => (isSlug ? squares : []));
  // The solver may rule out the same placement at two steps, which is no new work.
  const ruledOut = new Set(steps.flatMap((step) => step.ruledOut.map((one) => one.placement)));
  return (
    first < 0 ||
    stillToFind.length < LEAST_STILL_TO_FIND ||
    lengthOf(steps) < limits.steps[0] ||
    ruledOut.size < limits.ruledOut[0]
  );
}

function tryBoard(
  grade: PuzzleGrade,
  shapes: readonly Shape[],
  placementsByShape: readonly (readonly ShapePlacement[])[],
  random: Random,
): Puzzle | undefined {
  const answer = placementsByShape.flatMap((placements) => random.pick(placements).slug.squares);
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
  const picked = new Set(Array.from({ length: GRADES[grade].firstGiven }, pick));
  let given = [...picked].map((square) => ({ square, isSlug: answer.includes(square) }));
  const blank = PuzzlePosition.blank({ rows, columns }, placementsByShape.flat());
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
  if (!takesWrongTurns(blank.withGiven(given), GRADES[grade].leastWrongTurns)) return undefined;
  return new Puzzle({ grade, shapes, rows, columns, given });
}

function* search(grade: PuzzleGrade, random: Random): Steps<Puzzle> {
  for (;;) {
    yield;
    const shapes = Shape.deal(GRADES[grade].slugs, random);
    if (looksAlike(shapes)) continue;
    const placements = placementsOf(shapes);
    const byShape = shapes.map((_shape, at) => placements.filter((one) => one.shapeIndex === at));
    for (let tries = 0; tries < GRADES[grade].boardsPerDeal; tries++) {
      const puzzle = tryBoard(grade, shapes, byShape, random);
      if (puzzle) return puzzle;
      yield;
    }
  }
}

/** Makes the puzzle of `generatePuzzle` in short steps, so that a screen can be drawn between. */
export function searchForPuzzle(grade: PuzzleGrade, seed: number): Steps<Puzzle> {
  return search(grade, new Random(seed, 'puzzle', grade));
}

export function generatePuzzle(grade: PuzzleGrade, seed: number): Puzzle {
  return runSteps(searchForPuzzle(grade, seed));
}

/** `date` is a real day, as YYYY-MM-DD. */
export function gradeOfDay(date: string): PuzzleGrade {
  return WEEK[new Date(date).getUTCDay()]!;
}

/** The day's puzzle has its own random stream, so no other game or seed reveals its answer. */
export function dailyPuzzle(date: string): Puzzle {
  const random = new Random(Number(date.replaceAll('-', '')), 'daily puzzle');
  return runSteps(search(gradeOfDay(date), random));
}
