import { overlapOf } from '../core/battleslugs/board.js';
import type { Shape } from '../core/battleslugs/shape.js';
import { Slug } from '../core/battleslugs/slug.js';
import { Square } from '../core/battleslugs/square.js';
import type { Random } from '../core/random.js';
import { FROM_SIDES, fromEdge, stepsBetween, type Distance } from './distances.js';

export const HABITS = ['uniform', 'edge', 'huddle', 'spread', 'side', 'hard'] as const;
export type Habit = (typeof HABITS)[number];

/** How much a player dislikes a place for a slug, given the slugs already down. */
type Dislike = (slug: Slug, others: readonly Slug[]) => number;
type Layer = (deal: readonly Shape[], random: Random) => Slug[];

const PLACES_CONSIDERED = 30;

function randomFreePlace(shape: Shape, others: readonly Slug[], random: Random): Slug {
  const turns = shape.rotations();
  for (;;) {
    const turned = random.pick(turns);
    const head = random.pick(Square.all);
    const slug = Slug.fits(turned, head) && new Slug(turned, head);
    if (slug && !overlapOf(slug, others)) return slug;
  }
}

/** Lays each slug on the least disliked of some random free places. */
function bestOf(places: number, dislike: Dislike): Layer {
  return (deal, random) => {
    const slugs: Slug[] = [];
    for (const shape of deal) {
      const options = Array.from({ length: places }, () => randomFreePlace(shape, slugs, random));
      const dislikes = options.map((slug) => dislike(slug, slugs));
      slugs.push(options[dislikes.indexOf(Math.min(...dislikes))]!);
    }
    return slugs;
  };
}

function total(distance: Distance): (slug: Slug) => number {
  return (slug) => slug.squares.reduce((sum, square) => sum + distance(square), 0);
}

function distanceFromOthers(slug: Slug, others: readonly Slug[]): number {
  const taken = others.flatMap((other) => other.squares);
  if (taken.length === 0) return 0;
  return total((square) => Math.min(...taken.map((other) => stepsBetween(square, other))))(slug);
}

const LAYERS: Readonly<Record<Habit, Layer>> = {
  uniform: bestOf(1, () => 0),
  edge: bestOf(PLACES_CONSIDERED, total(fromEdge)),
  huddle: bestOf(PLACES_CONSIDERED, distanceFromOthers),
  spread: bestOf(PLACES_CONSIDERED, (slug, others) => -distanceFromOthers(slug, others)),
  side: (deal, random) => bestOf(PLACES_CONSIDERED, total(random.pick(FROM_SIDES)))(deal, random),
  hard: bestOf(2, total(fromEdge)),
};

/** The dealt shapes in order, each at some quarter turn, laid as a player with this habit would. */
export function laySlugs(habit: Habit, deal: readonly Shape[], random: Random): Slug[] {
  return LAYERS[habit](deal, random);
}
