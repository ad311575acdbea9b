import {
  SHOT_RESULTS,
  ShotLog,
  type Shot,
  type ShotHistory,
} from '../../core/battleslugs/shots.js';
import { Square } from '../../core/battleslugs/square.js';
import { STANDARD } from '../../core/battleslugs/variant.js';
import { ArgumentError } from '../../core/errors.js';
import { systemSeed } from '../../core/random.js';
import { chancesOf } from './heat.js';
import { aimAt, LEVELS, type Level } from './shooters.js';

function requireOneOf<T extends string>(
  argument: string,
  value: unknown,
  choices: readonly T[],
): T {
  const choice = choices.find((candidate) => candidate === value);
  if (!choice) throw new ArgumentError(argument, `one of ${choices.join(', ')}`);
  return choice;
}

/** Checks a list of shots from a caller that no compiler has checked. */
function readShots(shots: unknown): ShotHistory {
  if (!Array.isArray(shots)) throw new ArgumentError('shots', 'an array');
  const log = new ShotLog(STANDARD);
  for (const [at, shot] of shots.entries()) {
    const { cell, result } = (shot ?? {}) as Partial<Record<keyof Shot, unknown>>;
    if (typeof cell !== 'string') {
      throw new ArgumentError(`shots[${at}].cell`, 'a string such as "B7"');
    }
    log.add(
      Square.parse(cell, STANDARD.size),
      requireOneOf(`shots[${at}].result`, result, SHOT_RESULTS),
    );
  }
  return log;
}

/** The square that the computer fires at next, such as `B7`, given its shots so far. */
export function chooseShot(
  level: Level,
  shots: readonly Shot[],
  seed: number = systemSeed(),
): string {
  return aimAt(requireOneOf('level', level, LEVELS), readShots(shots), seed).name;
}

/** The chance that a slug lies on each square, as `[row][column]`. A miss is 0 and a hit is 1. */
export function slugChances(shots: readonly Shot[], seed: number = systemSeed()): number[][] {
  const history = readShots(shots);
  const { size } = history.variant;
  const chances = chancesOf(history, seed);
  return Array.from({ length: size }, (_row, y) => chances.slice(y * size, (y + 1) * size));
}
