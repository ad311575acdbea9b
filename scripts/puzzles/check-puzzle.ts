// Checks one puzzle, and its hints from several positions, against the reference rules.
import assert from 'node:assert/strict';
import { hintLines, nudgeLine } from '../../src/battleslugs/puzzle/hint-words.js';
import type { PuzzleHint, StepHint } from '../../src/core/battleslugs/puzzle/hint.js';
import { rulingsOf } from '../../src/core/battleslugs/puzzle/rulings.js';
import {
  Puzzle,
  PuzzleError,
  type HintOptions,
  type PuzzleMarks,
} from '../../src/core/battleslugs/puzzle/puzzle.js';
import { Square } from '../../src/core/battleslugs/square.js';
import type { Random } from '../../src/core/random.js';
import { checkDisplay } from './check-display.js';
import { checkNudge } from './check-nudge.js';
import { checkReason } from './check-reason.js';
import {
  learn,
  Reference,
  stillNeeded,
  unknownIn,
  type Lay,
  type WrittenClues,
} from './reference.js';
import { wrongTurns } from './wrong-turns.js';

/** The least and the most placements that each grade rules out. */
const RULED_OUT = { easy: [0, 0], medium: [0, 0], hard: [1, 3], expert: [2, 6] } as const;

/** Asks for a hint. The caller may time it. */
export type AskHint = (marks: PuzzleMarks, options: HintOptions) => PuzzleHint | undefined;

export function written({ shapes, rows, columns, given }: Puzzle): WrittenClues {
  const cells = given.map(({ square, isSlug }) => ({ cell: square.name, slug: isSlug }));
  return { shapes: shapes.map(String), rows, columns, given: cells };
}

/** Asserts that the puzzle needs the rules of its grade, and needs each given square. */
function checkGrade(puzzle: Puzzle): void {
  const { grade, shapes, rows, columns, given } = puzzle;
  const clues = written(puzzle);
  assert.equal(new Reference(clues).finishes('easy'), grade === 'easy');
  assert.equal(new Reference(clues).finishes('medium'), grade === 'easy' || grade === 'medium');
  if (grade === 'expert') assert(wrongTurns(new Reference(clues)) >= 5, 'too few wrong turns');
  assert.equal(shapes.length, grade === 'expert' ? 4 : 3);
  for (const at of given.keys()) {
    const fewer = new Reference({ ...clues, given: clues.given.toSpliced(at, 1) });
    assert(!fewer.finishes(grade === 'easy' ? 'easy' : 'medium'), 'a given square is spare');
    assert.throws(
      () => new Puzzle({ grade, shapes, rows, columns, given: given.toSpliced(at, 1) }),
      PuzzleError,
    );
  }
}

/** Follows hints to the end, and gives those that were steps. */
function followHints(
  rules: Reference,
  answer: readonly string[],
  ask: AskHint,
  marks: PuzzleMarks,
  { isShaded = false, remembers = true },
): StepHint[] {
  const steps: StepHint[] = [];
  const rulings: string[] = [];
  const ruledOut: Lay[] = [];
  let { slug, empty } = marks;
  const isSlug = (square: Square): boolean => answer.includes(square.name);
  for (let hint; (hint = ask({ slug, empty }, { isShaded, rulings }));) {
    const { squares } = hint;
    const lines = hintLines(hint);
    const wrong = [...slug.filter((at) => !isSlug(at)), ...empty.filter(isSlug)];
    let known = learn(learn(rules.start, slug.map(String), true), empty.map(String), false);
    for (const line of isShaded ? rules.lines.values() : [])
      if (stillNeeded(known, line) === 0) known = learn(known, unknownIn(known, line.cells), false);
    checkNudge(rules, known, nudgeLine(hint), lines);
    checkDisplay(rules, known, hint);
    if (hint.rule === 'wrongMark') {
      assert(wrong.some(({ name }) => lines.join() === `Hint: ${name} is marked wrongly.`));
      slug = slug.filter((at) => at !== squares[0]);
      empty = empty.filter((at) => at !== squares[0]);
      continue;
    }
    assert(wrong.length === 0 && squares.length > 0);
    for (const square of squares) assert.equal(isSlug(square), hint.isSlug);
    const failed = checkReason(rules, { ...known, ruledOut }, lines);
    if (remembers) {
      rulings.push(...rulingsOf(hint));
      assert(!hint.emptied.some(isSlug));
      empty = [...empty, ...hint.emptied];
      ruledOut.push(...failed);
    }
    if (hint.isSlug) slug = [...slug, ...squares];
    else empty = [...empty, ...squares];
    steps.push(hint);
  }
  assert.deepEqual([...rules.start.slug, ...slug.map(String)].sort(), answer);
  return steps;
}

/** Throws at the first fault. Gives the steps from the start, with met lines shaded. */
export function checkPuzzle(
  puzzle: Puzzle,
  random: Random,
  ask: AskHint = (marks, options): PuzzleHint | undefined => puzzle.hint(marks, options),
): StepHint[] {
  const rules = new Reference(written(puzzle));
  const answers = rules.answers();
  assert.equal(answers.length, 1);
  const answer = answers[0]!.split(' ');
  checkGrade(puzzle);
  for (const [markedIn100, wrongIn100] of [
    [5, 0],
    [15, 20],
    [40, 10],
  ] as const) {
    const slug: Square[] = [];
    const empty: Square[] = [];
    for (const square of Square.all(8)) {
      if (puzzle.givenAt(square) !== undefined || random.below(100) >= markedIn100) continue;
      const isWrong = random.below(100) < wrongIn100;
      (answer.includes(square.name) === isWrong ? empty : slug).push(square);
    }
    followHints(rules, answer, ask, { slug, empty }, { isShaded: random.below(2) === 0 });
  }
  const none = { slug: [], empty: [] };
  // A grade is defined by the rules alone, so this run forgets what each hint has ruled out.
  const unaided = followHints(rules, answer, ask, none, { remembers: false });
  const { length } = unaided.flatMap(({ ruledOut }) => ruledOut);
  const [least, most] = RULED_OUT[puzzle.grade];
  assert(length >= least && length <= most, `${length} placements are ruled out`);
  return followHints(rules, answer, ask, none, { isShaded: true });
}
