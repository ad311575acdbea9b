// Chooses where the computer lays its slugs. `nemesis` scores random places by how late the
// player's earlier shots reached them, and the other levels follow a fixed habit.
import type { Shape } from '../../core/battleslugs/shape.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import type { Random } from '../../core/random.js';
import { fromCorner } from './distances.js';
import {
  fromSlugs,
  highest,
  laySlugs,
  layWith,
  leastTouching,
  sampleOf,
  type PlaceChooser,
} from './habit.js';
import { MOST_REMEMBERED, recencies, type Memory } from './memory.js';
import type { Opponent } from './shooters.js';
import { mean } from './statistics.js';

/** How many slugs go where the player looks last. The rest lie anywhere apart. */
const NEMESIS_LATE_SLUGS = 2;
const NEMESIS_PLACES_CONSIDERED = 800;
/** The weight of an assumed earlier game in which the player searched the corners last. */
const CORNERS_WEIGHT = 0.7;

/** How late each square was fired at: 0 for the first shot, up to 1 for a square never tried. */
function firingTimesOf(shots: readonly Square[], { squares }: Variant): number[] {
  const times = squares.map(() => 1);
  for (const [at, { index }] of shots.entries()) times[index] = at / shots.length;
  return times;
}

/** Scores a place by how late the player's earlier games reached it. Recent games count most. */
function latenessOf(memory: Memory, variant: Variant): (place: Slug) => number {
  const { squares, size } = variant;
  const searches = memory.slice(-MOST_REMEMBERED).filter(({ shots }) => shots.length > 0);
  const weights = [CORNERS_WEIGHT, ...recencies(searches.length)];
  const games = [
    squares.map((square) => 1 - (2 * fromCorner(square)) / size),
    ...searches.map(({ shots }) => firingTimesOf(shots, variant)),
  ].map((times) => ({
    times,
    // Squares that were never fired at all score 1, so their neighbours' scores break the tie.
    around: squares.map(({ neighbours }) => mean(neighbours.map(({ index }) => times[index]!))),
  }));
  return (place) =>
    games.reduce((score, { times, around }, at) => {
      const found = Math.min(...place.squares.map(({ index }) => times[index]!));
      return (
        score + weights[at]! * (found + mean(place.squares.map(({ index }) => around[index]!)))
      );
    }, 0);
}

/**
 * A game lasts until the last slug is found, so only two go where the player looks last, and far
 * from each other. With more there, or side by side, finding one would give the others away.
 */
function whereSearchedLast(memory: Memory, variant: Variant, random: Random): PlaceChooser {
  const lateness = latenessOf(memory, variant);
  const turns = Array.from({ length: variant.slugCount }, (_slug, at) => at);
  const late = sampleOf(turns, NEMESIS_LATE_SLUGS, random);
  return (places, others) => {
    const safe = leastTouching(places, others);
    if (!late.includes(others.length)) return safe[0]!;
    const fromLate = fromSlugs(others.filter((_slug, at) => late.includes(at)));
    const far = safe.filter(({ head }) => fromLate(head) >= variant.size / 2);
    return highest(far.length > 0 ? far : safe, lateness);
  };
}

/** Where the computer lays its deal: the shapes in order, each at some quarter turn. */
export function hideSlugs(
  level: Opponent,
  deal: readonly Shape[],
  variant: Variant,
  random: Random,
  memory: Memory = [],
): Slug[] {
  if (level !== 'nemesis') {
    return laySlugs(level === 'hard' ? 'hard' : 'uniform', deal, variant, random);
  }
  const chooser = whereSearchedLast(memory, variant, random);
  return layWith(chooser, NEMESIS_PLACES_CONSIDERED, deal, variant, random);
}
