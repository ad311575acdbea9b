// Runs the simulation in test/life for longer than `npm test` does, or replays one life.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { fromRoot } from './paths.js';

const { values } = parseArgs({
  options: { steps: { type: 'string', default: '100000' }, seed: { type: 'string', default: '1' } },
});
const env = { ...process.env, LIFE_STEPS: values.steps, LIFE_SEED: values.seed };
const options = { cwd: fromRoot('.'), env, stdio: 'inherit', shell: true } as const;
process.exitCode = spawnSync('npm run --silent jest -- --runInBand test/life', options).status ?? 1;
