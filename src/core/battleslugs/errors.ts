import { BattleslugsError, RuleError } from '../errors.js';

/** Text or a position that is not a square of the board. */
export class SquareError extends RuleError {}

/** Squares that are not one slug, or slugs that are not one board. */
export class SlugError extends RuleError {}

/** A slug laid on another. */
export class OverlapError extends RuleError {}

/** An action at the wrong moment, such as an undo with nothing placed. */
export class OutOfOrderError extends RuleError {}

/** A second shot at one square. */
export class RepeatedShotError extends RuleError {}

/** A name that a player cannot have. */
export class NameError extends RuleError {}

/** Answers that no board could give. */
export class ImpossibleHistoryError extends BattleslugsError {}
