// Measures the built command, and fails if a target is missed. See docs/performance.md.
import { Argument, Command, InvalidArgumentError } from 'commander';
import * as computer from './computer.js';
import type { Row } from './figures.js';
import * as network from './network.js';
import * as puzzle from './puzzle.js';
import * as saves from './saves.js';
import * as screen from './screen.js';
import { HEADER, PAGE, Result, writePage } from './table.js';
import * as trekwars from './trekwars.js';

const PARTS = { screen, computer, puzzle, saves, network, trekwars };
type Part = keyof typeof PARTS;
const EVERY_PART = Object.keys(PARTS) as Part[];

function parseRuns(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be 1 or more.');
  return Number(text);
}

async function measure(part: Part, runs: number): Promise<Result[]> {
  const tables: Row[][] = [];
  while (tables.length < runs) tables.push(await PARTS[part].measure());
  return tables[0]!.map((_row, at) => new Result(tables.map((table) => table[at]!)));
}

const program = new Command('npm run bench --')
  .addArgument(new Argument('[parts...]', 'only these').choices(EVERY_PART))
  .option('--runs <n>', 'repeat each part, for a median and a range', parseRuns, 1)
  .option('--write', `put the results in ${PAGE}`)
  .parse();
const { runs, write } = program.opts<{ runs: number; write?: boolean }>();
const chosen = program.args as Part[];
if (write && chosen.length > 0) program.error('error: --write needs every part, so name none');

console.log(HEADER);
const results: Result[] = [];
for (const part of chosen.length > 0 ? chosen : EVERY_PART) {
  for (const result of await measure(part, runs)) {
    console.log(result.line);
    results.push(result);
  }
}
if (write) await writePage(results, runs);
if (!results.every(({ isMet }) => isMet)) process.exitCode = 1;
