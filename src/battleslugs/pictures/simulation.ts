import { STANDARD } from '../../core/battleslugs/variant.js';
import { plural } from '../../core/text.js';
import { bar, table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { SimulationSummary } from '../computer/simulation.js';

const HISTOGRAM_WIDTH = 50;

export function drawSimulation(theme: Theme, summary: SimulationSummary): string[] {
  const { level, habit, games, seed, mean, standardError, median, min, max, msPerShot } = summary;
  const { size, shapes } = summary;
  const isStandard = size === STANDARD.size && shapes === STANDARD.shapes;
  const setUp = isStandard ? '' : `, size ${size}, shapes ${shapes}`;
  const tallest = Math.max(...summary.histogram.map((bin) => bin.games));
  const bins = summary.histogram.map((bin) => [
    `${bin.from}-${bin.to}`.padStart(7),
    theme.cool(bar(bin.games / tallest, HISTOGRAM_WIDTH).replaceAll('░', '')) + ` ${bin.games}`,
  ]);
  return [
    theme.strong(`Level ${level}, ${plural(games, 'board')}, habit ${habit}${setUp}, seed ${seed}`),
    `Shots to clear a board: mean ${mean.toFixed(1)}, standard error ${standardError.toFixed(2)}, median ${median}, range ${min}-${max}`,
    '',
    ...table(bins),
    '',
    `Time per shot: mean ${msPerShot.mean.toFixed(2)} ms, p99 ${msPerShot.p99.toFixed(2)} ms`,
  ];
}
