// Checks that a puzzle's saved marks and result could have come from play. It does not use the
// solver, which is too slow to run on every save in a list.
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { Notes } from '../../core/battleslugs/notes.js';
import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import type { PuzzleClues } from '../../core/battleslugs/puzzle/puzzle.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { PuzzleGame } from './puzzle-game.js';

/** Whether the shapes, each turned as need be, cover exactly these squares. */
function tiles(shapes: readonly Shape[], squares: readonly Square[]): boolean {
  const [shape, ...rest] = shapes;
  if (!shape) return squares.length === 0;
  const byPlace = new Map(squares.map((square) => [square.y * 2 * PUZZLE_SIZE + square.x, square]));
  return shape.rotations().some(({ offsets }) =>
    squares.some((head) => {
      const under = offsets.map(({ x, y }) =>
        byPlace.get((head.y + y) * 2 * PUZZLE_SIZE + head.x + x),
      );
      return (
        under.every(Boolean) &&
        tiles(
          rest,
          squares.filter((square) => !under.includes(square)),
        )
      );
    }),
  );
}

/** A puzzle has one answer, so squares that meet every clue are that answer. */
function isAnswer(
  { shapes, rows, columns, given }: PuzzleClues,
  marked: readonly Square[],
): boolean {
  const squares = [
    ...new Set([...marked, ...given.flatMap(({ square, isSlug }) => (isSlug ? [square] : []))]),
  ];
  const meets = (counts: readonly number[], axis: 'x' | 'y'): boolean =>
    counts.every((count, at) => squares.filter((square) => square[axis] === at).length === count);
  return (
    meets(rows, 'y') &&
    meets(columns, 'x') &&
    given.every(({ square, isSlug }) => squares.includes(square) === isSlug) &&
    tiles(shapes, squares)
  );
}

/** A command can be several edits, one for each pin that it takes off, and any may solve the puzzle. */
function wasSolvedMidCommand(game: PuzzleGame): boolean {
  const { clues, notes } = game;
  return clues.shapes.some((_shape, at) => {
    const earlier = new Notes(PUZZLE_SIZE, notes.edits.slice(0, -1 - at));
    return isAnswer(clues, game.marks(earlier.marks, earlier.pins).slug);
  });
}

export function requireReachable(game: PuzzleGame): void {
  const { clues, notes, isSolved } = game;
  for (const [index, { shape }] of notes.pins) {
    if (!clues.shapes[index]?.isRotationOf(shape))
      throw new ImpossibleHistoryError(`Its pin of shape ${index + 1} is not that shape.`);
  }
  const marked = clues.given.find(({ square }) => notes.marks.has(square));
  if (marked) throw new ImpossibleHistoryError(`${marked.square.name} is given, but has a mark.`);
  const hasAnswer = isAnswer(clues, game.marks().slug);
  if (hasAnswer && !isSolved)
    throw new ImpossibleHistoryError('Its marks already solve the puzzle.');
  if (!hasAnswer && isSolved && !wasSolvedMidCommand(game))
    throw new ImpossibleHistoryError('Its marks do not solve the puzzle.');
}
