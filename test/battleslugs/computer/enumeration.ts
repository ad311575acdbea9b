import { Shape } from '../../../src/core/battleslugs/shape.js';
import type { Shot } from '../../../src/core/battleslugs/shots.js';
import { Square } from '../../../src/core/battleslugs/square.js';

export interface Place {
  squares: number[];
  /** How often a random shape, put down at random, lies here. */
  weight: number;
}

const shapes = Shape.all().map(({ offsets, bounds }) => ({
  offsets,
  weight: 1 / ((13 - bounds.width) * (13 - bounds.height)),
}));

/** Straight from the rules, sharing no code with the computer. */
function places(shots: readonly Shot[]): Place[] {
  const timeOf = new Map(shots.map(({ cell }, at) => [Square.parse(cell, 12), at]));
  const open = new Set(
    Square.all(12).filter((square) => shots[timeOf.get(square)!]?.result !== 'miss'),
  );
  const found = new Map<string, Place>();
  for (const head of open) {
    for (const { offsets, weight } of shapes) {
      const fits = offsets.every((offset) => {
        const point = head.plus(offset);
        return Square.exists(point, 12) && open.has(Square.at(point, 12));
      });
      if (!fits) continue;
      const body = offsets.map((offset) => Square.at(head.plus(offset), 12));
      const times = body.flatMap((square) => timeOf.get(square) ?? []).sort((a, b) => a - b);
      if (times.some((time, at) => shots[time]!.result !== (at === 4 ? 'kill' : 'hit'))) continue;
      const squares = body.map(({ index }) => index).sort((a, b) => a - b);
      const place = found.get(squares.join()) ?? { squares, weight: 0 };
      place.weight += weight;
      found.set(squares.join(), place);
    }
  }
  return [...found.values()];
}

/** Every fleet that gives these answers. Only for boards with few squares left. */
export function everyFleet(shots: readonly Shot[]): Place[][] {
  const hits = shots
    .filter(({ result }) => result !== 'miss')
    .map(({ cell }) => Square.parse(cell, 12).index);
  const extend = (fleet: Place[], rest: Place[]): Place[][] => {
    if (fleet.length === 5) {
      return hits.every((hit) => fleet.some(({ squares }) => squares.includes(hit))) ? [fleet] : [];
    }
    return rest.flatMap((place, at) =>
      extend(
        [...fleet, place],
        rest
          .slice(at + 1)
          .filter(({ squares }) => !squares.some((square) => place.squares.includes(square))),
      ),
    );
  };
  return extend([], places(shots));
}
