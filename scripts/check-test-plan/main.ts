// Runs the test cases, writes their results into docs/test-plan.md, and writes docs/test-cases.md.
// `--from FILE` reads the log of an earlier run instead, which was made with CASE_LOG=FILE.
// `--check` writes nothing, and fails if a page is out of date.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fromRoot } from '../paths.js';
import { readProject } from '../uml/source/model.js';
import { readCases } from './cases.js';
import { faultsIn } from './faults.js';
import { gapsIn } from './gaps.js';
import { Report } from './report.js';

const PLAN = 'docs/test-plan.md';
const CASES = 'docs/test-cases.md';
const LOG = 'coverage/cases.jsonl';
const read = (path: string): string => readFileSync(fromRoot(path), 'utf8');

function runTests(paths: readonly string[]): string {
  mkdirSync(fromRoot('coverage'), { recursive: true });
  rmSync(fromRoot(LOG), { force: true });
  // The exit status is ignored, because the log shows which cases failed.
  spawnSync(`npm test -- ${paths.join(' ')} --coverage=false`, {
    cwd: fromRoot(''),
    env: { ...process.env, CASE_LOG: fromRoot(LOG) },
    shell: true,
    stdio: 'inherit',
  });
  if (existsSync(fromRoot(LOG))) return read(LOG);
  console.error('The tests did not run, so the pages are unchanged.');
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
const log = from ? readFileSync(from, 'utf8') : runTests(files.map(({ path }) => path));
const report = new Report(read(PLAN), files, log);

const faults = [...faultsIn(report), ...gapsIn(report.cases, readProject())];
for (const [path, text] of Object.entries({ [PLAN]: report.planPage, [CASES]: report.casesPage })) {
  if (!check) writeFileSync(fromRoot(path), text);
  else if (!existsSync(fromRoot(path)) || read(path) !== text) {
    faults.push(`${path} is out of date. Run "npm run test-plan".`);
  }
}

if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exitCode = 1;
} else console.log(`The test plan is up to date, and its ${report.cases.length} cases pass.`);
