import { MODES } from '../../battleslugs/modes.js';
import { Forms, type FormField } from '../../battleslugs/play/forms.js';
import { GuideScreen } from '../../battleslugs/play/guide-screen.js';
import { resumeLatest, type Activity, type MenuEntry } from '../../battleslugs/play/mode.js';
import type { NextPlace, Session } from '../../battleslugs/play/session.js';
import { drawMascot, drawTitle } from '../../battleslugs/play/title.js';
import { CalendarScreen } from '../../battleslugs/records/calendar-screen.js';
import { modeOf, type Listing } from '../../battleslugs/records/mode-records.js';
import type { SavableGame } from '../../battleslugs/records/savable-game.js';
import { Statistics } from '../../battleslugs/records/statistics.js';
import { groupBy } from '../../core/collections.js';
import { BattleslugsError } from '../../core/errors.js';
import type { BackgroundTask } from '../../terminal/background-task.js';
import { Stop } from '../../terminal/errors.js';
import type { Choice } from '../../terminal/menu-list.js';
import { Menu } from '../../terminal/menu.js';
import { PageScreen } from '../../terminal/page-screen.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Terminal } from '../../terminal/terminal.js';
import type { Context } from '../context.js';
import { SavedGamesMenu } from './saved-games-menu.js';

const TAGLINE = 'Battleships, with slugs and salt.';
const ABOUT_STATISTICS = [
  'Accuracy is the chances that you took, as a share of the best on offer.',
  'A puzzle is unaided if it took no hint, on a board that was new to you.',
  'A game with tips or hints sets no best, nor does a board met before.',
];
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
    const { lifetime } = this.#session.context;
    for (;;) {
      try {
        const activity = await this.#choose();
        await activity();
        this.#terminal.dismissNotice();
      } catch (error) {
        lifetime.signal.throwIfAborted();
        if (error instanceof Stop || !(error instanceof BattleslugsError)) throw error;
        this.#terminal.notify(error.message);
      }
    }
  }

  /** The menu is drawn at once. Notes that need many saves to be read are filled in as they come. */
  async #choose(): Promise<Activity> {
    const { store } = this.#session.context;
    let day: string | undefined;
    let entries: MenuEntry[] = [];
    let notes: (BackgroundTask<string> | undefined)[] = [];
    const stop = (): void => notes.forEach((task) => task?.stop());
    const lines = (): Choice<Activity>[] => {
      // The entries are worked out again only when the date changes while the menu is open.
      if (day !== store.today) {
        stop();
        day = store.today;
        entries = this.#lines();
        notes = entries.map(
          ({ laterNote }) =>
            laterNote && this.#session.inBackground(laterNote, () => this.#menu.refresh()),
        );
      }
      return entries.map((entry, at) => ({ ...entry, note: notes[at]?.value ?? entry.note }));
    };
    return (await this.#menu.choose(TAGLINE, lines, { isTop: true }).finally(stop))!;
  }

  #lines(): MenuEntry[] {
    const session = this.#session;
    const { store, theme } = session.context;
    const resume: Activity = async () => {
      const latest = await session.waitFor(
        store.latest('unfinished', session.onBadFile, session.latestFile),
        'Finding your game.',
      );
      return latest && resumeLatest(MODES, session, latest);
    };
    const trekWars: Activity = async () => {
      const { runTrekWarsMenu } = await import('../../trekwars/trekwars-menu.js');
      await runTrekWarsMenu(session, store.folder);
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
        description: 'A short page each for the match, the hunt and the puzzle.',
        shortcut: '?',
        value: () =>
          show(
            this.#terminal,
            new GuideScreen(
              theme,
              MODES.flatMap((mode) => mode.guide?.(theme) ?? []),
            ),
          ),
      },
      { name: 'Quit', description: 'Back to the shell.', value: () => Promise.reject(new Stop()) },
    ];
  }

  #records(): MenuEntry[] {
    const session = this.#session;
    const { store, theme } = session.context;
    const showStatistics: Activity = async () => {
      const saves = await session.readSaves();
      if (!saves) return 'back';
      const figures = new Statistics(MODES, saves, session.identity, store.today);
      const lines = figures.draw(theme, false, { first: session.settings.choices.name });
      return show(this.#terminal, new PageScreen(theme, lines, { about: ABOUT_STATISTICS }));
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
  #grouped(entries: readonly MenuEntry[]): MenuEntry[] {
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
    const modes = MODES.flatMap(({ daily }) => daily ?? []);
    const describe = (game: SavableGame): Listing => modeOf(MODES, game).describe(game);
    for (let day = store.today; ;) {
      const rows = modes
        .map((mode) => session.dailies(mode))
        .map((dailies) => ({ dailies, streak: session.inBackground(dailies.streak()) }));
      const screen = new CalendarScreen(theme, rows, () => store.today, describe, day);
      const choice = await show(this.#terminal, screen);
      for (const { streak } of rows) streak.stop();
      if (!choice) return 'back';
      day = choice.day;
      const mode = modes[choice.row]!;
      if ((await mode.play(session, ...session.dailies(mode).open(day))) === 'menu') return 'menu';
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
}
