import { BattleslugsError, RuleError } from '../errors.js';

/** Text or a position that is not a square of the board. */
export class SquareError extends RuleError {}

/** A slug that is malformed, off the board or not the one dealt, or the wrong number of slugs. */
export class SlugError extends RuleError {}

/** A slug that would share a square with another. */
export class OverlapError extends RuleError {}

/** An action at the wrong moment, such as an undo with nothing placed. */
export class OutOfOrderError extends RuleError {}

/** A second shot at one square. */
export class RepeatedShotError extends RuleError {}

/** A name that a player cannot have. */
export class NameError extends RuleError {}

/** A list of shots and answers that no legal board could have produced. */
export class ImpossibleHistoryError extends BattleslugsError {}
