import { SHARED } from '../jest.config.js';

export default {
  mutate: ['src/core/**/*.ts'],
  testRunner: 'jest',
  testRunnerNodeArgs: ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'],
  // The core's own tests must do the killing, without help from tests of the layers above.
  jest: {
    configFile: 'jest.config.js',
    config: { ...SHARED, projects: undefined, testMatch: ['<rootDir>/test/core/**/*.test.ts'] },
  },
  coverageAnalysis: 'perTest',
  ignorePatterns: ['dist', 'coverage', 'uml'],
  // A second run tries only the mutants whose code or tests have changed.
  incremental: true,
  reporters: ['clear-text', 'progress-append-only'],
  clearTextReporter: { logTests: false, reportTests: false },
  thresholds: { high: 95, low: 95, break: 95 },
};
