import type { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { kernelFitsTo, type KernelFit } from './kernel-fits.js';
import { MOST_REMEMBERED, recencies, type Memory } from './memory.js';
import { Priors } from './priors.js';
import { sum } from './statistics.js';
import type { Terrain, Theory } from './theory.js';

type Boards = readonly (readonly Slug[])[];

/** What a player may usually do. Its theories' chances add up to its own. */
interface Hypothesis {
  readonly theories: readonly Theory[];
  /** Of each earlier board. */
  readonly likelihoods: readonly number[];
}

/** The chance that an earlier board was laid against the player's habit, as by a stranger. */
const LAPSE = 0.2;
/** The same for the next board. It is higher, since a player who has been read changes. */
const DOUBT = 0.5;
/** The chance of each terrain fitted to the boards, with each spacing. Small, as many are tried. */
const FIT_CHANCE = 0.003;
const FITS_KEPT = 3;
/** A hypothesis with less of the posterior is not worth the time that it adds to each shot. */
const LEAST_POSTERIOR = 0.04;

function chanceOfPlaces(terrain: Terrain, slugs: readonly Slug[]): number {
  return slugs.reduce((chance, slug) => chance * terrain.chanceOf(slug), 1);
}

function likelihoodOf({ terrain, spacing, room }: Theory, slugs: readonly Slug[]): number {
  const unscaled = chanceOfPlaces(terrain, slugs) * spacing.likingOf(slugs);
  return room.reduce((scaled, share) => scaled / share, unscaled);
}

function chanceOf(theories: readonly Theory[]): number {
  return sum(theories.map(({ chance }) => chance));
}

export function hypothesisOf(theories: readonly Theory[], boards: Boards): Hypothesis {
  const joint = (slugs: readonly Slug[]): number =>
    sum(theories.map((theory) => theory.chance * likelihoodOf(theory, slugs)));
  return { theories, likelihoods: boards.map((slugs) => joint(slugs) / chanceOf(theories)) };
}

/** How much better than a baseline something explains the boards, the recent ones counting most. */
function logBayesFactor(likelihoods: readonly number[], baseline: readonly number[]): number {
  return sum(
    recencies(likelihoods.length).map(
      (weight, at) => weight * Math.log(LAPSE + ((1 - LAPSE) * likelihoods[at]!) / baseline[at]!),
    ),
  );
}

/** The terrains that best foretell each board from the others, each with every spacing. */
function fittedHypotheses(boards: Boards, variant: Variant): Hypothesis[] {
  const priors = Priors.of(variant.size);
  const byChance = boards.map((slugs) => chanceOfPlaces(priors.flat, slugs));
  const foretold = ({ without }: KernelFit): number[] =>
    boards.map((slugs, at) => chanceOfPlaces(without[at]!, slugs));
  return kernelFitsTo(boards, variant)
    .map((fit) => ({ fit, score: logBayesFactor(foretold(fit), byChance) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, FITS_KEPT)
    .flatMap(({ fit: { terrain, without } }) =>
      priors.spacings
        .filter((spacing) => boards.some((slugs) => spacing.likingOf(slugs) > 0))
        .flatMap((spacing) => priors.theory(FIT_CHANCE, terrain, spacing))
        .map((theory) => ({
          theories: [theory],
          likelihoods: boards.map((slugs, at) =>
            likelihoodOf({ ...theory, terrain: without[at]! }, slugs),
          ),
        })),
    );
}

function learn(boards: Boards, variant: Variant): Theory[] {
  const { theories, byHabit } = Priors.of(variant.size);
  const stranger = hypothesisOf(theories, boards);
  const hypotheses = [
    ...byHabit.map((habit) => hypothesisOf(habit, boards)),
    ...fittedHypotheses(boards, variant),
  ];
  const posteriors = hypotheses.map(
    (each) =>
      chanceOf(each.theories) * Math.exp(logBayesFactor(each.likelihoods, stranger.likelihoods)),
  );
  const kept = posteriors.map((each) => (each < LEAST_POSTERIOR * sum(posteriors) ? 0 : each));
  const chances = new Map(theories.map((theory) => [theory, DOUBT * theory.chance]));
  for (const [at, hypothesis] of hypotheses.entries()) {
    const scale = ((1 - DOUBT) * kept[at]!) / sum(kept) / chanceOf(hypothesis.theories);
    for (const theory of scale > 0 ? hypothesis.theories : []) {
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
