import type { Command } from 'commander';
import { HABITS, type Habit } from '../battleslugs/computer/habit.js';
import { OPPONENTS, type Opponent } from '../battleslugs/computer/shooters.js';
import { Simulation } from '../battleslugs/computer/simulation.js';
import { drawSimulation } from '../battleslugs/pictures/simulation.js';
import { STANDARD, Variant, type VariantChoices } from '../core/battleslugs/variant.js';
import { systemSeed } from '../core/random.js';
import { runWithProgress } from '../terminal/progress.js';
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

interface SimulateOptions extends JsonOptions, VariantChoices {
  readonly level: Opponent;
  readonly habit: Habit;
  readonly games: number;
  readonly seed?: number;
}

async function simulate(context: Context, options: SimulateOptions): Promise<void> {
  const { level, habit, games, seed = systemSeed(), json } = options;
  const plan = { level, habit, seed, variant: new Variant(options) };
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
