import { overlapOf } from '../../core/battleslugs/board.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import type { Random } from '../../core/random.js';
import type { Memory } from './memory.js';
import type { Opponent } from './shooters.js';
import { cornersOf, FROM_SIDES, fromEdge, stepsBetween, type Distance } from './distances.js';
import { latenessOf } from './lateness.js';
import { fromSlugs, highest, layByTaste, loneliest, nearest, someOf, type Taste } from './taste.js';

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
const NEMESIS_CARELESS = 0.05;
/** How many slugs go where the player looks last: one of these, at random. */
const NEMESIS_LATE_SLUGS = [1, 2, 2, 2];
const NEMESIS_PLACES_CONSIDERED = 200;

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

/**
 * A game lasts until the last slug is found, so only one or two go where the player looks last.
 * With more there, finding one would give the others away.
 */
function vengeful(memory: Memory, variant: Variant, random: Random): Taste {
  const lateness = latenessOf(memory, variant);
  const turns = Array.from({ length: variant.slugCount }, (_slug, at) => at);
  const late = someOf(turns, random.pick(NEMESIS_LATE_SLUGS), random);
  return (places, others) => {
    const safe = random.fraction() < NEMESIS_CARELESS ? places : loneliest(places, others);
    return late.includes(others.length) ? highest(safe, lateness) : safe[0]!;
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
  const taste = vengeful(memory, variant, random);
  return layByTaste(taste, NEMESIS_PLACES_CONSIDERED, deal, variant, random);
}
