import { spawnSync } from 'node:child_process';
import { BIN, environment } from '../live-terminal.js';
import { row, type Row } from './figures.js';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export function measure(): Row[] {
  const args = [
    '--import',
    REPORT_MEMORY,
    BIN,
    'simulate',
    '--games',
    '40',
    '--seed',
    '1',
    '--json',
  ];
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    env: environment(),
    encoding: 'utf8',
  });
  const { msPerShot } = JSON.parse(stdout) as { msPerShot: { mean: number; p99: number } };
  return [
    row('A shot by `hard`, mean', msPerShot.mean, 'ms', 20),
    row('A shot by `hard`, p99', msPerShot.p99, 'ms', 100),
    row('Peak memory of `hard`', Number(stderr) / 1024, 'MB', 200),
  ];
}
