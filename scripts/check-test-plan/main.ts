// Runs the test cases, checks docs/test-plan.md against them, and writes docs/test-cases.md.
// `--from FILE` reads an earlier run of `jest --json` instead, and `--check` writes nothing.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fromRoot } from '../paths.js';
import { readProject } from '../uml/source/model.js';
import { readCases } from './cases.js';
import { gapsIn } from './gaps.js';
import { Report, type TestRun } from './report.js';

const PLAN = 'docs/test-plan.md';
const CASES = 'docs/test-cases.md';
const RESULTS = 'coverage/test-plan.json';
const read = (path: string): string => readFileSync(fromRoot(path), 'utf8');

function runTests(paths: readonly string[]): string {
  mkdirSync(fromRoot('coverage'), { recursive: true });
  rmSync(fromRoot(RESULTS), { force: true });
  // The exit status is ignored, because the report shows which tests failed.
  spawnSync(`npm test -- ${paths.join(' ')} --coverage=false --json --outputFile=${RESULTS}`, {
    cwd: fromRoot(''),
    shell: true,
    stdio: 'inherit',
  });
  if (existsSync(fromRoot(RESULTS))) return read(RESULTS);
  console.error(`The tests did not run, so ${CASES} is unchanged.`);
  process.exit(1);
}

const { check, from } = parseArgs({
  options: { check: { type: 'boolean' }, from: { type: 'string' } },
}).values;
const files = readdirSync(fromRoot('test'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .sort()
  .map((path) => readCases(path, read(path)))
  .filter(({ cases }) => cases.length > 0);
const run = from ? readFileSync(from, 'utf8') : runTests(files.map(({ path }) => path));
const report = new Report(read(PLAN), files, JSON.parse(run) as TestRun);

const faults = [...report.faults, ...gapsIn(report.cases, readProject())];
if (!check) writeFileSync(fromRoot(CASES), report.page);
else if (!existsSync(fromRoot(CASES)) || read(CASES) !== report.page) {
  faults.push(`${CASES} is out of date. Run "npm run test-plan".`);
}

if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exitCode = 1;
} else console.log(`${CASES} is up to date, and its ${report.cases.length} cases pass.`);
