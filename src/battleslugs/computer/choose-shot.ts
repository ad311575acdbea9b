import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import { SLUG_COUNT } from '../../core/battleslugs/shape.js';
import type { Shot } from '../../core/battleslugs/shot.js';
import { Random, systemSeed } from '../../core/random.js';
import { Evidence } from './evidence.js';
import { findFleet } from './fleet-search.js';
import { LEVELS, type Level } from './level.js';
import { readShots } from './read-shots.js';
import { requireOneOf } from './require-one-of.js';
import { SHOOTERS } from './shooters.js';

/** The square that the computer fires at next, such as `B7`, given its shots so far. */
export function chooseShot(
  level: Level,
  shots: readonly Shot[],
  seed: number = systemSeed(),
): string {
  const shoot = SHOOTERS[requireOneOf('level', level, LEVELS)];
  const history = readShots(shots);
  const random = new Random(seed, 'shot', history.count);
  const evidence = new Evidence(history);
  const guess = findFleet(evidence);
  if (history.kills === SLUG_COUNT) throw new OutOfOrderError('All five slugs are already dead.');
  return shoot(evidence, guess, random).name;
}
