import type { Square } from '../../core/battleslugs/square.js';
import type { Random } from '../../core/random.js';
import { neighboursOf } from './distances.js';
import type { Evidence } from './evidence.js';
import { FleetSampler } from './fleet-sampler.js';
import { countedHeat, smoothHeat } from './heat.js';
import type { Level } from './level.js';
import type { Spot } from './spots.js';
import { theories } from './theories.js';

/** Picks an unfired square. `guess` is one fleet that would give all the answers. */
type Shooter = (evidence: Evidence, guess: readonly Spot[], random: Random) => Square;

const EASY_MEMORY = 6;
const HARD_SAMPLES = 750;

/** The hits on slugs that are still alive, if the guess is right. */
function wounds(evidence: Evidence, guess: readonly Spot[]): Square[] {
  return guess
    .map((spot) => evidence.hitsUnder(spot))
    .filter((share) => (share & evidence.kills) === 0)
    .flatMap((share) => evidence.squaresOf(share));
}

/** At random beside these hits, the likelier the more it touches. Failing that, anywhere. */
function beside(hits: readonly Square[], evidence: Evidence, random: Random): Square {
  const near = hits.flatMap(neighboursOf).filter((square) => evidence.unfired.includes(square));
  return random.pick(near.length > 0 ? near : evidence.unfired);
}

/** Follows up a hit, but soon forgets it. */
const easy: Shooter = (evidence, guess, random) => {
  const recent = evidence.fired.slice(-EASY_MEMORY);
  const fresh = wounds(evidence, guess).filter((hit) => recent.includes(hit));
  return beside(fresh, evidence, random);
};

/** Fires at random until it hits, then stays with the slug until it is dead. */
const medium: Shooter = (evidence, guess, random) =>
  beside(wounds(evidence, guess), evidence, random);

/** Fires at the likeliest square. */
const hard: Shooter = (evidence, guess, random) => {
  const samples = new FleetSampler(evidence, guess, theories(), random).take(HARD_SAMPLES);
  const counts = countedHeat(samples);
  const heat = smoothHeat(samples, evidence);
  return evidence.unfired
    .filter(({ index }) => counts[index]! > 0) // Smoothing can warm a square that must be empty.
    .reduce((best, square) => (heat[square.index]! > heat[best.index]! ? square : best));
};

export const SHOOTERS: Readonly<Record<Level, Shooter>> = { easy, medium, hard };
