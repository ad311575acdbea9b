// The entry point of the thread that works out a hunt's par.
import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { answerParRequest, type ParRequest } from '../../src/battleslugs/hunt/scorer.js';

// On Linux this lowers only this thread, so that keys come first. Elsewhere it would slow the game too.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

parentPort!.postMessage(answerParRequest(workerData as ParRequest));
