import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { run } from '../support/run.js';

const RUNS = JSON.parse(readFileSync('test/fixtures/trek-wars-output.json', 'utf8'));

test.each(RUNS)(
  '$command prints what the second release did',
  async ({ command, input, lines }) => {
    expect(await run(command.split(' '), { input })).toMatchObject({ status: 0, err: '', lines });
  },
);
