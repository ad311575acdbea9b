import { overlapOf } from '../../core/battleslugs/board.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import type { Random } from '../../core/random.js';
import { stepsBetween, type Distance } from './distances.js';
import { touches } from './theory.js';

/** Picks one of some random free places for a slug, given the slugs already down. */
export type Taste = (places: readonly Slug[], others: readonly Slug[]) => Slug;

/** A slug with even one free place finds it in so many tries, all but once in thousands. */
const MOST_TRIES = 2000;

export function highest(places: readonly Slug[], scoreOf: (place: Slug) => number): Slug {
  const scores = places.map(scoreOf);
  return places[scores.indexOf(Math.max(...scores))]!;
}

/** The place whose squares are nearest in total. */
export function nearest(places: readonly Slug[], distance: Distance): Slug {
  return highest(places, ({ squares }) => squares.reduce((sum, at) => sum - distance(at), 0));
}

export function fromSlugs(slugs: readonly Slug[]): Distance {
  const taken = slugs.flatMap(({ squares }) => squares);
  return (square) =>
    taken.length === 0 ? 0 : Math.min(...taken.map((other) => stepsBetween(square, other)));
}

/** The places that touch the fewest other slugs, which is usually none. */
export function loneliest(places: readonly Slug[], others: readonly Slug[]): Slug[] {
  const contacts = places.map((place) => others.filter((other) => touches(place, other)).length);
  const fewest = Math.min(...contacts);
  return places.filter((_place, at) => contacts[at] === fewest);
}

/** So many different items, at random. */
export function someOf<T>(items: readonly T[], count: number, random: Random): T[] {
  const rest = [...items];
  return Array.from({ length: count }, () => rest.splice(random.below(rest.length), 1)[0]!);
}

function randomFreePlace(
  turns: readonly Shape[],
  others: readonly Slug[],
  { squares }: Variant,
  random: Random,
): Slug | undefined {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const shape = random.pick(turns);
    const head = random.pick(squares);
    const slug = Slug.fits(shape, head) && new Slug(shape, head);
    if (slug && !overlapOf(slug, others)) return slug;
  }
  return undefined;
}

/** Starts again if the first slugs leave one no room, as they can on a small board. */
export function layByTaste(
  choose: Taste,
  considered: number,
  deal: readonly Shape[],
  variant: Variant,
  random: Random,
): Slug[] {
  const slugs: Slug[] = [];
  for (const shape of deal) {
    const turns = shape.rotations();
    const places: Slug[] = [];
    while (places.length < considered) {
      const place = randomFreePlace(turns, slugs, variant, random);
      if (!place) return layByTaste(choose, considered, deal, variant, random);
      places.push(place);
    }
    slugs.push(choose(places, slugs));
  }
  return slugs;
}
