import type { Command } from 'commander';
import { HABITS, type Habit } from '../battleslugs/computer/habit.js';
import { OPPONENTS, type Opponent } from '../battleslugs/computer/shooters.js';
import { Simulation, type SimulationSummary } from '../battleslugs/computer/simulation.js';
import {
  isStandard,
  STANDARD,
  variantOf,
  type VariantChoices,
} from '../core/battleslugs/variant.js';
import { systemSeed } from '../core/random.js';
import { plural } from '../core/text.js';
import { bar, table } from '../terminal/layout.js';
import { runWithProgress } from '../terminal/progress.js';
import type { Theme } from '../terminal/theme.js';
import type { Context, ContextSource } from './context.js';
import {
  choiceOption,
  integerOption,
  jsonOption,
  seedOption,
  shapesOption,
  sizeOption,
  type JsonOptions,
} from './options.js';

const MOST_GAMES = 100_000;
const HISTOGRAM_WIDTH = 50;

interface SimulateOptions extends JsonOptions, VariantChoices {
  readonly level: Opponent;
  readonly habit: Habit;
  readonly games: number;
  readonly seed?: number;
}

function drawSimulation(theme: Theme, summary: SimulationSummary): string[] {
  const { level, habit, games, seed, mean, standardError, median, min, max, msPerShot } = summary;
  const { size, shapes } = summary;
  const setUp = isStandard(summary) ? '' : `, size ${size}, shapes ${shapes}`;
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

async function simulate(context: Context, options: SimulateOptions): Promise<void> {
  const { level, habit, games, seed = systemSeed(), json } = options;
  const plan = { level, habit, seed, variant: variantOf(options) };
  const simulation = new Simulation(plan, () => context.lifetime.clock.now());
  await runWithProgress(context, 'Playing', () => {
    simulation.playOne();
    return simulation.played / games;
  });
  if (json) context.printJson(simulation.summary());
  else context.print(drawSimulation(context.theme, simulation.summary()));
}

export function addSimulateCommand(program: Command, context: ContextSource): void {
  program
    .command('simulate')
    .description('measure how many shots the computer needs to clear a board')
    .addOption(choiceOption('--level <level>', "the computer's level", OPPONENTS).default('hard'))
    .addOption(
      choiceOption('--habit <habit>', 'how the slugs are placed', HABITS).default('uniform'),
    )
    .addOption(sizeOption(STANDARD))
    .addOption(shapesOption(STANDARD))
    .addOption(integerOption('--games <n>', 'how many boards', 1, MOST_GAMES).default(100))
    .addOption(seedOption())
    .addOption(jsonOption())
    .action((options: SimulateOptions) => simulate(context(), options));
}
