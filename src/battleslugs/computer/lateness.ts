import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { fromCorner } from './distances.js';
import { MOST_REMEMBERED, recencies, type Memory } from './memory.js';
import { mean } from './statistics.js';

/** Good players leave the corners until last. That is counted as so much of one more game. */
const CORNERS_WEIGHT = 0.7;

/** For each square, from 0 if it was fired at first to 1 if it never was. */
function timesOf(shots: readonly Square[], { squares }: Variant): number[] {
  const times = squares.map(() => 1);
  for (const [at, { index }] of shots.entries()) times[index] = at / shots.length;
  return times;
}

/** Scores a place by how late a player would have come to it, recent games counting most. */
export function latenessOf(memory: Memory, variant: Variant): (place: Slug) => number {
  const { squares, size } = variant;
  const searches = memory.slice(-MOST_REMEMBERED).filter(({ shots }) => shots.length > 0);
  const weights = [CORNERS_WEIGHT, ...recencies(searches.length)];
  const games = [
    squares.map((square) => 1 - (2 * fromCorner(square)) / size),
    ...searches.map(({ shots }) => timesOf(shots, variant)),
  ].map((times) => ({
    times,
    // The squares that a game never reached all tie, so those deepest among them are preferred.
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
