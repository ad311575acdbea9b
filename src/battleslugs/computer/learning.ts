import type { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { hunchesFrom, type Hunch } from './hunches.js';
import { MOST_REMEMBERED, recencies, type Memory } from './memory.js';
import { Priors } from './priors.js';
import type { Terrain, Theory } from './theory.js';

type Boards = readonly (readonly Slug[])[];

/** A guess at what a player usually does. Its theories' chances add up to its own. */
interface Guess {
  readonly theories: readonly Theory[];
  /** For each earlier board, its chance under this guess. */
  readonly fits: readonly number[];
}

/** The chance that a player drops their habit for a game, and is as a stranger. */
const LAPSE = 0.2;
/** The chance of each terrain drawn from the boards, with each spacing. Small, as many are tried. */
const HUNCH_CHANCE = 0.003;
const HUNCHES_KEPT = 3;
/** A guess with less of the belief than this is not worth the time that it adds to each shot. */
const LEAST_BELIEF = 0.04;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function placesFit(terrain: Terrain, slugs: readonly Slug[]): number {
  return slugs.reduce((fit, slug) => fit * terrain.chanceOf(slug), 1);
}

function boardFit({ terrain, spacing, room }: Theory, slugs: readonly Slug[]): number {
  const fit = placesFit(terrain, slugs) * spacing.likingOf(slugs);
  return room.reduce((scaled, share) => scaled / share, fit);
}

function chanceOf(theories: readonly Theory[]): number {
  return sum(theories.map(({ chance }) => chance));
}

function guessOf(theories: readonly Theory[], boards: Boards): Guess {
  const fitOf = (slugs: readonly Slug[]): number =>
    sum(theories.map((theory) => theory.chance * boardFit(theory, slugs))) / chanceOf(theories);
  return { theories, fits: boards.map(fitOf) };
}

/** The log of how much better than for a stranger some fits are, with recent boards counting most. */
function scoreOf(fits: readonly number[], asStranger: readonly number[]): number {
  const gains = fits.map((fit, at) => Math.log(LAPSE + ((1 - LAPSE) * fit) / asStranger[at]!));
  return sum(recencies(fits.length).map((weight, at) => weight * gains[at]!));
}

/** The terrains that best foretell each board from the others, each with every spacing. */
function guessesFromHunches(boards: Boards, variant: Variant): Guess[] {
  const priors = Priors.of(variant.size);
  const byChance = boards.map((slugs) => placesFit(priors.theories[0]!.terrain, slugs));
  const fitsOf = ({ without }: Hunch): number[] =>
    boards.map((slugs, at) => placesFit(without[at]!, slugs));
  return hunchesFrom(boards, variant)
    .map((hunch) => ({ hunch, score: scoreOf(fitsOf(hunch), byChance) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, HUNCHES_KEPT)
    .flatMap(({ hunch: { terrain, without } }) =>
      priors.spacings
        .filter((spacing) => boards.some((slugs) => spacing.likingOf(slugs) > 0))
        .map((spacing) => priors.theory(HUNCH_CHANCE, terrain, spacing))
        .filter(({ room }) => room.every((share) => share > 0))
        .map((theory) => ({
          theories: [theory],
          fits: boards.map((slugs, at) => boardFit({ ...theory, terrain: without[at]! }, slugs)),
        })),
    );
}

function learn(boards: Boards, variant: Variant): Theory[] {
  const { theories, leanings } = Priors.of(variant.size);
  const stranger = guessOf(theories, boards);
  const guesses = [
    ...leanings.map((leaning) => guessOf(leaning, boards)),
    ...guessesFromHunches(boards, variant),
  ];
  const beliefs = guesses.map(
    (guess) => chanceOf(guess.theories) * Math.exp(scoreOf(guess.fits, stranger.fits)),
  );
  const kept = beliefs.map((belief) => (belief < LEAST_BELIEF * sum(beliefs) ? 0 : belief));
  const chances = new Map(theories.map((theory) => [theory, LAPSE * theory.chance]));
  for (const [at, guess] of guesses.entries()) {
    const scale = ((1 - LAPSE) * kept[at]!) / sum(kept) / chanceOf(guess.theories);
    for (const theory of scale > 0 ? guess.theories : []) {
      chances.set(theory, (chances.get(theory) ?? 0) + scale * theory.chance);
    }
  }
  return Array.from(chances, ([theory, chance]) => ({ ...theory, chance }));
}

/** Every shot of a game asks again about the same boards. */
let latest: { readonly key: string; readonly theories: readonly Theory[] } | undefined;

/** What to believe of a player's next board, having seen their earlier ones. */
export function theoriesAfter(memory: Memory, variant: Variant): readonly Theory[] {
  if (memory.length === 0) return Priors.of(variant.size).theories;
  const boards = memory.slice(-MOST_REMEMBERED).map(({ slugs }) => slugs);
  const key = `${variant.size} ${boards.join()}`;
  if (latest?.key !== key) latest = { key, theories: learn(boards, variant) };
  return latest.theories;
}
