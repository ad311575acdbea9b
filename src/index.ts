export { chooseShot, slugChances, type ShotOptions } from './battleslugs/computer/library.js';
export type { Level } from './battleslugs/computer/shooters.js';
export {
  ImpossibleHistoryError,
  OutOfOrderError,
  RepeatedShotError,
  SquareError,
} from './core/battleslugs/errors.js';
export type { Shot, ShotResult } from './core/battleslugs/shots.js';
export { ArgumentError, BattleslugsError, RuleError } from './core/errors.js';
export { Alignment } from './core/trekwars/alignment.js';
export { Battleship } from './core/trekwars/battleship.js';
export { Corvette } from './core/trekwars/corvette.js';
export { Cruiser } from './core/trekwars/cruiser.js';
export { Repair } from './core/trekwars/repair.js';
export { Ship, type Course, type Hull, type Refusal, type Restore } from './core/trekwars/ship.js';
