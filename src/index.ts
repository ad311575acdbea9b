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
export { Alignment } from './core/trekwars/ships/alignment.js';
export { Battleship } from './core/trekwars/ships/battleship.js';
export { Corvette } from './core/trekwars/ships/corvette.js';
export { Cruiser } from './core/trekwars/ships/cruiser.js';
export { Repair } from './core/trekwars/ships/repair.js';
export {
  Ship,
  type Course,
  type Hull,
  type Refusal,
  type Restore,
} from './core/trekwars/ships/ship.js';
