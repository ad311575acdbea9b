// The entry point of the thread that works out a hunt's par.
import { parentPort, workerData } from 'node:worker_threads';
import { answerParRequest, type ParRequest } from '../../src/battleslugs/hunt/scorer.js';

parentPort!.postMessage(answerParRequest(workerData as ParRequest));
