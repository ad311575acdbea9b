// Fails if the test plan names a test that did not run and pass, or leaves out an error class.
// Usage: node scripts/check-test-plan.js RESULTS, where RESULTS is the output of `jest --json`.
import { readdirSync, readFileSync } from 'node:fs';
import { fromRoot } from './paths.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const plan = read('docs/test-plan.md');

const passed = new Set(
  JSON.parse(readFileSync(process.argv[2], 'utf8'))
    .testResults.flatMap((file) => file.assertionResults)
    .filter(({ status }) => status === 'passed')
    .map(({ title }) => title),
);

/** The last cell of each row, in the tables whose last column is Test. */
const cited = plan
  .split('\n\n')
  .map((block) => block.trim().split('\n'))
  .filter(([heading]) => /\| Test +\|$/.test(heading))
  .flatMap((rows) => rows.slice(2))
  .map((row) =>
    row
      .split(/(?<!\\)\|/)
      .at(-2)
      .trim()
      .slice(1, -1)
      .replace(/\\(.)/g, '$1'),
  );

const errorClasses = readdirSync(fromRoot('src'), { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .flatMap((path) => [...read(`src/${path}`).matchAll(/class (\w+) extends \w*Error\b/g)])
  .map(([, name]) => name);

const faults = [
  ...(cited.length === 0 ? ['cites no test'] : []),
  ...cited.filter((title) => !passed.has(title)).map((title) => `cites no passing test: ${title}`),
  ...errorClasses.filter((name) => !plan.includes(`\`${name}\``)).map((name) => `omits ${name}`),
];
for (const fault of faults) console.error(`docs/test-plan.md ${fault}`);
if (faults.length > 0) process.exit(1);
console.log(
  `The test plan's ${cited.length} cases and ${errorClasses.length} error classes are in order.`,
);
