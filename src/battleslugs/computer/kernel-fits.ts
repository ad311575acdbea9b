import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { imagesOf } from './distances.js';
import { recencies } from './memory.js';
import { Priors } from './priors.js';
import { SpotTable } from './spots.js';
import { Terrain } from './theory.js';

/** A terrain drawn from a player's boards. */
export interface KernelFit {
  readonly terrain: Terrain;
  /** For each board, the terrain drawn in the same way from the others: a fair test of the way. */
  readonly without: readonly Terrain[];
}

/** How much a segment on one square says about another square. */
type Kernel = (a: Square, b: Square) => number;

/** What chance alone would give is counted as so many more boards. */
const BOARDS_OF_CHANCE = 0.4;
/** Powers of a square's popularity. A slug's squares all tell much the same, so 1 is a lot. */
const STRENGTHS = [0.25, 0.5, 1];
/** For a player who has lately changed their ways: a game counts for this much of the next. */
const QUICK_FADE = 0.5;

function blur(radius: number): Kernel {
  return (a, b) => Math.exp(-a.squaredDistanceTo(b) / (2 * radius * radius));
}

/** The same square, its neighbourhood, its part of the board, its row and its column. */
const KERNELS: readonly Kernel[] = [
  blur(0.4),
  blur(0.9),
  blur(1.6),
  (a, b): number => Number(a.y === b.y),
  (a, b): number => Number(a.x === b.x),
];

/** The segments that chance alone puts on each square of a board. */
function coverByChance({ size, squares, slugCount }: Variant): number[] {
  const table = SpotTable.of(size);
  const { places } = Priors.of(size).flat;
  const cover = new Float64Array(squares.length);
  let total = 0;
  for (let spot = 0; spot < places.length; spot++) {
    table.add(spot, cover, places[spot]!);
    total += places[spot]!;
  }
  return Array.from(cover, (value) => (value * slugCount) / total);
}

/** Many ways to see a pattern in some boards, none of which names a habit. */
export function kernelFitsTo(boards: readonly (readonly Slug[])[], variant: Variant): KernelFit[] {
  const { squares } = variant;
  const slowly = recencies(boards.length);
  const quickly = recencies(boards.length, QUICK_FADE);
  const byChance = coverByChance(variant);
  const segments = boards.map((slugs) => slugs.flatMap((slug) => slug.squares));

  const fitsTo = (seen: number[][], expected: number[], weights: number[]): KernelFit[] =>
    STRENGTHS.map((strength) => {
      const terrainWithout = (omitted: number): Terrain =>
        new Terrain(squares, ({ index }) => {
          let [popularity, total] = [BOARDS_OF_CHANCE, BOARDS_OF_CHANCE];
          for (let at = 0; at < seen.length; at++) {
            if (at === omitted) continue;
            popularity += (weights[at]! * seen[at]![index]!) / expected[index]!;
            total += weights[at]!;
          }
          return strength * Math.log(popularity / total);
        });
      return { terrain: terrainWithout(-1), without: seen.map((_map, at) => terrainWithout(at)) };
    });

  // A habit such as the corners is the same every way round, which makes one board worth eight.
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
