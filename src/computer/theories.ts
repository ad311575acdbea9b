import { Square } from '../core/battleslugs/square.js';
import { FROM_SIDES, fromEdge, type Distance } from './distances.js';
import { SpotTable } from './spots.js';

/** A guess at how the opponent places slugs. */
export interface Theory {
  /** Its weight before any shot. One that crowds the slugs loses much of this to overlaps. */
  readonly prior: number;
  /** For each spot, the chance that a slug is put there. */
  readonly chances: Float32Array;
}

/** Each step of each segment away from something makes a spot less likely by `pull`, in log odds. */
export function drawnTo(distance: Distance, pull: number, prior: number): Theory {
  const table = SpotTable.shared;
  const distances = Int32Array.from(Square.all, distance);
  const chances = new Float32Array(table.count);
  let total = 0;
  for (let spot = 0; spot < chances.length; spot++) {
    total += chances[spot] =
      table.frequencies[spot]! * Math.exp(-pull * table.sum(spot, distances));
  }
  for (let spot = 0; spot < chances.length; spot++) chances[spot]! /= total;
  return { prior, chances };
}

let built: readonly Theory[] | undefined;

export function theories(): readonly Theory[] {
  return (built ??= [
    drawnTo(fromEdge, 0, 1),
    drawnTo(fromEdge, 0.9, 0.4),
    ...FROM_SIDES.map((side) => drawnTo(side, 0.15, 0.1)),
  ]);
}
