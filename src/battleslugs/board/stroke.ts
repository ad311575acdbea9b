import type { Belief } from '../../core/battleslugs/notes.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Point } from '../../core/point.js';
import type { Locate } from './aim.js';

/** How a mouse button marks the squares that it is dragged over. */
export interface Brush {
  readonly belief: Belief;
  /** A square that is not free is passed over. */
  readonly isFree: (square: Square) => boolean;
}

/** What a drag does: it gives these squares a mark or, with no belief, takes their marks off. */
export interface Stroke {
  readonly squares: readonly Square[];
  readonly belief: Belief | undefined;
}

/** Every character along a path. A terminal reports only some of them when the mouse is quick. */
function placesAlong(path: readonly Point[]): Point[] {
  return path.flatMap((to, at) => {
    const from = path[at - 1] ?? to;
    const { x, y } = to.minus(from);
    const steps = Math.max(Math.abs(x), Math.abs(y), 1);
    return Array.from({ length: steps }, (_place, step) =>
      from.plus(
        new Point(Math.round((x * (step + 1)) / steps), Math.round((y * (step + 1)) / steps)),
      ),
    );
  });
}

/**
 * The stroke of a drag that began on a square and has left it. If that square already has the
 * brush's mark, the stroke takes that mark off each square, and otherwise it puts it on.
 */
export function strokeOf(
  path: readonly Point[],
  squareAt: Locate<Square>,
  { belief, isFree }: Brush,
  marks: ReadonlyMap<Square, Belief>,
): Stroke | undefined {
  const crossed = [...new Set(placesAlong(path).map(squareAt))];
  const [first] = crossed;
  if (!first || crossed.length === 1) return undefined;
  const isErasing = marks.get(first) === belief && isFree(first);
  const squares = crossed.filter(
    (square): square is Square =>
      square !== undefined && isFree(square) && (marks.get(square) === belief) === isErasing,
  );
  return { squares, belief: isErasing ? undefined : belief };
}
