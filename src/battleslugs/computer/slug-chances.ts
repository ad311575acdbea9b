import type { Shot } from '../../core/battleslugs/shot.js';
import { BOARD_SIZE, ROW_NAMES } from '../../core/battleslugs/square.js';
import { Random, systemSeed } from '../../core/random.js';
import { Evidence } from './evidence.js';
import { FleetSampler } from './fleet-sampler.js';
import { findFleet } from './fleet-search.js';
import { countedHeat } from './heat.js';
import { readShots } from './read-shots.js';
import { theories } from './theories.js';

const SAMPLES = 1200;
/** With this few squares left most moves end in an overlap, so the sampler needs longer. */
const CRAMPED = 40;
const CRAMPED_SAMPLES = 6000;

/** The chance that a slug lies on each square, as `[row][column]`. A miss is 0 and a hit is 1. */
export function slugChances(shots: readonly Shot[], seed: number = systemSeed()): number[][] {
  const history = readShots(shots);
  const random = new Random(seed, 'chances', history.count);
  const evidence = new Evidence(history);
  const wanted = evidence.unfired.length <= CRAMPED ? CRAMPED_SAMPLES : SAMPLES;
  const samples = new FleetSampler(evidence, findFleet(evidence), theories(), random).take(wanted);
  const chances = Array.from(countedHeat(samples), (count) => count / wanted);
  return ROW_NAMES.map((_row, y) => chances.slice(y * BOARD_SIZE, (y + 1) * BOARD_SIZE));
}
