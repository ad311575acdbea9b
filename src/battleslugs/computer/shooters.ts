import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import { Evidence } from './evidence.js';
import { FleetSampler } from './fleet-sampler.js';
import { findFleet } from './fleet-search.js';
import { countedHeat, smoothHeat } from './heat.js';
import type { Memory } from './memory.js';
import type { Spot } from './spots.js';
import { theories } from './theories.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** `nemesis` is `hard` with a memory. */
export const OPPONENTS = [...LEVELS, 'nemesis'] as const;
export type Opponent = (typeof OPPONENTS)[number];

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
  const near = hits
    .flatMap(({ neighbours }) => neighbours)
    .filter((square) => evidence.unfired.includes(square));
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
  const samples = new FleetSampler(evidence, guess, theories(evidence.variant), random).take(
    HARD_SAMPLES,
  );
  const counts = countedHeat(samples, evidence);
  const heat = smoothHeat(samples, evidence);
  return evidence.unfired
    .filter(({ index }) => counts[index]! > 0) // Smoothing can warm a square that must be empty.
    .reduce((best, square) => (heat[square.index]! > heat[best.index]! ? square : best));
};

const SHOOTERS: Readonly<Record<Opponent, Shooter>> = { easy, medium, hard, nemesis: hard };

/** It is given the shots, their answers and a one-way seed, so it has nothing to cheat with. */
export function aimAt(
  level: Opponent,
  history: ShotHistory,
  seed: number,
  _memory: Memory = [],
): Square {
  const random = new Random(seed, 'shot', history.count);
  const evidence = new Evidence(history);
  const guess = findFleet(evidence);
  const { slugCount } = history.variant;
  if (history.kills === slugCount)
    throw new OutOfOrderError(`All ${inWords(slugCount)} slugs are already dead.`);
  return SHOOTERS[level](evidence, guess, random);
}
