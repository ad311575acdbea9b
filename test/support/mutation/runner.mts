// Stryker runs every test that reaches a mutant, though one failure is enough to kill it. This Jest
// runner tries the likeliest test file first, and stops at the first that fails.
import TestRunner from 'jest-runner';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** For each test file, how long each test takes with no mutant. Stryker's workers share this file. */
const TIMINGS = 'test-timings.json';
/** For each test file, when it last killed a mutant. Neighbouring mutants tend to have one killer. */
const lastKills = new Map();

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export default class extends (TestRunner.default ?? TestRunner) {
  async runTests(tests, watcher) {
    const isFirstRun = !existsSync(TIMINGS);
    const timings = isFirstRun ? {} : JSON.parse(readFileSync(TIMINGS, 'utf8'));
    let hasFailed = false;
    this.on('test-file-success', ([{ path }, { testResults, numFailingTests }]) => {
      timings[path] ??= Object.fromEntries(
        testResults.map((each) => [each.fullName, each.duration]),
      );
      hasFailed = numFailingTests > 0;
      if (hasFailed) lastKills.set(path, performance.now());
    });
    const wanted = new RegExp(this._globalConfig.testNamePattern ?? '', 'i');
    const queue = tests
      .map((test) => {
        const own = Object.entries(timings[test.path] ?? {}).filter(([name]) => wanted.test(name));
        return { test, times: own.map(([, ms]) => ms), killedAt: lastKills.get(test.path) ?? 0 };
      })
      .filter(({ times }) => isFirstRun || times.length > 0)
      .sort((a, b) => b.killedAt - a.killedAt || sum(a.times) - sum(b.times));
    for (const { test } of queue) {
      globalThis.usualDurations = timings[test.path];
      if (!hasFailed) await super.runTests([test], watcher, { serial: true });
    }
    if (isFirstRun) writeFileSync(TIMINGS, JSON.stringify(timings));
  }
}
