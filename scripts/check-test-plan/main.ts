// Runs the tests and fills in docs/test-plan.md. `--from FILE` takes an earlier run of
// `jest --json` instead, and `--check` writes nothing.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fromRoot } from '../paths.js';
import { readProject } from '../uml/source/model.js';
import { readCases } from './cases.js';
import { gapsIn } from './gaps.js';
import { fillIn, type TestRun } from './plan.js';

const PLAN = 'docs/test-plan.md';
const read = (path: string): string => readFileSync(fromRoot(path), 'utf8');

function runTests(): string {
  const results = 'coverage/results.json';
  rmSync(fromRoot(results), { force: true });
  mkdirSync(fromRoot('coverage'), { recursive: true });
  // A test that fails is no reason to stop: the plan reports it.
  spawnSync(`npm test -- --json --outputFile=${results}`, {
    cwd: fromRoot('.'),
    shell: true,
    stdio: 'inherit',
  });
  return fromRoot(results);
}

const { check, from } = parseArgs({
  options: { check: { type: 'boolean' }, from: { type: 'string' } },
}).values;
const run = JSON.parse(readFileSync(from ?? runTests(), 'utf8')) as TestRun;
const files = readdirSync(fromRoot('test/core'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/core/${name.replaceAll('\\', '/')}`)
  .map((path) => readCases(path, read(path)));

const { text, count, faults } = fillIn(read(PLAN), files, run);
if (!check) writeFileSync(fromRoot(PLAN), text);
if (text !== read(PLAN)) faults.push('is out of date. Run "npm run test-plan".');
faults.push(
  ...gapsIn(
    text,
    files.flatMap(({ cases }) => cases),
    readProject(),
  ),
);

for (const fault of faults) console.error(`${PLAN} ${fault}`);
if (faults.length > 0) process.exitCode = 1;
else console.log(`${PLAN} is up to date, and its ${count} cases pass.`);
