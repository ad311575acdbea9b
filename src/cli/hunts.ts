import { Option, type Command } from 'commander';
import { HuntGame } from '../battleslugs/play/hunt-game.js';
import { DailyHunts } from '../battleslugs/records/daily-hunts.js';
import { parseDay } from '../battleslugs/records/dates.js';
import { Settings } from '../battleslugs/records/settings.js';
import { parseName } from '../core/battleslugs/player-names.js';
import { QUICK, Variant, type VariantChoices } from '../core/battleslugs/variant.js';
import { systemSeed } from '../core/random.js';
import type { Context, ContextSource } from './context.js';
import { seedOption, shapesOption, sizeOption } from './options.js';
import { Session } from './session.js';
import { sit } from './sit.js';

interface HuntFlags extends VariantChoices {
  readonly player?: string;
  readonly seed?: number;
}

function playerOption(): Option {
  return new Option('--player <name>', "your name (default: the menu's)").argParser(parseName);
}

function nameFor({ store, onBadFile }: Context, player: string | undefined): string {
  return player ?? new Settings(store.folder, onBadFile).choices.name;
}

export function addHuntCommand(program: Command, getContext: ContextSource): void {
  program
    .command('hunt')
    .description('clear a fresh board alone, against par')
    .addOption(sizeOption(QUICK))
    .addOption(shapesOption(QUICK))
    .addOption(seedOption())
    .addOption(playerOption())
    .action(({ player, seed = systemSeed(), ...choices }: HuntFlags) => {
      const context = getContext();
      const name = nameFor(context, player);
      const game = HuntGame.laid({ name, variant: new Variant(choices), seed });
      return sit(context, (session) => session.play(game));
    });
}

export function addDailyCommand(program: Command, getContext: ContextSource): void {
  program
    .command('daily')
    .description("hunt the day's board, which is the same for everyone")
    .option('--date <YYYY-MM-DD>', 'an earlier day (default: today)', parseDay)
    .addOption(playerOption())
    .action(({ date, player }: { date?: string; player?: string }) => {
      const context = getContext();
      const hunts = new DailyHunts(context.store, nameFor(context, player), context.today);
      const [game, from] = hunts.open(date);
      const play = (session: Session): Promise<void> => session.play(game, from);
      // With nothing left to play, the result is only printed.
      return game.match.isOver ? new Session(context, false).run(play) : sit(context, play);
    });
}
