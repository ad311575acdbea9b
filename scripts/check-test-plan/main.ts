// Runs the cases of docs/test-plan.md, and fills it in. `--from FILE` takes an earlier run
// of `jest --json` instead, and `--check` writes nothing.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fromRoot } from '../paths.js';
import { readProject } from '../uml/source/model.js';
import { readCases } from './cases.js';
import { errorTable } from './errors.js';
import { gapsIn } from './gaps.js';
import { fill } from './markdown.js';
import { fillIn, type TestRun } from './plan.js';

const PLAN = 'docs/test-plan.md';
const RESULTS = 'coverage/test-plan.json';
const read = (path: string): string => readFileSync(fromRoot(path), 'utf8');

function runTests(paths: readonly string[]): string {
  mkdirSync(fromRoot('coverage'), { recursive: true });
  rmSync(fromRoot(RESULTS), { force: true });
  // A test that fails is no reason to stop: the plan reports it.
  spawnSync(`npm test -- ${paths.join(' ')} --coverage=false --json --outputFile=${RESULTS}`, {
    cwd: fromRoot(''),
    shell: true,
    stdio: 'inherit',
  });
  if (existsSync(fromRoot(RESULTS))) return read(RESULTS);
  console.error(`The tests did not run, so ${PLAN} is unchanged.`);
  process.exit(1);
}

const { check, from } = parseArgs({
  options: { check: { type: 'boolean' }, from: { type: 'string' } },
}).values;
const plan = read(PLAN);
const files = readdirSync(fromRoot('test'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .map((path) => readCases(path, read(path)))
  .filter(({ cases }) => cases.length > 0);
const paths = files.map(({ path }) => path);
const run = JSON.parse(from ? readFileSync(from, 'utf8') : runTests(paths)) as TestRun;

const model = readProject();
const { text, count, faults } = fillIn(fill(plan, 'errors', errorTable(model)), files, run);
if (!check) writeFileSync(fromRoot(PLAN), text);
else if (text !== plan) faults.push('is out of date. Run "npm run test-plan".');
const cases = files.flatMap((file) => file.cases);

for (const fault of [...faults, ...gapsIn(cases, model)]) {
  console.error(`${PLAN} ${fault}`);
  process.exitCode = 1;
}
if (!process.exitCode) console.log(`${PLAN} is up to date, and its ${count} cases pass.`);
