import { readFileSync } from 'node:fs';

/** One line of the table. */
export interface Row {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The highest value that meets the target, if there is one. */
  readonly most?: number;
}

type Trial = () => Promise<number>;

export function row(name: string, value: number, unit: string, most?: number): Row {
  return { name, value, unit, most };
}

export function quantile(values: readonly number[], fraction: number): number {
  const at = Math.min(Math.floor(values.length * fraction), values.length - 1);
  return values.toSorted((a, b) => a - b)[at]!;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median result of each trial. They are interleaved, so that noise affects them equally. */
export async function medians<Name extends string>(
  runs: number,
  trials: Record<Name, Trial>,
): Promise<Record<Name, number>> {
  const records = Object.entries<Trial>(trials).map(([name, trial]) => ({
    name,
    trial,
    results: [] as number[],
  }));
  for (let run = 0; run < runs; run++) {
    for (const { trial, results } of records) results.push(await trial());
  }
  const entries = records.map(({ name, results }) => [name, quantile(results, 0.5)]);
  return Object.fromEntries(entries) as Record<Name, number>;
}

// These two read /proc, so the benchmark needs Linux.

export function peakMegabytes(pid: number): number {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

export function cpuMilliseconds(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}
