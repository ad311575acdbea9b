import { HUNT } from './hunt/hunt-mode.js';
import { MATCH } from './match/match-mode.js';
import { NETWORK } from './network/network-mode.js';
import type { Mode } from './play/mode.js';
import { PUZZLE } from './puzzle/puzzle-mode.js';

/**
 * Every way to play. The menu, the calendar, `resume`, `replay`, `games` and `stats` all read this
 * table, so a new mode needs only its folder, a row here and its command in `cli/program.ts`. Its
 * order is only the order in which things are listed.
 */
export const MODES: readonly Mode[] = [MATCH, NETWORK, HUNT, PUZZLE];
