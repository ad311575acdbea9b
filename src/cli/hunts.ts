import type { Command } from 'commander';
import { HuntGame } from '../battleslugs/hunt/hunt-game.js';
import { HUNT, playHunt, playSeededHunt } from '../battleslugs/hunt/hunt-mode.js';
import { QUICK, variantOf, type VariantChoices } from '../core/battleslugs/variant.js';
import { systemSeed } from '../core/random.js';
import type { ContextSource } from './context.js';
import { dateOption, ownNameOption, seedOption, shapesOption, sizeOption } from './options.js';
import { playDaily, playGame, type DailyFlags } from './play-game.js';

interface HuntFlags extends VariantChoices {
  readonly player?: string;
  readonly seed?: number;
}

export function addHuntCommand(program: Command, context: ContextSource): void {
  program
    .command('hunt')
    .description('clear a fresh board alone, against par')
    .addOption(sizeOption(QUICK))
    .addOption(shapesOption(QUICK))
    .addOption(seedOption())
    .addOption(ownNameOption())
    .action(({ player, seed, ...choices }: HuntFlags) =>
      playGame(context(), (session) => {
        const setup = {
          player: player ?? session.settings.choices.name,
          seed: seed ?? systemSeed(),
        };
        const game = HuntGame.laid({ ...setup, variant: variantOf(choices) });
        return (seed === undefined ? playHunt : playSeededHunt)(session, game);
      }),
    );
}

export function addDailyCommand(program: Command, context: ContextSource): void {
  program
    .command('daily')
    .description("hunt the day's board, which is the same for everyone")
    .addOption(dateOption())
    .addOption(ownNameOption())
    .action((flags: DailyFlags) => playDaily(context(), HUNT, flags));
}
