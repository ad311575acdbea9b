import type { Square } from '../square.js';
import { placementsFor, type PuzzlePosition, type ShapePlacement } from './position.js';
import type { ClueSubject } from './solver.js';

/** A placement that is not left, and the plainest reason why. */
export interface NearMiss {
  readonly placement: ShapePlacement;
  /** An empty square that it covers, a shape that it overlaps, or a line that it overfills. */
  readonly obstacle: ClueSubject;
  /** Its squares that meet the obstacle. */
  readonly clashes: readonly Square[];
  /** How many of its squares are empty or under another shape. */
  readonly blocked: number;
  /** How many squares too many it adds, summed over all the lines. */
  readonly excess: number;
}

function missOf(position: PuzzlePosition, placement: ShapePlacement): NearMiss | undefined {
  const { squares } = placement.slug;
  const added = position.unknownOf(squares);
  const blocks = squares.flatMap((square): Pick<NearMiss, 'obstacle' | 'clashes'>[] => {
    if (position.isEmpty(square)) return [{ obstacle: square, clashes: [square] }];
    return position.placed
      .filter(({ slug }) => slug.covers(square))
      .map(({ shapeIndex, slug }) => ({
        obstacle: shapeIndex,
        clashes: squares.filter((at) => slug.covers(at)),
      }));
  });
  const overfills = position.lines
    .map((line, at) => {
      const clashes = added.filter((square) => line.squares.includes(square));
      return { obstacle: line, clashes, excess: clashes.length - position.needs[at]! };
    })
    .filter(({ excess }) => excess > 0);
  const first = blocks[0] ?? overfills[0];
  const excess = overfills.reduce((sum, line) => sum + line.excess, 0);
  return first && { ...first, placement, blocked: blocks.length, excess };
}

/**
 * Sorts the placements of a square or a shape into those that fit the position and those that do
 * not. The nearest miss is first: it has the fewest blocked squares, and then the least excess.
 */
export function tryPlacements(
  position: PuzzlePosition,
  about: number | Square,
  placements: readonly ShapePlacement[],
): { fitting: ShapePlacement[]; misses: NearMiss[] } {
  const tried = placementsFor(about, placements)
    .filter(({ shapeIndex }) => !position.isPlaced(shapeIndex))
    .map((placement) => ({ placement, miss: missOf(position, placement) }));
  return {
    fitting: tried.filter(({ miss }) => !miss).map(({ placement }) => placement),
    misses: tried
      .flatMap(({ miss }) => miss ?? [])
      .sort((one, other) => one.blocked - other.blocked || one.excess - other.excess),
  };
}
