import type { Adviser } from '../core/trekwars/adviser.js';
import type { Scenario } from '../core/trekwars/scenario.js';

/** A battle to command, as the full screen and plain mode are given it. */
export interface Assignment {
  readonly scenario: Scenario;
  readonly adviser: Adviser;
  /** The fewest rounds in which it has been won before. */
  readonly best?: number;
  /** Keeps a win. Returns anything that there is to say about that. */
  readonly recordWin?: (rounds: number) => string | undefined;
}
