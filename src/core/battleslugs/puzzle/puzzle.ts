import { BattleslugsError } from '../../errors.js';
import { SLUG_LENGTH, type Shape } from '../shape.js';
import type { Slug } from '../slug.js';
import type { Square } from '../square.js';
import { GRADES, type PuzzleGrade } from './grades.js';
import { explainStep, explainWrongMark, type PuzzleHint } from './hint.js';
import {
  placementsOf,
  PUZZLE_SIZE,
  PuzzlePosition,
  type BoardClues,
  type PuzzleLine,
  type ShapePlacement,
} from './position.js';
import { excludedBy } from './rulings.js';
import { nextPuzzleStep, solvePuzzle } from './solver.js';

/** Clues that do not lead to one answer. */
export class PuzzleError extends BattleslugsError {}

export interface PuzzleClues extends BoardClues {
  readonly grade: PuzzleGrade;
}

/** The squares that a player has marked, oldest first. A square in both lists counts as slug. */
export interface PuzzleMarks {
  readonly slug: readonly Square[];
  readonly empty: readonly Square[];
}

export interface LineProgress extends PuzzleLine {
  /** Its squares that are given or marked as slug. */
  readonly found: number;
  /** `blocked` means that the line needs more slug squares than it has unknown squares. */
  readonly state: 'short' | 'blocked' | 'met' | 'exceeded';
}

/** A `shaded` square is unmarked, but counts as empty as its line has all its slug squares. */
export type PuzzleSquareState = 'givenSlug' | 'givenEmpty' | 'slug' | 'empty' | 'shaded';

export interface HintOptions {
  /** Whether the rest of each met line is already shown as empty, so that no hint repeats that. */
  readonly isShaded?: boolean;
  /** What `rulingsOf` gave for the hints taken so far. */
  readonly rulings?: readonly string[];
  /** The pins among the marks, by the index of their shape, so that a wrong one is called a pin. */
  readonly pins?: ReadonlyMap<number, Slug>;
}

function checkForm({ grade, shapes, rows, columns, given }: PuzzleClues): void {
  const slugCount = GRADES[grade].slugs;
  const segmentCount = slugCount * SLUG_LENGTH;
  if (shapes.length !== slugCount)
    throw new PuzzleError(`A puzzle of this grade has ${slugCount} shapes, not ${shapes.length}.`);
  const areCounts = (counts: readonly number[]): boolean =>
    counts.length === PUZZLE_SIZE &&
    counts.every((count) => Number.isInteger(count) && count >= 0) &&
    counts.reduce((sum, count) => sum + count) === segmentCount;
  if (!areCounts(rows) || !areCounts(columns))
    throw new PuzzleError(
      `The rows and the columns must each have ${PUZZLE_SIZE} counts that add up to ${segmentCount}.`,
    );
  const onBoard = new Set(
    given.map(({ square }) => square).filter(({ size }) => size === PUZZLE_SIZE),
  );
  if (onBoard.size !== given.length)
    throw new PuzzleError('The given squares must be different squares of the board.');
}

/** Lays the shapes not yet placed on the slug squares of a finished position, if they fit. */
function layShapes(position: PuzzlePosition): readonly ShapePlacement[] | undefined {
  if (position.isComplete) return position.placed;
  return position.left.map((placement) => layShapes(position.withPlaced(placement))).find(Boolean);
}

/** The clues of a puzzle, and what they say about a player's marks. It holds no marks itself. */
export class Puzzle implements PuzzleClues {
  readonly grade: PuzzleGrade;
  /**
   * Each is upright, so that it does not show how it is turned in the answer.
   * @multiplicity 3..4
   */
  readonly shapes: readonly Shape[];
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly given: BoardClues['given'];
  /**
   * Where the slugs lie, to show once the puzzle is over.
   * @multiplicity 3..4
   */
  readonly answer: readonly ShapePlacement[];
  readonly #placements: readonly ShapePlacement[];
  readonly #start: PuzzlePosition;

