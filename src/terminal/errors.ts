import { BattleslugsError } from '../core/errors.js';

/** Ends the program with no error message: a player quit, a signal came or stdout was closed. */
export class Stop extends BattleslugsError {
  readonly exitStatus: number;

  constructor(exitStatus = 0) {
    super('Stopped.');
    this.exitStatus = exitStatus;
  }
}

export class InputEndedError extends BattleslugsError {
  constructor() {
    super('The input ended before the game did.');
  }
}

export class EndlessLineError extends BattleslugsError {
  constructor() {
    super('The input is not lines of commands: one line of it seems to have no end.');
  }
}
