// Prints the table in docs/performance.md. Name some parts to run only those: npm run bench saves
import * as computer from './computer.js';
import type { Row } from './figures.js';
import * as network from './network.js';
import * as saves from './saves.js';
import * as screen from './screen.js';
import * as trekwars from './trekwars.js';

const PARTS = new Map<string, { measure(): Row[] | Promise<Row[]> }>(
  Object.entries({ screen, computer, saves, network, trekwars }),
);

function isMet({ value, most }: Row): boolean {
  return most === undefined || value <= most;
}

function format(figure: Row): string {
  const { name, value, unit, most } = figure;
  const withUnit = (amount: number): string => `${amount}${unit === '×' ? '' : ' '}${unit}`.trim();
  const target = most === undefined ? '' : `at most ${withUnit(most)}`;
  const result = withUnit(value < 1000 ? Number(value.toPrecision(3)) : Math.round(value));
  return `| ${name} | ${result} | ${target}${isMet(figure) ? '' : ' (missed)'} |`;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const unknown = names.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Choose from: ${[...PARTS.keys()].join(', ')}.`);
  process.exit(2);
}

console.log('| Measure | Result | Target |\n| --- | ---: | --- |');
for (const name of names) {
  for (const figure of await PARTS.get(name)!.measure()) {
    console.log(format(figure));
    if (!isMet(figure)) process.exitCode = 1;
  }
}
