import type { Command } from 'commander';
import {
  makePuzzle,
  playPuzzle,
  playSeededPuzzle,
  PUZZLE,
} from '../battleslugs/puzzle/puzzle-mode.js';
import { cluesAsJson } from '../battleslugs/puzzle/puzzle-save.js';
import { requireNotFuture } from '../battleslugs/records/dates.js';
import { dailyPuzzle, generatePuzzle } from '../core/battleslugs/puzzle/generator.js';
import { PUZZLE_GRADES, type PuzzleGrade } from '../core/battleslugs/puzzle/grades.js';
import { systemSeed } from '../core/random.js';
import type { Context, ContextSource } from './context.js';
import {
  choiceOption,
  dateOption,
  jsonOption,
  ownNameOption,
  seedOption,
  type JsonOptions,
} from './options.js';
import { playDaily, playGame, type DailyFlags } from './play-game.js';

interface PuzzleFlags extends DailyFlags, JsonOptions {
  readonly grade?: PuzzleGrade;
  readonly seed?: number;
}

async function runDailyPuzzle(context: Context, flags: PuzzleFlags): Promise<void> {
  if (!flags.json) return playDaily(context, PUZZLE, flags);
  const { date = context.store.today } = flags;
  requireNotFuture(date, context.store.today);
  context.printJson(cluesAsJson(dailyPuzzle(date), date));
}

async function runFreePuzzle(context: Context, flags: PuzzleFlags): Promise<void> {
  const { grade = 'medium', seed = systemSeed(), player, json } = flags;
  if (json) context.printJson(cluesAsJson(generatePuzzle(grade, seed), undefined, seed));
  else
    await playGame(context, async (session) => {
      const game = await makePuzzle(session, player ?? session.settings.choices.name, grade, seed);
      if (!game) return 'menu';
      return flags.seed === undefined ? playPuzzle(session, game) : playSeededPuzzle(session, game);
    });
}

export function addPuzzleCommand(program: Command, context: ContextSource): void {
  const gradeHelp = 'a free puzzle of this grade (with only --seed: medium)';
  program
    .command('puzzle')
    .description("solve the day's puzzle, or a free one with --grade or --seed")
    .addOption(dateOption().conflicts(['grade', 'seed']))
    .addOption(choiceOption('--grade <grade>', gradeHelp, PUZZLE_GRADES))
    .addOption(seedOption())
    .addOption(ownNameOption())
    .addOption(jsonOption())
    .action((flags: PuzzleFlags) => {
      const isFree = flags.grade !== undefined || flags.seed !== undefined;
      return (isFree ? runFreePuzzle : runDailyPuzzle)(context(), flags);
    });
}
