import { readFileSync } from 'node:fs';

export function quantile(values, fraction) {
  return values.toSorted((a, b) => a - b)[
    Math.min(Math.floor(values.length * fraction), values.length - 1)
  ];
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each trial's results. The trials take turns, so that noise falls on all alike. */
export async function medians(runs, ...trials) {
  const results = trials.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, trial] of trials.entries()) results[at].push(await trial());
  }
  return results.map((values) => quantile(values, 0.5));
}

export function row(name, value, unit, most) {
  const target = most === undefined ? {} : { target: `at most ${most}`, met: value <= most };
  return { name, value: Number(value.toFixed(value < 100 ? 1 : 0)), unit, ...target };
}

// These two read /proc, so the benchmark needs Linux.

export function peakMegabytes(pid) {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

export function cpuMilliseconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}
