// Bayesian model averaging over a player's earlier boards. Each standard prior, and each prior
// fitted to the boards, is weighted by the likelihood of the boards under it, with recent boards
// counting most. Out comes the mixture of priors that `nemesis` uses for the player's next board.
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { kernelFitsTo, type KernelFit } from './kernel-fits.js';
import { MOST_REMEMBERED, recencies, type Boards, type Memory } from './memory.js';
import type { PositionPrior, Prior } from './prior.js';
import { StandardPriors } from './standard-priors.js';
import { sum } from './statistics.js';

/** A habit that a player may have. Its prior probability is the total weight of its priors. */
interface Hypothesis {
  readonly priors: readonly Prior[];
  /** The likelihood of each earlier board under this hypothesis. */
  readonly likelihoods: readonly number[];
}

/** The chance that the player departed from their habit on any one earlier board. */
const PAST_LAPSE_RATE = 0.2;
/** The chance of departing from it on the next board. It is higher, as a loser may change. */
const NEXT_LAPSE_RATE = 0.5;
/** The prior probability of each fitted prior. It is small, because many are tried. */
const FIT_WEIGHT = 0.003;
const FITS_KEPT = 3;
/** A hypothesis with a smaller share of the posterior is dropped, because each one slows a shot. */
const LEAST_POSTERIOR = 0.04;

function chanceOfPlaces(position: PositionPrior, slugs: readonly Slug[]): number {
  return slugs.reduce((chance, slug) => chance * position.chanceOf(slug), 1);
}

function likelihoodOf({ position, spacing, normalisers }: Prior, slugs: readonly Slug[]): number {
  const unscaled = chanceOfPlaces(position, slugs) * spacing.weightOf(slugs);
  return normalisers.reduce((scaled, share) => scaled / share, unscaled);
}

function totalWeight(priors: readonly Prior[]): number {
  return sum(priors.map(({ weight }) => weight));
}

function hypothesisOf(priors: readonly Prior[], boards: Boards): Hypothesis {
  const joint = (slugs: readonly Slug[]): number =>
    sum(priors.map((prior) => prior.weight * likelihoodOf(prior, slugs)));
  return { priors, likelihoods: boards.map((slugs) => joint(slugs) / totalWeight(priors)) };
}

/** The log of the ratio of two hypotheses' likelihoods, with recent boards weighted most. */
function logBayesFactor(likelihoods: readonly number[], baseline: readonly number[]): number {
  return sum(
    recencies(likelihoods.length).map(
      (weight, at) =>
        weight *
        Math.log(PAST_LAPSE_RATE + ((1 - PAST_LAPSE_RATE) * likelihoods[at]!) / baseline[at]!),
    ),
  );
}

/** The fits that do best in leave-one-out cross-validation, each paired with every spacing. */
function fittedHypotheses(boards: Boards, variant: Variant): Hypothesis[] {
  const priors = StandardPriors.of(variant.size);
  const byChance = boards.map((slugs) => chanceOfPlaces(priors.flat, slugs));
  const heldOutLikelihoods = ({ leaveOneOut }: KernelFit): number[] =>
    boards.map((slugs, at) => chanceOfPlaces(leaveOneOut[at]!, slugs));
  return kernelFitsTo(boards, variant)
    .map((fit) => ({ fit, score: logBayesFactor(heldOutLikelihoods(fit), byChance) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, FITS_KEPT)
    .flatMap(({ fit: { position, leaveOneOut } }) =>
      priors.spacings
        .filter((spacing) => boards.some((slugs) => spacing.weightOf(slugs) > 0))
        .flatMap((spacing) => priors.normalised(FIT_WEIGHT, position, spacing))
        .map((prior) => ({
          priors: [prior],
          likelihoods: boards.map((slugs, at) =>
            likelihoodOf({ ...prior, position: leaveOneOut[at]! }, slugs),
          ),
        })),
    );
}

function learn(boards: Boards, variant: Variant): Prior[] {
  const { priors, byHabit } = StandardPriors.of(variant.size);
  const standard = hypothesisOf(priors, boards);
  const hypotheses = [
    ...byHabit.map((habit) => hypothesisOf(habit, boards)),
    ...fittedHypotheses(boards, variant),
  ];
  const posteriors = hypotheses.map(
    (each) =>
      totalWeight(each.priors) * Math.exp(logBayesFactor(each.likelihoods, standard.likelihoods)),
  );
  const kept = posteriors.map((each) => (each < LEAST_POSTERIOR * sum(posteriors) ? 0 : each));
  const weights = new Map(priors.map((prior) => [prior, NEXT_LAPSE_RATE * prior.weight]));
  for (const [at, hypothesis] of hypotheses.entries()) {
    const scale = ((1 - NEXT_LAPSE_RATE) * kept[at]!) / sum(kept) / totalWeight(hypothesis.priors);
    for (const prior of scale > 0 ? hypothesis.priors : []) {
      weights.set(prior, (weights.get(prior) ?? 0) + scale * prior.weight);
    }
  }
  return Array.from(weights, ([prior, weight]) => ({ ...prior, weight }));
}

/** The last result is kept, because every shot of a game asks about the same boards. */
let latest: { readonly key: string; readonly priors: readonly Prior[] } | undefined;

/** The mixture of priors for a player's next board, given their earlier ones. */
export function priorsAfter(memory: Memory, variant: Variant): readonly Prior[] {
  if (memory.length === 0) return StandardPriors.of(variant.size).priors;
  const boards = memory.slice(-MOST_REMEMBERED).map(({ slugs }) => slugs);
  const key = `${variant.size} ${boards.join()}`;
  if (latest?.key !== key) latest = { key, priors: learn(boards, variant) };
  return latest.priors;
}
