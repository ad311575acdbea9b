import { howToPlay } from '../../battleslugs/pictures/help-pages.js';
import { describeSetup } from '../../battleslugs/pictures/phrases.js';
import { drawRecords } from '../../battleslugs/pictures/records.js';
import { drawMascot, drawTitle } from '../../battleslugs/pictures/title.js';
import { OpenMenu } from '../../battleslugs/play/front-end.js';
import { DailyHunts } from '../../battleslugs/records/daily-hunts.js';
import { playerStatistics, type PlayerStatistics } from '../../battleslugs/records/statistics.js';
import { nameKey } from '../../core/battleslugs/player-names.js';
import { QUICK } from '../../core/battleslugs/variant.js';
import { BattleslugsError } from '../../core/errors.js';
import { Stop } from '../../terminal/errors.js';
import { Menu, type Choice } from '../../terminal/menu.js';
import { PageScreen } from '../../terminal/page-screen.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Terminal } from '../../terminal/terminal.js';
import { resume } from '../resume.js';
import type { Session } from '../session.js';
import { NewGameMenu } from './new-game-menu.js';
import { SavedGamesMenu } from './saved-games-menu.js';
import { changeSettings } from './settings-menu.js';

type Activity = () => Promise<unknown>;

/** The top menu. A failure in what it starts is shown as a notice, and the menu goes on. */
export class MainMenu {
  readonly #session: Session;
  readonly #terminal: Terminal;
  readonly #menu: Menu;
  readonly #newGame: NewGameMenu;

  constructor(session: Session, terminal: Terminal) {
    const { theme } = session.context;
    if (session.settings.choices.ascii) theme.setAsciiOnly(true);
    this.#session = session;
    this.#terminal = terminal;
    this.#menu = new Menu(terminal, theme, { title: drawTitle, mascot: drawMascot });
    this.#newGame = new NewGameMenu(session, this.#menu);
  }

  async run(): Promise<never> {
    for (;;) {
      try {
        const activity = await this.#menu.choose(
          'Salt them before they salt you.',
          [...this.#games(), ...this.#pages()],
          { isTop: true },
        );
        await activity!();
        this.#terminal.dismissNotice();
      } catch (error) {
        this.#session.context.lifetime.signal.throwIfAborted();
        if (error instanceof Stop || !(error instanceof BattleslugsError)) throw error;
        if (error instanceof OpenMenu) this.#terminal.dismissNotice();
        else this.#terminal.notify(error.message);
      }
    }
  }

  #games(): Choice<Activity>[] {
    const session = this.#session;
    const { store, theme } = session.context;
    const { name, level } = session.settings.choices;
    const goOn = {
      name: 'Continue',
      description: 'Go on with your latest unfinished game.',
      value: (): Promise<void> => resume(session, ...store.latestUnfinished(session.onBadFile)),
    };
    return [
      ...(store.hasUnfinishedGame() ? [goOn] : []),
      {
        name: 'Play the computer',
        description: 'From easy to a nemesis that remembers you. It never sees your board.',
        value: () => this.#newGame.againstComputer(),
      },
      {
        name: 'Quick game',
        note: describeSetup(QUICK),
        description: `${name} against ${level}, in a few minutes. You see the shapes to find.`,
        value: () => this.#newGame.quickGame(),
      },
      {
        name: 'Daily hunt',
        note: this.#dailyNote(),
        description: "Today's board is the same for everyone, and you get one try. T starts it.",
        shortcut: 't',
        value: () => this.#newGame.dailyHunt(),
      },
      {
        name: 'Free hunt',
        description: 'Clear a fresh board alone, against par, as often as you like.',
        value: () => this.#newGame.freeHunt(),
      },
      {
        name: 'Two players',
        description: 'At this keyboard, or host or join a game between two terminals.',
        value: () => this.#newGame.twoPlayers(),
      },
      {
        name: 'Trek Wars',
        description: 'Watch a battle between starships, or command a mission.',
        value: async (): Promise<void> => {
          const { runTrekWarsMenu } = await import('../../trekwars/trekwars-menu.js');
          await runTrekWarsMenu(this.#terminal, theme, store.folder);
        },
      },
    ];
  }

  #pages(): Choice<Activity>[] {
    const session = this.#session;
    const { theme } = session.context;
    return [
      {
        name: 'Saved games',
        description: 'Resume, replay or delete a game.',
        value: () => new SavedGamesMenu(session, this.#menu).browse(),
      },
      {
        name: 'Statistics',
        description: 'Your record, your trend, your streak and your scores against par.',
        value: () => this.#showStatistics(),
      },
      {
        name: 'Settings',
        description: 'Your name, the level, the drawing and the mouse.',
        value: () => changeSettings(session, this.#menu, this.#terminal),
      },
      {
        name: 'How to play',
        description: 'The rules and the keys, on one page.',
        shortcut: '?',
        value: () => this.#showPage(howToPlay(theme)),
      },
      { name: 'Quit', description: 'Back to the shell.', value: () => Promise.reject(new Stop()) },
    ];
  }

  #dailyNote(): string {
    const { store, today } = this.#session.context;
    const hunts = new DailyHunts(store, this.#session.settings.choices.name, today);
    const [summary, streak] = [hunts.summaryOf(today), hunts.streak];
    if (!summary && streak === 0) return 'new today: press T';
    const begun = summary?.winner === null ? 'begun' : 'done';
    return `${summary ? begun : 'new today'}${streak > 0 ? `, streak ${streak}` : ''}`;
  }

  /** The player's own figures come first. */
  #showStatistics(): Promise<void> {
    const { context, settings, onBadFile } = this.#session;
    const isMine = ({ name }: PlayerStatistics): number =>
      Number(nameKey(name) === nameKey(settings.choices.name));
    const people = playerStatistics(context.store.list(onBadFile), context.today);
    return this.#showPage(
      drawRecords(
        context.theme,
        people.sort((a, b) => isMine(b) - isMine(a)),
        false,
      ),
    );
  }

  #showPage(lines: readonly string[]): Promise<void> {
    const { theme } = this.#session.context;
    return show(this.#terminal, new PageScreen(theme, lines, { about: howToPlay(theme) }));
  }
}
