import { SEATS, type Seat } from '../../core/battleslugs/seats.js';
import { centre, fit, spread, widthOf } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { winnerLine } from './match-words.js';
import type { Outcome } from './views.js';

const HEADINGS = ['Shots', 'Hits', 'Hit %'];
const FIGURE_WIDTH = 7;
const NAME_WIDTH = { least: 14, most: 34 };

/** Whether the match was won by a person at this terminal, and counts for them. */
export function isWonHere({ roles, winner, credited }: Outcome): boolean {
  return credited !== undefined && credited === winner && roles[credited] === 'person';
}

/** The winner, and each player's shots, hits and hit percentage, with the winner's first. */
export class ScoreTable {
  readonly #theme: Theme;
  readonly #outcome: Outcome;
  readonly #seats: readonly Seat[];

  constructor(theme: Theme, outcome: Outcome) {
    this.#theme = theme;
    this.#outcome = outcome;
    this.#seats = outcome.winner === 1 ? SEATS.toReversed() : SEATS;
  }

  /** The winner's line, as a bar of its own. */
  get banner(): string {
    return this.#bannerStyle(` ${this.#starred(Infinity)} `);
  }

  /** Whether a column of this width has room for the winner's line. */
  holdsBanner(width: number): boolean {
    return widthOf(winnerLine(this.#outcome)) <= width;
  }

  /** Three lines: a bar with the winner and the headings, and a row for each player. */
  drawAcross(): string[] {
    const { names } = this.#outcome.match;
    const title = this.#starred(NAME_WIDTH.most);
    const longest = Math.max(NAME_WIDTH.least, ...[title, ...names].map(widthOf));
    const row = (name: string, figures: readonly string[]): string =>
      ` ${fit(name, Math.min(longest, NAME_WIDTH.most))}${figures.map((figure) => figure.padStart(FIGURE_WIDTH)).join('')} `;
    return [
      this.#bannerStyle(row(title, HEADINGS)),
      ...this.#seats.map((seat) => this.#styleOf(seat)(row(names[seat], this.#figuresOf(seat)))),
    ];
  }

  /**
   * For a narrow column: a block for each player, with a bar above their figures. The winner's bar has
   * their name alone if the banner `isElsewhere`.
   */
  drawDown(width: number, isElsewhere: boolean): string[][] {
    const { match, winner } = this.#outcome;
    return this.#seats.map((seat) => {
      const isWinner = seat === winner;
      const title = isWinner && !isElsewhere ? this.#starred(width) : match.names[seat];
      const bar = (isWinner ? this.#bannerStyle : this.#theme.selected)(centre(title, width));
      const rows = this.#figuresOf(seat).map((figure, at) =>
        spread(HEADINGS[at]!, this.#styleOf(seat)(figure), width),
      );
      return [bar, ...rows];
    });
  }

  get #bannerStyle(): Style {
    return isWonHere(this.#outcome) ? this.#theme.warning : this.#theme.selected;
  }

  /** The winner's line, between stars if it was won here and they fit. */
  #starred(width: number): string {
    const line = winnerLine(this.#outcome, width);
    return isWonHere(this.#outcome) && widthOf(line) + 4 <= width ? `★ ${line} ★` : line;
  }

  #styleOf(seat: Seat): Style {
    return seat === this.#outcome.winner ? this.#theme.good : this.#theme.strong;
  }

  #figuresOf(seat: Seat): string[] {
    const { count, hits, hitPercentage } = this.#outcome.match.shotsBy(seat);
    return [String(count), String(hits), `${hitPercentage.toFixed(1)}%`];
  }
}
