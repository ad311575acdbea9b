import { createDefaultEsmPreset } from 'ts-jest';

const MODEL_TESTS = ['<rootDir>/test/core/', '<rootDir>/test/battleslugs/computer/'];
const MODEL = ['<rootDir>/src/core/', '<rootDir>/src/battleslugs/computer/'];

export const SHARED = {
  ...createDefaultEsmPreset({ tsconfig: { rootDir: '.' } }),
  roots: ['<rootDir>/src', '<rootDir>/test'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  testEnvironment: '<rootDir>/test/support/environment.ts',
  restoreMocks: true,
};

export default {
  // Counting coverage halves the speed of the rules and the computer, which nearly every test uses.
  // So only their own tests count it, and those alone must cover them.
  projects: [
    { ...SHARED, testMatch: MODEL_TESTS.map((folder) => `${folder}**/*.test.ts`) },
    {
      ...SHARED,
      testPathIgnorePatterns: MODEL_TESTS,
      coveragePathIgnorePatterns: MODEL,
      moduleNameMapper: {
        '^\\./estimate\\.js$': '<rootDir>/test/support/memoised-estimate.ts',
        ...SHARED.moduleNameMapper,
      },
    },
  ],
  maxWorkers: '100%',
  // Jest keeps every ES module sandbox, so a worker ends with about 1 GB to free, which on a busy
  // machine can outlast the default half second. A handle that is left open still gets the warning.
  workerGracefulExitTimeout: 5000,
  testTimeout: 60_000,
  collectCoverageFrom: ['src/**/*.ts'],
  coverageReporters: ['text', 'html'],
  coverageThreshold: { global: { statements: 100, branches: 100, functions: 100, lines: 100 } },
};
