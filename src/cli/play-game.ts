import type { Mode } from '../battleslugs/play/mode.js';
import { Session, type NextPlace } from '../battleslugs/play/session.js';
import type { Context } from './context.js';

/** Plays a game from the command line, and then opens the main menu if the player asks for it. */
export function playGame(
  context: Context,
  play: (session: Session) => Promise<NextPlace>,
  session = new Session(context, context.isFullScreen),
): Promise<void> {
  return session.run(async () => {
    if ((await play(session)) !== 'menu') return;
    // Only the menu needs inquirer's built-in prompts, which are slow to load.
    const { MainMenu } = await import('./menu/main-menu.js');
    await new MainMenu(context, session).run();
  });
}

export interface DailyFlags {
  readonly date?: string;
  readonly player?: string;
}

/** Plays a mode's daily game. If it is already over, its result is only printed. */
export function playDaily(
  context: Context,
  mode: Mode,
  { date, player }: DailyFlags,
): Promise<void> {
  const plain = new Session(context, false);
  const [game, from] = plain.dailies(mode.daily!, player).open(date);
  const play = (session: Session): Promise<NextPlace> => mode.daily!.play(session, game, from);
  return playGame(context, play, context.isFullScreen && !game.isOver ? undefined : plain);
}
