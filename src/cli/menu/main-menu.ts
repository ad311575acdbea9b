import { howToPlay } from '../../battleslugs/pictures/help-pages.js';
import { drawStatistics } from '../../battleslugs/pictures/reports.js';
import { drawMascot, drawTitle } from '../../battleslugs/pictures/title.js';
import { OpenMenu } from '../../battleslugs/play/front-end.js';
import { playerStatistics } from '../../battleslugs/saves/statistics.js';
import { FullScreenFrontEnd } from '../../battleslugs/screens/full-screen-front-end.js';
import { BattleslugsError } from '../../core/errors.js';
import { GoBack, Stop } from '../../terminal/errors.js';
import type { Choice } from '../../terminal/menu-list.js';
import { Menu } from '../../terminal/menu.js';
import { PageScreen } from '../../terminal/page-screen.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Terminal } from '../../terminal/terminal.js';
import { watchBattle } from '../../trekwars/trekwars-screen.js';
import type { Context } from '../context.js';
import { resume } from '../saved-games.js';
import { Session } from '../session.js';
import { NewGameMenu } from './new-game-menu.js';
import { browseSavedGames } from './saved-games-menu.js';

type Activity = () => Promise<unknown>;

/** The top menu. A failure in what it starts is shown as a notice, and the menu goes on. */
class MainMenu {
  readonly #session: Session;
  readonly #terminal: Terminal;
  readonly #menu: Menu;
  readonly #newGame: NewGameMenu;

  constructor(session: Session, terminal: Terminal) {
    this.#session = session;
    this.#terminal = terminal;
    this.#menu = new Menu(terminal, session.context.theme, {
      title: drawTitle,
      mascot: drawMascot,
    });
    this.#newGame = new NewGameMenu(session, this.#menu);
  }

  async run(): Promise<never> {
    for (;;) {
      try {
        const activity = await this.#menu.choose(
          'Salt them before they salt you.',
          this.#choices(),
          { isTop: true },
        );
        await activity();
      } catch (error) {
        this.#session.context.lifetime.signal.throwIfAborted();
        if (error instanceof Stop || !(error instanceof BattleslugsError)) throw error;
        if (error instanceof GoBack || error instanceof OpenMenu) this.#terminal.dismissNotice();
        else this.#terminal.notify(error.message);
      }
    }
  }

  #choices(): Choice<Activity>[] {
    const session = this.#session;
    const { store, theme } = session.context;
    const entry = (name: string, description: string, value: Activity): Choice<Activity> => ({
      name,
      description,
      value,
    });
    const goOn = entry('Continue', 'Go on with your latest unfinished game.', () =>
      resume(session, ...store.latestUnfinished(session.onBadFile)),
    );
    return [
      ...(store.hasUnfinishedGame() ? [goOn] : []),
      entry('Play the computer', 'Easy, medium or hard. It sees only what you would.', () =>
        this.#newGame.againstComputer(),
      ),
      entry('Two players', 'A new game for two at this keyboard.', () =>
        this.#newGame.twoPlayers(),
      ),
      entry('Host a game', 'Invite a friend at another terminal.', () => this.#newGame.host()),
      entry('Join a game', "Type the address and code from your friend's screen.", () =>
        this.#newGame.join(),
      ),
      entry('Saved games', 'Resume, replay or delete a game.', () =>
        browseSavedGames(session, this.#menu),
      ),
      entry('Statistics', "Each player's wins, hit rate and best game.", () =>
        this.#showPage(drawStatistics(theme, playerStatistics(store.list(session.onBadFile)))),
      ),
      entry('Trek Wars', 'Watch a battle between starships.', () =>
        watchBattle(this.#terminal, theme),
      ),
      {
        ...entry('How to play', 'The rules and the keys, on one page.', () =>
          this.#showPage(howToPlay(theme)),
        ),
        shortcut: '?',
      },
      entry('Quit', 'Back to the shell.', () => Promise.reject(new Stop())),
    ];
  }

  #showPage(lines: readonly string[]): Promise<never> {
    const { theme } = this.#session.context;
    return show(this.#terminal, new PageScreen(theme, lines, true, howToPlay(theme)));
  }
}

export function runMainMenu(context: Context): Promise<void> {
  const frontEnd = new FullScreenFrontEnd(context.system, context.theme, context.lifetime);
  return new Session(context, frontEnd).run((session) =>
    new MainMenu(session, frontEnd.terminal).run(),
  );
}
