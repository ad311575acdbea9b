export { chooseShot, slugChances, type ShotOptions } from './battleslugs/computer/library.js';
export type { Level } from './battleslugs/computer/shooters.js';
export { Board } from './core/battleslugs/board.js';
export {
  ImpossibleHistoryError,
  NameError,
  OutOfOrderError,
  OverlapError,
  RepeatedShotError,
  SlugError,
  SquareError,
} from './core/battleslugs/errors.js';
export { Match, type MatchRecord, type Move } from './core/battleslugs/match.js';
export { Placement } from './core/battleslugs/placement.js';
export type { Pair, Seat } from './core/battleslugs/seats.js';
export { Shape, type Direction } from './core/battleslugs/shape.js';
export type { Shot, ShotHistory, ShotResult } from './core/battleslugs/shots.js';
export type { BoardSize } from './core/battleslugs/sizes.js';
export { Slug } from './core/battleslugs/slug.js';
export { Square } from './core/battleslugs/square.js';
export {
  Variant,
  type RuleName,
  type ShapeMode,
  type VariantChoices,
} from './core/battleslugs/variant.js';
export type { Bounds } from './core/bounds.js';
export { ArgumentError, BattleslugsError, RuleError } from './core/errors.js';
export { Point } from './core/point.js';
export { Random } from './core/random.js';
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
