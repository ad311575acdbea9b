// Jest's Node environment, less some costs that prove nothing. This file runs outside the sandbox,
// once in each of Jest's processes.
import { TestEnvironment } from 'jest-environment-node';
import { AsyncLocalStorage } from 'node:async_hooks';
import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInContext, runInNewContext } from 'node:vm';
import threads from 'node:worker_threads';

// The tests save thousands of moves, and on a disk each one waits to be flushed.
try {
  accessSync('/dev/shm', constants.W_OK);
  process.env.TMPDIR = '/dev/shm';
} catch {
  // This system has no folder in memory for us, so the usual one will do.
}

// Inquirer and Jest leave a storage enabled for each test file. Every later promise pays for each
// one, and it keeps its whole sandbox in memory.
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return run.apply(this, args);
};

/** For memoised-estimate.ts, which is loaded afresh for each test file. */
const estimates = new Map();

const runningThreads = new Set();

const PARS = join('node_modules', '.cache', 'pars');
mkdirSync(PARS, { recursive: true });

/**
 * Par depends only on the board and on the thread's code, which is one file. If both were met before,
 * even in an earlier run, a real thread just repeats the answer.
 */
threads.Worker = class extends threads.Worker {
  constructor(file, options) {
    const question = createHash('sha256')
      .update(readFileSync(file))
      .update(JSON.stringify(options));
    const kept = join(PARS, question.digest('hex'));
    const par = existsSync(kept) && Number(readFileSync(kept, 'utf8'));
    const repeat = `require('node:worker_threads').parentPort.postMessage(${par})`;
    super(...(par ? [repeat, { eval: true }] : [file, options]));
    runningThreads.add(this);
    if (!par) this.once('message', (answer) => writeFileSync(kept, String(answer)));
    this.once('exit', () => runningThreads.delete(this));
  }
};

/** For each source file, the counters of coverage that this process has reported as reached. */
const reported = new Map();

/** Jest copies, sends and merges each file's whole map, which is wasted if it adds nothing. */
function dropRepeatedCoverage(coverage = {}) {
  for (const [file, { s, f, b }] of Object.entries(coverage)) {
    const counts = [s, f, b].flatMap((counters) => Object.values(counters).flat());
    const before = reported.get(file);
    if (before && counts.every((count, at) => count === 0 || before[at])) delete coverage[file];
    else
      reported.set(
        file,
        counts.map((count, at) => count > 0 || before?.[at]),
      );
  }
}

/** These are replaced by Jest's fake timers, or cannot be declared again. */
const LEFT_ALONE = 'Date Intl console eval globalThis undefined NaN Infinity'.split(' ');
const BUILT_INS = runInNewContext('Object.getOwnPropertyNames(this)').filter(
  (name) => !LEFT_ALONE.includes(name),
);

export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    // Jest's global object is a proxy, so each use of `Math` or `Map` is a slow call. As top-level
    // constants, V8 finds them directly.
    runInContext(`const { ${BUILT_INS.join(', ')} } = globalThis;`, this.context);
    Object.assign(this.global, { runningThreads, estimates });
  }

  handleTestEvent({ name }) {
    // Only a child process is sure to serve one run: Jest's own lives on in watch mode.
    if (name === 'teardown' && process.send) dropRepeatedCoverage(this.global.__coverage__);
  }

  async teardown() {
    await super.teardown();
    for (const storage of storages) storage.disable();
    storages.clear();
  }
}
