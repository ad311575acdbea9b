import { Square } from '../core/battleslugs/square.js';
import { FROM_SIDES, fromEdge, type Distance } from './distances.js';
import { SpotTable } from './spots.js';

/** A guess at how the opponent places slugs. */
export interface Theory {
  readonly prior: number;
  /** For each spot, the chance that a slug is put there. */
  readonly chances: Float32Array;
}

function drawnTo(distance: Distance, pull: number, prior: number): Theory {
  const table = SpotTable.shared;
  const distances = Int32Array.from(Square.all, distance);
  const weights = table.frequencies.map(
    (frequency, spot) => frequency * Math.exp(-pull * table.sum(spot, distances)),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return { prior, chances: new Float32Array(weights.map((weight) => weight / total)) };
}

let built: readonly Theory[] | undefined;

export function theories(): readonly Theory[] {
  return (built ??= [
    drawnTo(fromEdge, 0, 1),
    drawnTo(fromEdge, 0.9, 0.4),
    ...FROM_SIDES.map((side) => drawnTo(side, 0.15, 0.1)),
  ]);
}
