// Tests the tests with Stryker. Name some of the parts below, or none for all of them.
import { Stryker } from '@stryker-mutator/core';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { fromRoot } from './paths.js';

interface Part {
  readonly mutate: string[];
  /** Only the part's own tests may do the killing, without help from the layers above. */
  readonly tests: readonly string[];
  /** Bundled tests load far sooner, but cannot mock a module. */
  readonly isBundled?: boolean;
  /** The percentage of its mutants that must be killed. */
  readonly least: number;
}

const PARTS: Readonly<Record<string, Part>> = {
  core: { mutate: ['src/core/**/*.ts'], tests: ['core/**/*'], least: 95 },
  files: { mutate: ['src/files/*.ts'], tests: ['files/*'], least: 90 },
  records: {
    mutate: ['src/battleslugs/records/*.ts', '!**/*-screen.ts'],
    tests: ['battleslugs/records/*', 'cli/settings', 'cli/stats'],
    isBundled: true,
    least: 90,
  },
  guard: { mutate: ['src/terminal/press-guard.ts'], tests: ['terminal/press-guard'], least: 90 },
};

const { SHARED } = (await import(pathToFileURL(fromRoot('jest.config.js')).href)) as {
  SHARED: object;
};
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { workers: { type: 'string' } },
});

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  const tests = part.tests.map((files) => `test/${files}.test`);
  const entries = tests.map((files) => `${files}.ts`).join(' ');
  await new Stryker({
    buildCommand: part.isBundled ? `tsx test/support/mutation/bundle.ts ${entries}` : undefined,
    mutate: part.mutate,
    testRunner: 'jest',
    testRunnerNodeArgs: [
      ...['--import', 'tsx', '--max-semi-space-size=64'],
      ...['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'],
    ],
    jest: {
      configFile: 'jest.config.js',
      enableFindRelatedTests: false,
      config: {
        ...SHARED,
        projects: [],
        testTimeout: 15_000,
        runner: './test/support/mutation/runner.mts',
        testEnvironment: './test/support/mutation/environment.ts',
        testMatch: tests.map((files) => `<rootDir>/${files}.${part.isBundled ? 'mjs' : 'ts'}`),
      },
    },
    concurrency: values.workers === undefined ? undefined : Number(values.workers),
    // Jest never frees a sandbox of ES modules, so a worker slows down unless it is replaced.
    maxTestRunnerReuse: 100,
    // A test that runs out of time counts as a kill, so a busy machine must not cause that.
    timeoutMS: 20_000,
    ignorePatterns: ['coverage', 'uml'],
    // Unless its tests are bundled, a second run tries only the mutants whose code or tests have changed.
    incremental: true,
    incrementalFile: `reports/${name}.json`,
    reporters: ['clear-text', 'progress-append-only'],
    clearTextReporter: { logTests: false, reportTests: false },
    thresholds: { high: part.least, low: part.least, break: part.least },
  }).runMutationTest();
}
