// Lays a player's shapes as someone with a given habit would. Each slug is offered a number of
// random free places, found by rejection sampling, and the habit chooses one of them.
import { overlapOf } from '../../core/battleslugs/board.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import type { Random } from '../../core/random.js';
import {
  cornersOf,
  FROM_SIDES,
  fromEdge,
  stepsBetween,
  touches,
  type Distance,
} from './distances.js';

/** Picks one of some random free places for a slug, given the slugs already down. */
export type PlaceChooser = (places: readonly Slug[], others: readonly Slug[]) => Slug;

/** So many tries nearly always find a place, even if only one is free. */
const MOST_TRIES = 2000;

export function highest(places: readonly Slug[], scoreOf: (place: Slug) => number): Slug {
  const scores = places.map(scoreOf);
  return places[scores.indexOf(Math.max(...scores))]!;
}

/** The place with the least total `distance` over its squares. */
export function nearest(places: readonly Slug[], distance: Distance): Slug {
  return highest(places, ({ squares }) => squares.reduce((sum, at) => sum - distance(at), 0));
}

export function fromSlugs(slugs: readonly Slug[]): Distance {
  const taken = slugs.flatMap(({ squares }) => squares);
  return (square) =>
    taken.length === 0 ? 0 : Math.min(...taken.map((other) => stepsBetween(square, other)));
}

/** The places that touch the fewest other slugs, which is usually none. */
export function leastTouching(places: readonly Slug[], others: readonly Slug[]): Slug[] {
  const contacts = places.map((place) => others.filter((other) => touches(place, other)).length);
  const fewest = Math.min(...contacts);
  return places.filter((_place, at) => contacts[at] === fewest);
}

/** A random sample without replacement. */
export function sampleOf<T>(items: readonly T[], count: number, random: Random): T[] {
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

/** Lets `choose` pick from `considered` places for each slug, and restarts if one has no room. */
export function layWith(
  choose: PlaceChooser,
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
      if (!place) return layWith(choose, considered, deal, variant, random);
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
/** The shares of `hard`'s slugs that go to the edge, and that are allowed to touch another. */
const HARD_ON_EDGE = 0.25;
const HARD_MAY_TOUCH = 0.15;
const CORNERS_USED = 2;

/**
 * How `hard` hides. It mostly keeps slugs apart, since finding one reveals any that touch it, and
 * puts some on the edge, which is searched last. It does neither always, or it could be predicted.
 */
function mostlyApart(random: Random): PlaceChooser {
  return (places, others) => {
    const safe = random.fraction() < HARD_MAY_TOUCH ? places : leastTouching(places, others);
    return random.fraction() < HARD_ON_EDGE ? nearest(safe, fromEdge) : safe[0]!;
  };
}

/** Pushes the first slugs into corners, and keeps the rest apart. */
function inCorners(random: Random, { size }: Variant): PlaceChooser {
  const corners = sampleOf(cornersOf(size), CORNERS_USED, random);
  return (places, others) => {
    const corner = corners[others.length];
    if (!corner) return leastTouching(places, others)[0]!;
    const pushed = places
      .map(({ shape }) => Slug.near(shape, corner))
      .filter((slug) => !overlapOf(slug, others));
    return nearest([...pushed, ...places], (square) => stepsBetween(square, corner));
  };
}

/** Each habit makes a new chooser for every board, as some pick a side or corners for it. */
const CHOOSERS: Readonly<Record<Habit, (random: Random, variant: Variant) => PlaceChooser>> = {
  uniform: () => (places) => places[0]!,
  edge: () => (places) => nearest(places, fromEdge),
  huddle: () => (places, others) => nearest(places, fromSlugs(others)),
  spread: () => (places, others) => nearest(places, (square) => -fromSlugs(others)(square)),
  side: (random) => {
    const fromSide = random.pick(FROM_SIDES);
    return (places) => nearest(places, fromSide);
  },
  apart: () => (places, others) => leastTouching(places, others)[0]!,
  hard: mostlyApart,
  corners: inCorners,
};

/** The dealt shapes in order, each at some quarter turn, laid as a player with this habit would. */
export function laySlugs(
  habit: Habit,
  deal: readonly Shape[],
  variant: Variant,
  random: Random,
): Slug[] {
  return layWith(CHOOSERS[habit](random, variant), PLACES_CONSIDERED, deal, variant, random);
}
