import type { Shape } from '../../../src/core/battleslugs/shape.js';
import type { ShotHistory } from '../../../src/core/battleslugs/shots.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { allShapes } from '../../support/shapes.js';

export interface Place {
  slug: Slug;
  /** How many of the shapes can lie on just these squares. */
  shapes: number;
}

const ALL_SHAPES = allShapes();

/** Straight from the rules, sharing no code with the computer. */
function places(history: ShotHistory, shapes: readonly Shape[]): Place[] {
  const { squares: fired, variant } = history;
  const found = new Map<string, Place>();
  for (const head of variant.squares.filter((square) => history.resultAt(square) !== 'miss')) {
    for (const shape of shapes.filter((each) => Slug.fits(each, head))) {
      const slug = new Slug(shape, head);
      if (slug.squares.some((square) => history.resultAt(square) === 'miss')) continue;
      const answers = fired.filter((at) => slug.covers(at)).map((at) => history.resultAt(at));
      if (answers.some((answer, at) => answer !== (at === 4 ? 'kill' : 'hit'))) continue;
      const key = slug.squares.map(String).sort().join();
      found.set(key, { slug, shapes: (found.get(key)?.shapes ?? 0) + 1 });
    }
  }
  return [...found.values()];
}

/** Every fleet that gives these answers. Only for boards with few ways left. */
export function everyFleet(history: ShotHistory): Place[][] {
  const hits = history.squares.filter((square) => history.resultAt(square) !== 'miss');
  const extend = (fleet: Place[], [choices, ...later]: Place[][]): Place[][] => {
    const bare = hits.filter((hit) => !fleet.some(({ slug }) => slug.covers(hit)));
    if (!choices) return bare.length === 0 ? [fleet] : [];
    if (bare.length > 5 * (later.length + 1)) return [];
    return choices.flatMap((place, at) => {
      // Hidden slugs are alike, so each set of places is taken in one order only.
      const open = later.map((list) =>
        list.slice(history.shapes ? 0 : at + 1).filter(({ slug }) => !slug.sharedWith(place.slug)),
      );
      return extend([...fleet, place], open);
    });
  };
  return extend(
    [],
    history.shapes?.map((shape) => places(history, shape.rotations())) ??
      Array(history.variant.slugCount).fill(places(history, ALL_SHAPES)),
  );
}

/** The chance of a slug on each square, if each fleet is as likely as its weight. */
export function chancesOver(fleets: Place[][], history: ShotHistory, weightOf): number[] {
  const sums = history.variant.squares.map(() => 0);
  let total = 0;
  for (const fleet of fleets) {
    const weight = weightOf(fleet);
    total += weight;
    for (const { slug } of fleet) for (const { index } of slug.squares) sums[index] += weight;
  }
  return sums.map((sum) => sum / total);
}
