import { OpenMenu } from '../battleslugs/play/front-end.js';
import type { Context } from './context.js';
import { Session } from './session.js';

/** Runs a command's work in a session. A player who asks for the menu goes on there. */
export function sit(context: Context, work: (session: Session) => Promise<void>): Promise<void> {
  return new Session(context).run(async (session) => {
    try {
      await work(session);
    } catch (error) {
      if (!(error instanceof OpenMenu)) throw error;
      // Only the menu needs inquirer's built-in prompts, which are slow to load.
      const { MainMenu } = await import('./menu/main-menu.js');
      await new MainMenu(session, session.terminal!).run();
    }
  });
}
