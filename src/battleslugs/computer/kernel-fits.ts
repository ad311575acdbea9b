// Kernel density estimates of where a player puts slugs. From their earlier boards it makes 45
// priors: five kernels at three strengths, with old boards fading slowly, fading quickly, or fading
// slowly and pooled over the board's symmetries.
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { imagesOf } from './distances.js';
import { FootprintTable } from './footprints.js';
import { recencies } from './memory.js';
import { PositionPrior } from './prior.js';
import { StandardPriors } from './standard-priors.js';

export interface KernelFit {
  readonly position: PositionPrior;
  /** For each board, the same fit made from the other boards only, for cross-validation. */
  readonly leaveOneOut: readonly PositionPrior[];
}

/** How much a segment on one square says about another square. */
type Kernel = (a: Square, b: Square) => number;

/** The estimate is smoothed by adding this many imaginary boards that were laid uniformly. */
const PSEUDO_BOARDS = 0.4;
/** Powers to raise a square's estimate to. A slug multiplies five squares, so 1 is strong. */
const STRENGTHS = [0.25, 0.5, 1];
/** A game's weight relative to the next one, in the fits meant for a recently changed habit. */
const QUICK_FADE = 0.5;

function blur(radius: number): Kernel {
  return (a, b) => Math.exp(-a.squaredDistanceTo(b) / (2 * radius * radius));
}

/** A segment counts toward its square, neighbourhood, part of the board, row or column. */
const KERNELS: readonly Kernel[] = [
  blur(0.4),
  blur(0.9),
  blur(1.6),
  (a, b): number => Number(a.y === b.y),
  (a, b): number => Number(a.x === b.x),
];

/** The expected number of segments on each square of a board that is laid uniformly. */
function coverByChance({ size, squares, slugCount }: Variant): number[] {
  const table = FootprintTable.of(size);
  const { weights } = StandardPriors.of(size).flat;
  const cover = new Float64Array(squares.length);
  let total = 0;
  for (let footprint = 0; footprint < weights.length; footprint++) {
    table.add(footprint, cover, weights[footprint]!);
    total += weights[footprint]!;
  }
  return Array.from(cover, (value) => (value * slugCount) / total);
}

export function kernelFitsTo(boards: readonly (readonly Slug[])[], variant: Variant): KernelFit[] {
  const { squares } = variant;
  const slowly = recencies(boards.length);
  const quickly = recencies(boards.length, QUICK_FADE);
  const byChance = coverByChance(variant);
  const segments = boards.map((slugs) => slugs.flatMap((slug) => slug.squares));

  const fitsTo = (seen: number[][], expected: number[], weights: number[]): KernelFit[] =>
    STRENGTHS.map((strength) => {
      const fitWithout = (omitted: number): PositionPrior =>
        new PositionPrior(squares, ({ index }) => {
          let [popularity, total] = [PSEUDO_BOARDS, PSEUDO_BOARDS];
          for (let at = 0; at < seen.length; at++) {
            if (at === omitted) continue;
            popularity += (weights[at]! * seen[at]![index]!) / expected[index]!;
            total += weights[at]!;
          }
          return strength * Math.log(popularity / total);
        });
      return { position: fitWithout(-1), leaveOneOut: seen.map((_map, at) => fitWithout(at)) };
    });

  // Folding adds up a square's eight symmetric images, so a symmetric habit is learnt sooner.
  const images = squares.map(imagesOf);
  const fold = (map: number[]): number[] =>
    images.map((each) => each.reduce((sum, image) => sum + map[image]!, 0));

  return KERNELS.flatMap((kernel) => {
    const alike = squares.map((a) => squares.map((b) => kernel(a, b)));
    const seen = segments.map((used) =>
      alike.map((row) => used.reduce((sum, { index }) => sum + row[index]!, 0)),
    );
    const expected = alike.map((row) =>
      row.reduce((sum, like, at) => sum + like * byChance[at]!, 0),
    );
    return [
      ...fitsTo(seen, expected, slowly),
      ...fitsTo(seen, expected, quickly),
      ...fitsTo(seen.map(fold), fold(expected), slowly),
    ];
  });
}
