import { Point } from '../../core/point.js';
import { plural } from '../../core/text.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { centre, fit, fitHeight, indent, table, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import type { Dailies } from './dailies.js';
import { addDays } from './dates.js';
import type { SoloGame } from './savable-game.js';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const MONTHS =
  'January February March April May June July August September October November December';
const WEEKS = 6;
const DAY_WIDTH = 11;
/** The lines above the first week: the month's name, a gap and the weekdays. */
const LINES_ABOVE = 3;
const STEPS_IN_DAYS: Readonly<Record<string, number>> = { left: -1, right: 1, up: -7, down: 7 };

/** A day that the player chose, and which mode's game of that day. */
export interface CalendarChoice {
  readonly dailies: Dailies;
  readonly day: string;
}

function firstOfMonth(day: string): string {
  return `${day.slice(0, 8)}01`;
}

/** A month of daily games, with each one's result. It finishes with a choice, or with none on Esc. */
export class CalendarScreen extends Screen<CalendarChoice | undefined> {
  readonly #allDailies: readonly Dailies[];
  readonly #today: () => string;
  readonly #describe: (game: SoloGame) => string;
  /** Caches, so that the saves are not read again for every frame. */
  readonly #games = new Map<string, (SoloGame | undefined)[]>();
  readonly #streaks = new Map<string, number[]>();
  #day: string;

  constructor(
    theme: Theme,
    allDailies: readonly Dailies[],
    today: () => string,
    describe: (game: SoloGame) => string,
    day: string,
  ) {
    super(theme);
    this.#allDailies = allDailies;
    this.#today = today;
    this.#describe = describe;
    this.#day = day;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const [year, month] = this.#day.split('-');
    const weeks = Array.from({ length: WEEKS }, (_week, y) => {
      const days = WEEKDAYS.map((_day, x) => this.#drawDay(addDays(this.#firstShown, 7 * y + x)));
      return [days.map((day) => fit(day, DAY_WIDTH)).join(''), ''];
    });
    const title = `${MONTHS.split(' ')[Number(month) - 1]!} ${year!}`;
    const lines = [
      centre(theme.good(title), DAY_WIDTH * WEEKDAYS.length),
      '',
      theme.muted(WEEKDAYS.map((name) => fit(name, DAY_WIDTH)).join('')),
      ...weeks.flat(),
      theme.strong(this.#day),
      ...table(this.#details()),
    ];
    const { x, y } = this.#cornerIn(area);
    return [...fitHeight([], y), ...indent(lines, x)];
  }

  protected keys(): KeyBinding[] {
    const games = this.#gamesOn(this.#day);
    const lastOfMonthBefore = (): string => addDays(firstOfMonth(this.#day), -1);
    const firstOfMonthAfter = (): string => firstOfMonth(addDays(firstOfMonth(this.#day), 31));
    return [
      {
        label: '←↑↓→',
        keys: Object.keys(STEPS_IN_DAYS),
        bar: 'day',
        help: 'choose a day',
        run: ({ name }) => this.#goTo(addDays(this.#day, STEPS_IN_DAYS[name]!)),
      },
      ...this.#allDailies.map((dailies, at) => {
        const { noun, shortcut } = dailies.kind;
        return {
          label: at === 0 ? 'Enter' : shortcut.toUpperCase(),
          keys: at === 0 ? ['return', 'space', shortcut] : [shortcut],
          bar: `${games[at]?.isOver ? 'see' : 'play'} ${noun}`,
          help: `play that day's ${noun}, or see it again`,
          run: (): void => this.finish({ dailies, day: this.#day }),
        };
      }),
      {
        label: 'PgUp PgDn',
        keys: ['pageup', 'pagedown'],
        bar: 'month',
        help: 'the month before, or after',
        run: ({ name }) =>
          this.#goTo(name === 'pageup' ? lastOfMonthBefore() : firstOfMonthAfter()),
      },
      { label: 'Click', help: 'choose a day', run: ({ at }, area) => this.#click(at!, area) },
      { label: 'Esc', bar: 'back', run: () => this.finish(undefined) },
    ];
  }

  protected about(): string[] {
    return [
      this.theme.strong('The calendar'),
      "After each date come its scores: a hunt's shots against par, and ✓ for a",
      'puzzle that was solved, with the number of hints taken.',
      '× is a game that was given up, and … one that is only begun.',
      '* marks a game that was played late, which adds nothing to a streak.',
    ];
  }

  /** The Monday on or before the first of the month. */
  get #firstShown(): string {
    const first = firstOfMonth(this.#day);
    return addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  }

  #cornerIn({ width, height }: Size): Point {
    const used = LINES_ABOVE + 2 * WEEKS + this.#allDailies.length + 1;
    const x = (width - DAY_WIDTH * WEEKDAYS.length) / 2;
    return new Point(Math.floor(x), Math.floor((height - used) / 2));
  }

  #goTo(day: string): void {
    this.#day = day > this.#today() ? this.#today() : day;
  }

  #click(at: Point, area: Size): void {
    const { x, y } = at.minus(this.#cornerIn(area));
    const [column, week] = [Math.floor(x / DAY_WIDTH), Math.floor((y - LINES_ABOVE) / 2)];
    const day = addDays(this.#firstShown, 7 * week + column);
    if (column >= 0 && column < 7 && this.#isInMonth(day)) this.#goTo(day);
  }

  #isInMonth(day: string): boolean {
    return firstOfMonth(day) === firstOfMonth(this.#day);
  }

  #gamesOn(day: string): (SoloGame | undefined)[] {
    const games = this.#games.get(day) ?? this.#allDailies.map((dailies) => dailies.gameOf(day));
    this.#games.set(day, games);
    return games;
  }

  /** The date, and after it the score of each game that was begun. */
  #drawDay(day: string): string {
    const { theme } = this;
    if (!this.#isInMonth(day)) return '';
    const scores = this.#gamesOn(day).flatMap((game, at) => {
      if (!game) return [];
      if (!game.isSolved) return theme.warm(game.isOver ? '×' : '…');
      const score = this.#allDailies[at]!.kind.scoreOf(game);
      return game.daily!.onTime ? theme.good(score) : theme.muted(`${score}*`);
    });
    const number = String(Number(day.slice(8))).padStart(2);
    const style = day > this.#today() ? theme.muted : theme.strong;
    const date = day === this.#day ? theme.selected(`▶${number}`) : ` ${style(number)}`;
    return [date, ...scores].join(' ');
  }

  /** A row for each mode: the chosen day's result, and the streak as it stands today. */
  #details(): string[][] {
    const today = this.#today();
    const streaks = this.#streaks.get(today) ?? this.#allDailies.map(({ streak }) => streak);
    this.#streaks.set(today, streaks);
    return this.#gamesOn(this.#day).map((game, at) => [
      `Daily ${this.#allDailies[at]!.kind.noun}`,
      fit(game ? this.#describe(game) + (game.daily!.onTime ? '' : ', late') : 'not played', 32),
      `current streak: ${plural(streaks[at]!, 'day')}`,
    ]);
  }
}
