import { ShotLog, type ShotHistory } from '../../core/battleslugs/shot-log.js';
import { SHOT_RESULTS, type Shot } from '../../core/battleslugs/shot.js';
import { Square } from '../../core/battleslugs/square.js';
import { ArgumentError } from '../../core/errors.js';
import { requireOneOf } from './require-one-of.js';

/** Checks a list of shots from a caller that no compiler has checked. */
export function readShots(shots: unknown): ShotHistory {
  if (!Array.isArray(shots)) throw new ArgumentError('shots', 'an array');
  const log = new ShotLog();
  for (const [at, shot] of shots.entries()) {
    const { cell, result } = (shot ?? {}) as Partial<Record<keyof Shot, unknown>>;
    if (typeof cell !== 'string') {
      throw new ArgumentError(`shots[${at}].cell`, 'a string such as "B7"');
    }
    log.add(Square.parse(cell), requireOneOf(`shots[${at}].result`, result, SHOT_RESULTS));
  }
  return log;
}
