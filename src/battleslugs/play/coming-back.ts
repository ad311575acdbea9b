import { runSteps } from '../../core/steps.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import type { Size } from '../../terminal/layout.js';
import { show } from '../../terminal/screen-prompt.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { Dialog } from '../board/dialog.js';
import type { SoloGame } from '../records/solo-game.js';
import type { DailyMode } from './mode.js';
import type { NextPlace, Session } from './session.js';
import { triesAtBoard } from './solo-play.js';

/** A question on a screen of its own. It finishes with whether to go on with the saved game. */
class GoOnScreen extends Screen<boolean> {
  readonly #dialog: Dialog;

  constructor(theme: Theme, noun: string) {
    super(theme);
    this.#dialog = new Dialog(theme, 'Welcome back', `You have not finished this ${noun}.`, [
      { label: 'Y', text: 'Go on with it', run: (): void => this.finish(true) },
      { label: 'N', text: 'Start afresh', run: (): void => this.finish(false) },
    ]);
  }

  protected body(area: Size): string[] {
    return this.#dialog.draw(area);
  }

  protected keys(): KeyBinding[] {
    return this.#dialog.keys();
  }

  protected about(): string[] {
    return ['A fresh start keeps the saved game, but sets no personal best.'];
  }
}

/**
 * Plays a new game that was asked for by its seed. On the full screen, if the player has an
 * unfinished game on the same board, they are first offered that one.
 */
export async function playSeeded<G extends SoloGame>(
  session: Session,
  mode: DailyMode<G>,
  game: G,
  isSame: (other: G) => boolean = (): boolean => true,
): Promise<NextPlace> {
  const { terminal, context } = session;
  const others = terminal ? runSteps(triesAtBoard(session, mode, game, ['unfinished'])) : [];
  const saved = others.findLast(({ game: other }) => !other.isOver && isSame(other));
  if (saved && (await show(terminal!, new GoOnScreen(context.theme, mode.noun))))
    return mode.play(session, saved.game, saved);
  return mode.play(session, game);
}
