// Tells a player what `nemesis` had learnt from their earlier boards: a map of its chances, and a
// sentence about the trait whose count has the highest z-score against boards laid by chance.
import { Shape } from '../../core/battleslugs/shape.js';
import { ShotLog } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { Random } from '../../core/random.js';
import { Chances } from './chances.js';
import { FROM_SIDES, fromCorner, fromEdge, touches, type Distance } from './distances.js';
import { layWith } from './habit.js';
import { MOST_REMEMBERED, type Boards, type Memory } from './memory.js';

/** What `nemesis` had learnt of a player when a game began. */
export interface Lesson {
  /** Where it expected slugs, by square index: from 0 at the least likely square to 1. */
  readonly map: readonly number[];
  readonly sentence: string;
}

/** A property of a slug's position: its wording, such as "touched the edge", and its test. */
type Trait = readonly [string, (slug: Slug, board: readonly Slug[]) => boolean];

const RANDOM_BOARDS = 200;
/** A trait is named only if its count is this many standard errors above what chance gives. */
const LEAST_Z_SCORE = 3;
/** A square is called a favourite if the earlier boards raise its chance by at least this. */
const FAVOURITE_GAIN = 0.1;

function liesInHalf(fromSide: Distance): Trait[1] {
  return ({ squares }) => squares.every((square) => fromSide(square) < square.size / 2);
}

function touchesAnother(slug: Slug, board: readonly Slug[]): boolean {
  return board.some((other) => other !== slug && touches(slug, other));
}

const TRAITS: readonly Trait[] = [
  ['touched the edge', ({ squares }): boolean => squares.some((at) => fromEdge(at) === 0)],
  ['kept off the edge', ({ squares }): boolean => squares.every((at) => fromEdge(at) > 0)],
  ['lay in a corner', ({ squares }): boolean => squares.some((at) => fromCorner(at) <= 1)],
  ['touched another slug', touchesAnother],
  ['touched no other slug', (slug, board): boolean => !touchesAnother(slug, board)],
  ...['top', 'right', 'bottom', 'left'].map((side, at): Trait => [
    `lay in the ${side} half`,
    liesInHalf(FROM_SIDES[at]!),
  ]),
];

function countIn(boards: Boards, [, holds]: Trait): number {
  return boards.flatMap((board) => board.filter((slug) => holds(slug, board))).length;
}

/** Names the most unusual trait or, failing that, the square whose chance has gained most. */
function sentenceFor(boards: Boards, gains: readonly number[], variant: Variant): string {
  if (boards.length === 1) return 'It had seen one board of yours: too few to be sure of a habit.';
  const random = new Random(0, 'boards by chance');
  const byChance = Array.from({ length: RANDOM_BOARDS }, () =>
    layWith(([place]) => place!, 1, Shape.deal(variant.slugCount, random), variant, random),
  );
  const slugs = boards.length * variant.slugCount;
  const { words, count, zScore } = TRAITS.map((trait) => {
    const rate = countIn(byChance, trait) / (RANDOM_BOARDS * variant.slugCount);
    const seen = countIn(boards, trait);
    const zScore = (seen - slugs * rate) / Math.sqrt(slugs * rate * (1 - rate));
    return { words: trait[0], count: seen, zScore };
  }).reduce((a, b) => (b.zScore > a.zScore ? b : a));
  const games = `your previous ${boards.length} games`;
  if (zScore >= LEAST_Z_SCORE) return `In ${games}, ${count} of your ${slugs} slugs ${words}.`;

  const most = Math.max(...gains);
  const favourite = variant.squares[gains.indexOf(most)]!;
  const uses = boards.flat().filter((slug) => slug.covers(favourite)).length;
  return most >= FAVOURITE_GAIN && uses > 1
    ? `You had a slug on ${favourite.name} in ${uses} of ${games}.`
    : `It had found no clear habit in ${games}.`;
}

export function lessonOf(memory: Memory, variant: Variant): Lesson {
  const { squares } = variant;
  if (memory.length === 0) {
    return {
      map: squares.map(() => 0),
      sentence: 'It had seen none of your boards, until this one.',
    };
  }
  const chancesAfter = (games: Memory): number[] => {
    const expected = new Chances(new ShotLog(variant), 0, { by: 'player', memory: games });
    return squares.map((square) => expected.chanceAt(square));
  };
  const chances = chancesAfter(memory);
  const gains = chancesAfter([]).map((unlearnt, at) => chances[at]! - unlearnt);
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  const boards = memory.slice(-MOST_REMEMBERED).map(({ slugs }) => slugs);
  return {
    map: chances.map((chance) => (chance - least) / (most - least)),
    sentence: sentenceFor(boards, gains, variant),
  };
}
