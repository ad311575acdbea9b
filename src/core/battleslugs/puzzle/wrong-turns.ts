// Measures how deep a puzzle is, by the size of a backtracking search that uses no cleverer rule
// than the lines' counts, and always branches on the clue with the fewest placements left.
import type { PuzzlePosition, ShapePlacement } from './position.js';

/** Fills in all that the lines' counts force. Gives undefined if a count is broken. */
function fillLines(start: PuzzlePosition): PuzzlePosition | undefined {
  let position = start;
  for (let before; before !== position;) {
    before = position;
    for (const [at, line] of position.lines.entries()) {
      const [needs, unknown] = [position.needs[at]!, position.unknownOf(line.squares)];
      if (needs < 0 || needs > unknown.length) return undefined;
      if (unknown.length > 0 && (needs === 0 || needs === unknown.length))
        position = position.with(unknown, needs > 0);
    }
  }
  return position;
}

/** The placements of each shape, slug square or short line that has the fewest of them left. */
function narrowestChoices(position: PuzzlePosition): (readonly ShapePlacement[])[] {
  const forLines = position.lines
    .filter((_line, at) => position.needs[at]! > 0)
    .map(({ squares }) => position.unknownOf(squares))
    .map((unknown) => position.left.filter(({ slug }) => unknown.some((at) => slug.covers(at))));
  const choices = [...position.choices.map(({ left }) => left), ...forLines];
  const fewest = Math.min(...choices.map(({ length }) => length));
  return choices.filter(({ length }) => length === fewest);
}

/** How many placements the whole search lays, or `most` if that is fewer. */
function countLaid(start: PuzzlePosition, most: number): number {
  const position = most > 0 && fillLines(start);
  if (!position || position.isComplete) return 0;
  return narrowestChoices(position).reduce(
    (fewest, placements) =>
      placements.reduce(
        (laid, one) => laid + countLaid(position.withPlaced(one), fewest - laid),
        Math.min(placements.length, fewest),
      ),
    most,
  );
}

/**
 * Whether the search lays at least this many placements besides the one right one for each slug.
 * Where clues tie for the fewest placements it takes the luckiest, so the result holds for any order.
 */
export function takesWrongTurns(start: PuzzlePosition, least: number): boolean {
  const needed = start.shapeCount + least;
  return countLaid(start, needed) === needed;
}
