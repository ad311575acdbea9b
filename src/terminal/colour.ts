import { supportsColor, type ColorSupportLevel } from 'chalk';
import type { System } from './system.js';

/** The values of FORCE_COLOR that name a depth, as Node reads them. */
const FORCED_LEVELS = new Map<string, ColorSupportLevel>([
  ['0', 0],
  ['false', 0],
  ['1', 1],
  ['2', 2],
  ['3', 3],
]);

/** Follows no-color.org and force-color.org, for which an empty variable is not set. */
export function colourLevel({
  env,
  stdout,
  colourSupport = supportsColor,
}: System): ColorSupportLevel {
  const detected = (colourSupport && colourSupport.level) || 0;
  if (env.FORCE_COLOR) return FORCED_LEVELS.get(env.FORCE_COLOR) ?? (detected || 1);
  return stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb' ? detected : 0;
}
