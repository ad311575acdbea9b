import type { Shot } from '../core/battleslugs/shot.js';
import { BOARD_SIZE, ROW_NAMES } from '../core/battleslugs/square.js';
import { Random, systemSeed } from '../core/random.js';
import { Evidence } from './evidence.js';
import { FleetSampler } from './fleet-sampler.js';
import { readShots } from './read-shots.js';
import { SpotTable, perSquare } from './spots.js';

const FLEETS = 1500;

/** By square index. */
export function estimateChances(evidence: Evidence, random: Random): number[] {
  const sampler = new FleetSampler(evidence, random);
  const counts = perSquare();
  for (let drawn = 0; drawn < FLEETS; drawn++) {
    for (const spot of sampler.next()) SpotTable.shared.add(spot, counts, 1);
  }
  return Array.from(counts, (count) => count / FLEETS);
}

/** The chance that a slug lies on each square, as `[row][column]`. A miss is 0 and a hit is 1. */
export function slugChances(shots: readonly Shot[], seed: number = systemSeed()): number[][] {
  const history = readShots(shots);
  const random = new Random(seed, 'shot', history.count);
  const chances = estimateChances(new Evidence(history), random);
  return ROW_NAMES.map((_row, y) => chances.slice(y * BOARD_SIZE, (y + 1) * BOARD_SIZE));
}