  /** Solves the clues, which proves that they have one answer and need no guess. */
  constructor(clues: PuzzleClues) {
    checkForm(clues);
    this.grade = clues.grade;
    this.shapes = clues.shapes.map((shape) => shape.upright());
    this.rows = [...clues.rows];
    this.columns = [...clues.columns];
    this.given = clues.given.toSorted((one, other) => one.square.index - other.square.index);
    this.#placements = placementsOf(this.shapes);
    this.#start = PuzzlePosition.blank(this, this.#placements).withGiven(this.given);
    const end = solvePuzzle(this.#start, this.grade)?.end;
    const answer = end && layShapes(end);
    if (!answer)
      throw new PuzzleError(`The clues do not lead to one answer by the ${this.grade} rules.`);
    this.answer = answer;
  }

  /** The number of slug squares in the answer. */
  get segmentCount(): number {
    return this.shapes.length * SLUG_LENGTH;
  }

  /** The eight rows, and then the eight columns. */
  lines(marks: PuzzleMarks): LineProgress[] {
    const position = this.#positionOf(marks, true);
    return position.lines.map((line, at) => {
      const needs = position.needs[at]!;
      const ifShort = needs > position.unknownOf(line.squares).length ? 'blocked' : 'short';
      const state = needs > 0 ? ifShort : needs === 0 ? 'met' : 'exceeded';
      return { ...line, found: line.count - needs, state };
    });
  }

  /** What a player sees on each square that is not still unknown. */
  squares(marks: PuzzleMarks): Map<Square, PuzzleSquareState> {
    const { slug, empty } = this.#ownMarks(marks);
    const states = new Map<Square, PuzzleSquareState>();
    for (const square of this.#positionOf(marks).inMetLines) states.set(square, 'shaded');
    for (const square of empty) states.set(square, 'empty');
    for (const square of slug) states.set(square, 'slug');
    for (const { square, isSlug } of this.given)
      states.set(square, isSlug ? 'givenSlug' : 'givenEmpty');
    return states;
  }

  /** True if the square is given as slug, false if as empty, and undefined if it is not given. */
  givenAt(square: Square): boolean | undefined {
    return this.given.find((each) => each.square === square)?.isSlug;
  }

  isSolved(marks: PuzzleMarks): boolean {
    const { slugSquares } = this.#positionOf(marks);
    return slugSquares.length === this.segmentCount && slugSquares.every((at) => this.#isSlug(at));
  }

  /** A wrong mark, or else the next step, or undefined once the puzzle is solved. */
  hint(
    marks: PuzzleMarks,
    { isShaded, rulings = [], pins }: HintOptions = {},
  ): PuzzleHint | undefined {
    if (this.isSolved(marks)) return undefined;
    const { slug, empty } = this.#ownMarks(marks);
    const wrong = slug.find((at) => !this.#isSlug(at)) ?? empty.find((at) => this.#isSlug(at));
    if (wrong) return explainWrongMark(this.#start, wrong, [...slug, ...empty], pins);
    // Rulings come from a save, so they are not trusted to spare the answer.
    const excluded = excludedBy(rulings, slug, this.#placements).filter(
      (one) => !this.answer.includes(one),
    );
    const position = this.#positionOf(marks, isShaded).without(excluded);
    const step = nextPuzzleStep(position, this.grade)!;
    return explainStep(position, step, this.#placements, excluded);
  }

  #isSlug(square: Square): boolean {
    return this.answer.some(({ slug }) => slug.covers(square));
  }

  /** Drops the marks that repeat a given square, and empty marks on given or slug squares. */
  #ownMarks({ slug, empty }: PuzzleMarks): PuzzleMarks {
    return {
      slug: slug.filter((square) => this.givenAt(square) !== true),
      empty: empty.filter((square) => this.givenAt(square) === undefined && !slug.includes(square)),
    };
  }

  #positionOf(marks: PuzzleMarks, isShaded = false): PuzzlePosition {
    const { slug, empty } = this.#ownMarks(marks);
    const position = this.#start.with(empty, false).with(slug, true);
    return isShaded ? position.with(position.inMetLines, false) : position;
  }
}
