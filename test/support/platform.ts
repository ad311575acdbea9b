import { describe, test } from '@jest/globals';

export const IS_WINDOWS = process.platform === 'win32';

/** For what Windows does not have. Coverage must be whole without these tests. */
export const testOnPosix = IS_WINDOWS ? test.skip : test;
export const describeOnPosix = IS_WINDOWS ? describe.skip : describe;
