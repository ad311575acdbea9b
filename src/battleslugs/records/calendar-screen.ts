import { Point } from '../../core/point.js';
import { plural } from '../../core/text.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { centre, fit, fitHeight, indent, table, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import type { Dailies } from './dailies.js';
import { addDays } from './dates.js';
import type { Listing } from './mode-records.js';
import type { SoloGame } from './solo-game.js';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const MONTHS =
  'January February March April May June July August September October November December';
const WEEKS = 6;
/** A week has two lines for its dates and scores, and a blank one if the window is tall enough. */
const WEEK_LINES = { least: 2, most: 3 };
const DAY_WIDTH = 11;
const RESULT_WIDTH = 44;
/** The lines above the first week: the month's name and the weekdays. */
const LINES_ABOVE = 2;
const STEPS_IN_DAYS: Readonly<Record<string, number>> = { left: -1, right: 1, up: -7, down: 7 };

/** One mode's daily games, and its streak, which may not be counted yet. */
export interface CalendarRow {
  readonly dailies: Dailies;
  readonly streak: { readonly value: number | undefined };
}

/** A day that the player chose, and which mode's game of that day. */
export interface CalendarChoice {
  readonly row: number;
  readonly day: string;
}

function firstOfMonth(day: string): string {
  return `${day.slice(0, 8)}01`;
}

/** A month of daily games, with each one's result. It finishes with a choice, or with none on Esc. */
export class CalendarScreen extends Screen<CalendarChoice | undefined> {
  readonly #rows: readonly CalendarRow[];
  readonly #today: () => string;
  readonly #describe: (game: SoloGame) => Listing;
  /** A cache, so that the saves are not read again for every frame. */
  readonly #games = new Map<string, (SoloGame | undefined)[]>();
  #day: string;

  constructor(
    theme: Theme,
    rows: readonly CalendarRow[],
    today: () => string,
    describe: (game: SoloGame) => Listing,
    day: string,
  ) {
    super(theme);
    this.#rows = rows;
    this.#today = today;
    this.#describe = describe;
    this.#day = day;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const [year, month] = this.#day.split('-');
    const weeks = Array.from({ length: WEEKS }, (_week, y) => {
      const days = WEEKDAYS.map((_day, x) => this.#drawDay(addDays(this.#firstShown, 7 * y + x)));
      return Array.from({ length: this.#weekLinesIn(area) }, (_line, at) =>
        days.map((day) => fit(day[at] ?? '', DAY_WIDTH)).join(''),
      );
    });
    const title = `${MONTHS.split(' ')[Number(month) - 1]!} ${year!}`;
    const lines = [
      centre(theme.good(title), DAY_WIDTH * WEEKDAYS.length),
      theme.muted(WEEKDAYS.map((name) => fit(` ${name}`, DAY_WIDTH)).join('')),
      ...weeks.flat(),
      theme.strong(this.#day),
      ...table(this.#details()),
    ];
    const { x, y } = this.#cornerIn(area);
    return [...fitHeight([], y), ...indent(lines, x)];
  }

  protected keys(): KeyBinding[] {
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
      ...this.#rows.map(({ dailies }, at) => {
        const { noun, shortcut } = dailies.kind;
        return {
          label: at === 0 ? 'Enter' : shortcut.toUpperCase(),
          keys: at === 0 ? ['return', 'space', shortcut] : [shortcut],
          bar: noun,
          help: `play that day's ${noun}, or see it again`,
          run: (): void => this.finish({ row: at, day: this.#day }),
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
      "Under each date are its hunt's shots against par, and its accuracy. Beside",
      'the date, ✓ is a puzzle that was solved, with the number of hints taken.',
      '× is a game that was given up, and … one that is only begun.',
      '* marks a game that was played late, which adds nothing to a streak.',
    ];
  }

  /** The Monday on or before the first of the month. */
  get #firstShown(): string {
    const first = firstOfMonth(this.#day);
    return addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  }

  #heightWith(weekLines: number): number {
    return LINES_ABOVE + weekLines * WEEKS + 1 + this.#rows.length;
  }

  #weekLinesIn({ height }: Size): number {
    return this.#heightWith(WEEK_LINES.most) <= height ? WEEK_LINES.most : WEEK_LINES.least;
  }

  #cornerIn(area: Size): Point {
    const { width, height } = area;
    const used = this.#heightWith(this.#weekLinesIn(area));
    const x = (width - DAY_WIDTH * WEEKDAYS.length) / 2;
    return new Point(Math.floor(x), Math.floor((height - used) / 2));
  }

  #goTo(day: string): void {
    this.#day = day > this.#today() ? this.#today() : day;
  }

  #click(at: Point, area: Size): void {
    const { x, y } = at.minus(this.#cornerIn(area));
    const [column, week] = [
      Math.floor(x / DAY_WIDTH),
      Math.floor((y - LINES_ABOVE) / this.#weekLinesIn(area)),
    ];
    const day = addDays(this.#firstShown, 7 * week + column);
    if (column >= 0 && column < 7 && this.#isInMonth(day)) this.#goTo(day);
  }

  #isInMonth(day: string): boolean {
    return firstOfMonth(day) === firstOfMonth(this.#day);
  }

  #gamesOn(day: string): (SoloGame | undefined)[] {
    const games = this.#games.get(day) ?? this.#rows.map(({ dailies }) => dailies.gameOf(day));
    this.#games.set(day, games);
    return games;
  }

  /** Two lines. The first mode's score has the second to itself, and the others follow the date. */
  #drawDay(day: string): string[] {
    const { theme } = this;
    if (!this.#isInMonth(day)) return [];
    const [first, ...others] = this.#gamesOn(day).map((game, at) => {
      if (!game) return '';
      if (!game.isSolved) return theme.warm(game.isOver ? '×' : '…');
      const score = this.#rows[at]!.dailies.kind.scoreOf(game);
      return game.daily!.onTime ? theme.good(score) : theme.muted(`${score}*`);
    });
    const number = String(Number(day.slice(8))).padEnd(2);
    const style = day > this.#today() ? theme.muted : theme.strong;
    const date = day === this.#day ? theme.selected(`▶${number}`) : ` ${style(number)}`;
    return [[date, ...others].join(' '), ` ${first!}`];
  }

  /** A row for each mode: the chosen day's result, and the streak as it stands today. */
  #details(): string[][] {
    return this.#gamesOn(this.#day).map((game, at) => {
      const { dailies, streak } = this.#rows[at]!;
      const { state = 'not played', detail } = game ? this.#describe(game) : {};
      const words = [state, detail ?? [], game?.daily!.onTime === false ? 'late' : []].flat();
      return [
        `Daily ${dailies.kind.noun}`,
        fit(words.join(', '), RESULT_WIDTH),
        streak.value === undefined ? '' : `streak: ${plural(streak.value, 'day')}`,
      ];
    });
  }
}
