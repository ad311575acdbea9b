import type { Seat } from '../../core/battleslugs/seats.js';
import { beside, centre, fit, fitHeight, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { named } from '../board/shot-words.js';
import type { Review } from '../review/review.js';

// Bar charts of a match's hits over time, for its replay. Each takes the finished match's review,
// samples it once for each row or column that there is room for, and gives lines of text.

/** In characters: the names beside the chart that runs across, and its tallest bar. */
const ACROSS = { nameWidth: 16, longestBar: 2 };
const PLAIN = { nameWidth: 10, width: 60, heights: '▁▂▃▄▅▆▇█' };

/** The half blocks that can end each player's bar, the axis, and the mark of the shot on show. */
type Glyphs = readonly [halves: string, axis: string, mark: string];

/** One player's hits so far, at `count` evenly spaced moments. The last is the end of the match. */
function hitsOverTime({ moves }: Review, seat: Seat, count: number): number[] {
  return Array.from({ length: count }, (_moment, at) => {
    const soFar = moves.slice(0, Math.ceil(((at + 1) * moves.length) / count));
    return soFar.filter((move) => move.seat === seat && move.result !== 'miss').length;
  });
}

/** A chart of who had made more hits, and by how many. `seats` gives its two sides in order. */
export class LeadChart {
  readonly #theme: Theme;
  readonly #review: Review;
  readonly #seats: readonly Seat[];

  constructor(theme: Theme, review: Review, seats: readonly Seat[]) {
    this.#theme = theme;
    this.#review = review;
    this.#seats = seats;
  }

  /** Time runs down the gap between two boards, and the bars point to the leader's board. */
  drawDown(shown: number, { width, height }: Size): string[] {
    const bars = this.#bars(shown, height - 3, Math.floor((width - 1) / 2), ['▐▌', '│', '◆']);
    return ['Who led', '', ...bars.map((bar) => bar.join(''))].map((line) => centre(line, width));
  }

  /** Time runs to the right, and the bars rise while the first side leads. */
  drawAcross(shown: number, { width, height }: Size): string[] {
    const reach = Math.min(Math.floor((height - 1) / 2), ACROSS.longestBar);
    const bars = this.#bars(shown, width - ACROSS.nameWidth, reach, ['▄▀', '─', '◆']);
    const [first, second] = this.#seats.map((seat) =>
      named(this.#review.shooters[seat]!.name, ' led', ACROSS.nameWidth - 1),
    );
    const { cool, warm } = this.#theme;
    const names = [...fitHeight([], reach - 1), cool(first!), '', warm(second!)];
    const chart = bars[0]!.map((_line, y) => bars.map((bar) => bar[y]!).join(''));
    return beside(names, chart, ACROSS.nameWidth);
  }

  /** For each moment, `reach` characters for the first side, the axis, and those for the second. */
  #bars(shown: number, count: number, reach: number, [halves, axis, mark]: Glyphs): string[][] {
    const { cool, warm, strong, muted } = this.#theme;
    const [first, second] = this.#seats.map((seat) => hitsOverTime(this.#review, seat, count));
    const leads = first!.map((hits, at) => hits - second![at]!);
    const greatest = Math.max(1, ...leads.map(Math.abs));
    const present = Math.ceil((shown * count) / this.#review.moves.length) - 1;
    const barOf = (lead: number, side: number): string[] =>
      Array.from({ length: reach }, (_character, step) => {
        const halvesLeft = Math.ceil((2 * reach * lead) / greatest) - 2 * step;
        const glyph = halvesLeft === 1 ? halves.charAt(side) : '█';
        return halvesLeft > 0 ? (side === 0 ? cool : warm)(glyph) : ' ';
      });
    return leads.map((lead, at) => [
      ...barOf(lead, 0).reverse(),
      at === present ? strong(mark) : muted(axis),
      ...barOf(-lead, 1),
    ]);
  }
}

/** For plain mode: a line of bars for each player who fired, which rise with their hits. */
export function drawPlainRace(review: Review, hitsToWin: number): string[] {
  const { nameWidth, width, heights } = PLAIN;
  const lines = review.activeSeats.map((seat) => {
    const bars = hitsOverTime(review, seat, width).map((hits) =>
      heights.charAt(Math.floor((hits / hitsToWin) * (heights.length - 1))),
    );
    return `${fit(review.shooters[seat]!.name, nameWidth)} ${bars.join('')}`;
  });
  return lines.length > 0 ? ['', `The race to ${hitsToWin} hits:`, ...lines] : [];
}
