import { OutOfOrderError } from '../core/battleslugs/errors.js';
import { SLUG_COUNT } from '../core/battleslugs/shape.js';
import type { Shot } from '../core/battleslugs/shot.js';
import { Random, systemSeed } from '../core/random.js';
import { stepsBetween } from './distances.js';
import { Evidence } from './evidence.js';
import { findFleet } from './fleet-search.js';
import { LEVELS, type Level } from './level.js';
import { readShots } from './read-shots.js';
import { requireOneOf } from './require-one-of.js';
import { estimateChances } from './slug-chances.js';

/** The square that the computer fires at next, such as `B7`, given its shots so far. */
export function chooseShot(
  level: Level,
  shots: readonly Shot[],
  seed: number = systemSeed(),
): string {
  requireOneOf('level', level, LEVELS);
  const history = readShots(shots);
  const random = new Random(seed, 'shot', history.count);
  const evidence = new Evidence(history);
  const fleet = findFleet(evidence);
  if (history.kills === SLUG_COUNT) throw new OutOfOrderError('All five slugs are already dead.');
  if (level === 'hard') {
    const chances = estimateChances(evidence, random);
    return evidence.unfired.reduce((a, b) => (chances[b.index]! > chances[a.index]! ? b : a)).name;
  }
  const living = fleet
    .map((spot) => evidence.hitsUnder(spot))
    .filter((hits) => !(hits & evidence.kills));
  const wounds = evidence.hits.filter((_hit, at) => living.some((hits) => hits & (1 << at)));
  const leads = level === 'easy' ? wounds.slice(-1) : wounds;
  const beside = evidence.unfired.filter((square) =>
    leads.some((hit) => stepsBetween(hit, square) === 1),
  );
  return random.pick(beside.length > 0 ? beside : evidence.unfired).name;
}
