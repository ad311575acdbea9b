import { createDefaultEsmPreset } from 'ts-jest';

const COMPUTER_TESTS = '<rootDir>/test/battleslugs/computer/';
const SAMPLER =
  '/computer/(cover-graph|evidence|footprints|particle-filter|particles|prior|scatter-chances)\\.ts$';

export const SHARED = {
  ...createDefaultEsmPreset({ tsconfig: { rootDir: '.' } }),
  roots: ['<rootDir>/src', '<rootDir>/test'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  testEnvironment: '<rootDir>/test/support/environment.ts',
  restoreMocks: true,
};

export default {
  // Counting coverage halves the sampler's speed. So only the computer's own tests count it, and
  // they alone must cover all of it.
  projects: [
    { ...SHARED, testMatch: [`${COMPUTER_TESTS}*.test.ts`] },
    { ...SHARED, testPathIgnorePatterns: [COMPUTER_TESTS], coveragePathIgnorePatterns: [SAMPLER] },
  ],
  maxWorkers: '100%',
  testTimeout: 60_000,
  collectCoverageFrom: ['src/**/*.ts'],
  coverageReporters: ['text', 'html'],
  coverageThreshold: { global: { statements: 100, branches: 100, functions: 100, lines: 100 } },
};
