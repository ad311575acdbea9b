import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { format, resolveConfig } from 'prettier';
import { fromRoot } from '../paths.js';
import { quantile, type Row } from './figures.js';

export const PAGE = 'docs/performance.md';
export const HEADER = '| Measure | Median | Range | Target |\n| --- | ---: | ---: | --- |';
const RESULTS = /(?<=^## Results\n)[^]*?(?=^## )/m;

function rounded(value: number): number {
  return value < 100 ? Number(value.toPrecision(value < 10 ? 2 : 3)) : Math.round(value);
}

/** One measure, over every run. It is judged by its median. */
export class Result {
  readonly #row: Row;
  readonly #values: readonly number[];

  constructor(rows: readonly Row[]) {
    this.#values = rows.map(({ value }) => value);
    this.#row = { ...rows[0]!, value: quantile(this.#values, 0.5) };
  }

  get name(): string {
    return this.#row.name;
  }

  get isMet(): boolean {
    const { value, most = Infinity } = this.#row;
    return value <= most;
  }

  get line(): string {
    const { name, value, unit, most } = this.#row;
    const withUnit = (amount: number): string =>
      `${amount}${unit === '×' ? '' : ' '}${unit}`.trim();
    const [low, high] = [Math.min(...this.#values), Math.max(...this.#values)].map(rounded);
    const range = low === high ? '' : `${low!}–${high!}`;
    const target = most === undefined ? '' : `at most ${withUnit(most)}`;
    const verdict = this.isMet ? '' : ' (missed)';
    return `| ${name} | ${withUnit(rounded(value))} | ${range} | ${target}${verdict} |`;
  }
}

/** Brings the page's results up to date. It keeps the measures that it has, and gains any that miss. */
export async function writePage(results: readonly Result[], runs: number): Promise<void> {
  const path = fromRoot(PAGE);
  const before = readFileSync(path, 'utf8');
  const names = before.split('\n').map((line) => line.split('|')[1]?.trim());
  const kept = results.filter(({ name, isMet }) => names.includes(name) || !isMet);
  const machine = `${cpus().length} cores of ${cpus()[0]!.model.trim()}`;
  const section = [
    `\n${runs} ${runs === 1 ? 'run' : 'runs'} with Node ${process.versions.node}, on ${machine}.\n`,
    HEADER,
    ...kept.map(({ line }) => line),
    '\n',
  ].join('\n');
  const page = before.replace(RESULTS, () => section);
  writeFileSync(path, await format(page, { ...(await resolveConfig(path)), filepath: path }));
}
