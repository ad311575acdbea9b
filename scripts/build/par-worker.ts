// The entry point of the thread that works out a hunt's par.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { answerParRequest, type ParRequest } from '../../src/battleslugs/hunt/scorer.js';

/**
 * Two steps of niceness put keys first, yet leave this thread 39% of a core that a busy program
 * shares with it. At the lowest priority it would get under 2%.
 */
const NICENESS = 2;

// On Linux this lowers only this thread. Elsewhere it would slow the game too.
if (process.platform === 'linux')
  setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));

parentPort!.postMessage(answerParRequest(workerData as ParRequest));
