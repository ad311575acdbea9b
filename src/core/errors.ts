/** The base class of every error thrown on purpose. Its message can be shown to a player. */
export abstract class BattleslugsError extends Error {
  constructor(message: string) {
    super(message);
    this.name = new.target.name;
  }
}

/** A caller passed a value that a constructor or function cannot take. */
export class ArgumentError extends BattleslugsError {
  readonly argument: string;

  constructor(argument: string, requirement: string) {
    super(`${argument} must be ${requirement}.`);
    this.argument = argument;
  }
}

/** A move that the rules refuse. Nothing has changed, so the player can simply try again. */
export abstract class RuleError extends BattleslugsError {}
