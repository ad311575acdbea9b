import { explainMatch } from '../../battleslugs/match/match-words.js';
import { MODES } from '../../battleslugs/modes.js';
import { Forms, type FormField } from '../../battleslugs/play/forms.js';
import type { Activity, MenuEntry } from '../../battleslugs/play/mode.js';
import type { NextPlace, Session } from '../../battleslugs/play/session.js';
import { drawMascot, drawTitle } from '../../battleslugs/play/title.js';
import { CalendarScreen } from '../../battleslugs/records/calendar-screen.js';
import { modeOf } from '../../battleslugs/records/mode-records.js';
import type { SavableGame } from '../../battleslugs/records/savable-game.js';
import { groupBy, Statistics } from '../../battleslugs/records/statistics.js';
import { STANDARD } from '../../core/battleslugs/variant.js';
import { BattleslugsError } from '../../core/errors.js';
import { Stop } from '../../terminal/errors.js';
import type { Choice } from '../../terminal/menu-list.js';
import { Menu } from '../../terminal/menu.js';
import { PageScreen } from '../../terminal/page-screen.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Terminal } from '../../terminal/terminal.js';
import type { Context } from '../context.js';
import { SavedGamesMenu } from './saved-games-menu.js';

const RECORDS = 'Records';

/** The top menu. If a chosen action fails, its error is shown and the menu stays open. */
export class MainMenu {
  readonly #session: Session;
  readonly #terminal: Terminal;
  readonly #menu: Menu;
  readonly #forms: Forms;

  constructor(context: Context, session: Session) {
    const { theme } = context;
    if (context.asciiFlag === undefined && session.settings.choices.ascii) theme.setAsciiOnly(true);
    this.#session = session;
    this.#terminal = session.terminal!;
    this.#menu = new Menu(this.#terminal, theme, { title: drawTitle, mascot: drawMascot });
    this.#forms = new Forms(this.#menu, session.settings);
  }

  async run(): Promise<never> {
    const { store, lifetime } = this.#session.context;
    for (;;) {
      try {
        // The lines are worked out again only when the date changes while the menu is open.
        const linesByDay = new Map<string, Choice<Activity>[]>();
        const lines = (): Choice<Activity>[] =>
          linesByDay.get(store.today) ??
          linesByDay.set(store.today, this.#lines()).get(store.today)!;
        const activity = await this.#menu.choose('Salt them before they salt you.', lines, {
          isTop: true,
        });
        await activity!();
        this.#terminal.dismissNotice();
      } catch (error) {
        lifetime.signal.throwIfAborted();
        if (error instanceof Stop || !(error instanceof BattleslugsError)) throw error;
        this.#terminal.notify(error.message);
      }
    }
  }

  #lines(): Choice<Activity>[] {
    const session = this.#session;
    const { store, theme } = session.context;
    const resume: Activity = () => {
      const saved = store.latest('unfinished', session.onBadFile);
      return modeOf(MODES, saved.game).play(session, saved.game, saved);
    };
    const trekWars: Activity = async () => {
      const { runTrekWarsMenu } = await import('../../trekwars/trekwars-menu.js');
      await runTrekWarsMenu(this.#terminal, theme, store.folder);
      return 'back';
    };
    const goOn = {
      name: 'Continue',
      description: 'Go on with your latest unfinished game.',
      value: resume,
    };
    return [
      ...(store.hasUnfinishedGame() ? [goOn] : []),
      ...this.#grouped(MODES.flatMap((mode) => mode.menu(session, this.#forms))),
      {
        name: 'Trek Wars',
        description: 'Watch a battle between starships, or command a mission.',
        value: trekWars,
      },
      ...this.#grouped(this.#records()),
      {
        name: 'Settings',
        description: 'Your name, the level, the drawing and the mouse.',
        value: () => this.#changeSettings(),
      },
      {
        name: 'How to play',
        description: 'The rules, on one page.',
        shortcut: '?',
        value: () =>
          this.#showPage([
            ...explainMatch(theme, STANDARD),
            '',
            'On any screen, ? lists its keys.',
          ]),
      },
      { name: 'Quit', description: 'Back to the shell.', value: () => Promise.reject(new Stop()) },
    ];
  }

  #records(): MenuEntry[] {
    const session = this.#session;
    const { store, theme } = session.context;
    const showStatistics: Activity = () => {
      const figures = new Statistics(
        MODES,
        store.list(session.onBadFile),
        session.identity,
        store.today,
      );
      return this.#showPage(figures.draw(theme, false, { first: session.settings.choices.name }));
    };
    return [
      {
        name: 'Calendar',
        description: "Each day's result and your streaks. Play or replay any past day.",
        value: (): Promise<NextPlace> => this.#browseCalendar(),
      },
      {
        name: 'Statistics',
        description: 'Your record, your trend and your scores against par.',
        value: showStatistics,
      },
      {
        name: 'Saved games',
        description: 'Resume, replay or delete a game.',
        value: (): Promise<NextPlace> => new SavedGamesMenu(session, this.#menu).browse(),
      },
    ].map((entry) => ({ ...entry, group: RECORDS }));
  }

  /** The entries with no group, and then one line for each group, which opens it. */
  #grouped(entries: readonly MenuEntry[]): Choice<Activity>[] {
    const groups = groupBy(
      entries.filter(({ group }) => group),
      ({ group }) => group!,
    );
    const submenus = Array.from(groups, ([name, members]) => ({
      name,
      description: `${members.map((member) => member.name).join(', ')}.`,
      value: async (): Promise<NextPlace> => {
        for (;;) {
          const activity = await this.#menu.choose(name, members, { remembers: true });
          if (!activity || (await activity()) === 'menu') return 'menu';
        }
      },
    }));
    return [...entries.filter(({ group }) => !group), ...submenus];
  }

  async #browseCalendar(): Promise<NextPlace> {
    const session = this.#session;
    const { store, theme } = session.context;
    const dailies = MODES.flatMap(({ daily }) => (daily ? [session.dailies(daily)] : []));
    const describe = (game: SavableGame): string => modeOf(MODES, game).describe(game).state;
    for (let day = store.today; ;) {
      const screen = new CalendarScreen(theme, dailies, () => store.today, describe, day);
      const choice = await show(this.#terminal, screen);
      if (!choice) return 'back';
      day = choice.day;
      const [game, from] = choice.dailies.open(day);
      if ((await modeOf(MODES, game).play(session, game, from)) === 'menu') return 'menu';
    }
  }

  /** Each change takes effect at once. */
  async #changeSettings(): Promise<undefined> {
    const { settings, context } = this.#session;
    const { theme } = context;
    const fields = (): FormField[] => [
      this.#forms.ownName(),
      this.#forms.level(),
      {
        name: `Drawing: ${theme.asciiOnly ? 'ASCII' : 'full'}`,
        description: 'If the board looks crooked, or has odd characters, ASCII cures it.',
        adjust: (): void => {
          theme.setAsciiOnly(!theme.asciiOnly);
          settings.change({ ascii: theme.asciiOnly });
        },
      },
      {
        name: `Mouse: ${settings.choices.mouse ? 'on' : 'off'}`,
        description: 'When it is off, as it always is in GNU screen, the terminal selects text.',
        adjust: (): void => {
          settings.change({ mouse: !settings.choices.mouse });
          this.#terminal.allowMouse(settings.choices.mouse);
        },
      },
    ];
    await this.#forms.fill('Settings', fields, 'Done');
  }

  #showPage(lines: readonly string[]): Promise<undefined> {
    return show(this.#terminal, new PageScreen(this.#session.context.theme, lines));
  }
}
