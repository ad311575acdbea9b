import { overlapOf } from '../../core/battleslugs/board.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import type { Random } from '../../core/random.js';
import type { Memory } from './memory.js';
import type { Opponent } from './shooters.js';
import { FROM_SIDES, fromEdge, stepsBetween, type Distance } from './spacing.js';

export const HABITS = ['uniform', 'edge', 'huddle', 'spread', 'side', 'apart', 'hard'] as const;
export type Habit = (typeof HABITS)[number];

/** Picks one of some random free places for a slug, given the slugs already down. */
type Taste = (places: readonly Slug[], others: readonly Slug[]) => Slug;

const PLACES_CONSIDERED = 30;
const HARD_ON_EDGE = 0.25;
const HARD_CARELESS = 0.15;

/** The place whose squares are nearest in total. */
function nearest(places: readonly Slug[], distance: Distance): Slug {
  const totals = places.map(({ squares }) =>
    squares.reduce((sum, square) => sum + distance(square), 0),
  );
  return places[totals.indexOf(Math.min(...totals))]!;
}

function fromSlugs(slugs: readonly Slug[]): Distance {
  const taken = slugs.flatMap(({ squares }) => squares);
  return (square) =>
    taken.length === 0 ? 0 : Math.min(...taken.map((other) => stepsBetween(square, other)));
}

/** The places that touch the fewest other slugs, which is usually none. */
function loneliest(places: readonly Slug[], others: readonly Slug[]): Slug[] {
  const contacts = places.map(({ squares }) => {
    const around = squares.flatMap(({ neighbours }) => neighbours);
    return others.filter((other) => around.some((square) => other.covers(square))).length;
  });
  return places.filter((_place, at) => contacts[at] === Math.min(...contacts));
}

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

/** Each habit's taste for one board. */
const TASTES: Readonly<Record<Habit, (random: Random) => Taste>> = {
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
};

function randomFreePlace(
  turns: readonly Shape[],
  others: readonly Slug[],
  variant: Variant,
  random: Random,
): Slug {
  const shape = random.pick(turns);
  const head = random.pick(variant.squares);
  const slug = Slug.fits(shape, head) && new Slug(shape, head);
  return slug && !overlapOf(slug, others) ? slug : randomFreePlace(turns, others, variant, random);
}

/** The dealt shapes in order, each at some quarter turn, laid as a player with this habit would. */
export function laySlugs(
  habit: Habit,
  deal: readonly Shape[],
  variant: Variant,
  random: Random,
): Slug[] {
  const choose = TASTES[habit](random);
  const slugs: Slug[] = [];
  for (const shape of deal) {
    const turns = shape.rotations();
    const places = Array.from({ length: PLACES_CONSIDERED }, () =>
      randomFreePlace(turns, slugs, variant, random),
    );
    slugs.push(choose(places, slugs));
  }
  return slugs;
}

/** Where the computer lays its deal: the shapes in order, each at some quarter turn. */
export function hideSlugs(
  level: Opponent,
  deal: readonly Shape[],
  variant: Variant,
  random: Random,
  _memory: Memory = [],
): Slug[] {
  return laySlugs(level === 'easy' || level === 'medium' ? 'uniform' : 'hard', deal, variant, random);
}
