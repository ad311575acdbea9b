import { overlapOf } from '../../core/battleslugs/board.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import type { Random } from '../../core/random.js';
import { cornersOf, type Distance, FROM_SIDES, fromEdge, stepsBetween } from './distances.js';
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

export const HABITS = [
  'uniform',
  'edge',
  'huddle',
  'spread',
  'side',
  'apart',
  'hard',
  'corners',
] as const;
export type Habit = (typeof HABITS)[number];

const PLACES_CONSIDERED = 30;
const HARD_ON_EDGE = 0.25;
const HARD_CARELESS = 0.15;
const CORNERS_USED = 2;

/**
 * Slugs that touch give each other away, and the edge is searched last unless several are found
 * there. Neither is made a rule, which an opponent could learn.
 */
function cunning(random: Random): Taste {
  return (places, others) => {
    const safe = random.fraction() < HARD_CARELESS ? places : loneliest(places, others);
    return random.fraction() < HARD_ON_EDGE ? nearest(safe, fromEdge) : safe[0]!;
  };
}

/** Pushes the first slugs into corners, and keeps the rest apart. */
function cornering(random: Random, { size }: Variant): Taste {
  const corners = someOf(cornersOf(size), CORNERS_USED, random);
  return (places, others) => {
    const corner = corners[others.length];
    if (!corner) return loneliest(places, others)[0]!;
    const pushed = places
      .map(({ shape }) => Slug.near(shape, corner))
      .filter((slug) => !overlapOf(slug, others));
    return nearest([...pushed, ...places], (square) => stepsBetween(square, corner));
  };
}

/** Each habit's taste for one board. */
const TASTES: Readonly<Record<Habit, (random: Random, variant: Variant) => Taste>> = {
  uniform: () => (places) => places[0]!,
  edge: () => (places) => nearest(places, fromEdge),
  huddle: () => (places, others) => nearest(places, fromSlugs(others)),
  spread: () => (places, others) => nearest(places, (square) => -fromSlugs(others)(square)),
  side: (random) => {
    const fromSide = random.pick(FROM_SIDES);
    return (places) => nearest(places, fromSide);
  },
  apart: () => (places, others) => loneliest(places, others)[0]!,
  hard: cunning,
  corners: cornering,
};

/** The dealt shapes in order, each at some quarter turn, laid as a player with this habit would. */
export function laySlugs(
  habit: Habit,
  deal: readonly Shape[],
  variant: Variant,
  random: Random,
): Slug[] {
  return layByTaste(TASTES[habit](random, variant), PLACES_CONSIDERED, deal, variant, random);
}
