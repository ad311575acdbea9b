import { CommanderError } from 'commander';
import { TIMING, type Timing } from '../battleslugs/play/timing.js';
import { BattleslugsError } from '../core/errors.js';
import { Stop } from '../terminal/errors.js';
import { Lifetime, SYSTEM_CLOCK, type Clock } from '../terminal/lifetime.js';
import { complain, type System } from '../terminal/system.js';
import { createProgram } from './program.js';

/** Runs the command line and returns the exit status. Every error that gets this far ends here. */
export async function main(
  system: System,
  clock: Clock = SYSTEM_CLOCK,
  timing: Timing = TIMING,
): Promise<number> {
  try {
    const lifetime = new Lifetime(system, clock);
    await createProgram(system, lifetime, timing).parseAsync(system.argv);
    // A failure to write the last of the output is reported a moment later.
    await lifetime.yieldToEvents();
    return 0;
  } catch (error) {
    if (error instanceof Stop) return error.exitStatus;
    if (error instanceof CommanderError) return error.exitCode;
    const message =
      error instanceof BattleslugsError ? error.message : `Something went wrong: ${String(error)}`;
    complain(system, message);
    return 1;
  }
}
