// Fits the parts of the win screen to a window. Several arrangements are tried, and the one that
// leaves the boards largest is used, so that they seldom shrink from their size in the battle.
import { flow } from '../../terminal/flow.js';
import { centre, fitHeight, widthOf, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout, type Panel } from '../board/board-layout.js';
import type { LargeTextHeight } from '../play/large-text.js';
import type { ScoreTable } from './score-table.js';
import { drawLargeSlug, type Headline } from './win-pictures.js';

/** The least width between the boards, when the scores stand there and when they stand above. */
const GAP = { withScores: 14, empty: 2 };
const SCORES_WIDTH = { least: 12, most: 20 };
const SCREEN_MARGINS = 2;
/** The room for a slug at one end of the strip above the boards. */
const SLUG_WIDTH = 18;
const [SMALL_HEADLINE, LARGE_HEADLINE] = [3, 5] as const;
/** The heights of that strip, best first. The least holds only the table of scores. */
const STRIP_HEIGHTS = [9, 7, 5, 3];

export interface WinParts {
  readonly boardSize: number;
  readonly headline: Headline;
  readonly scores: ScoreTable;
  /** Whether the slug for the players here wears a crown. */
  readonly isCrowned: boolean;
  /** Whether each board's player won, from the left. */
  readonly hasWon: readonly boolean[];
  panels(boardWidth: number): Panel[];
  /** The sentences under the scores, wrapped. `lead` goes before them, on the same line. */
  notes(width: number, boardWidth: number, lead?: string): string[];
}

/** One way to fill the screen. */
interface Arrangement {
  readonly layout: BoardLayout;
  readonly above: readonly string[];
  readonly aside: readonly string[];
  readonly below: readonly string[];
}

/** Stacks blocks in the middle of a height. Spare lines part them, starting from the last. */
function stack(blocks: readonly (readonly string[])[], height: number): string[] {
  const [first = [], ...rest] = blocks.filter(({ length }) => length > 0);
  const spare = height - blocks.flat().length;
  const parted = rest.flatMap((block, at) => (rest.length - at <= spare ? ['', ...block] : block));
  const lines = [...first, ...parted];
  return [...fitHeight([], Math.floor((height - lines.length) / 2)), ...lines];
}

export class WinLayout {
  readonly #theme: Theme;
  readonly #area: Size;
  readonly #parts: WinParts;

  constructor(theme: Theme, area: Size, parts: WinParts) {
    this.#theme = theme;
    this.#area = area;
    this.#parts = parts;
  }

  draw(): string[] {
    const { width, height } = this.#area;
    // Best first, which decides among those whose boards are the same size.
    const arrangements = [
      this.#scoresBetween(LARGE_HEADLINE, 'below'),
      this.#scoresBetween(SMALL_HEADLINE, 'below'),
      this.#scoresBetween(SMALL_HEADLINE, 'between'),
      this.#scoresBetween(undefined, 'below'),
      ...STRIP_HEIGHTS.map((lines) => this.#scoresAbove(lines)),
    ].filter((each) => each !== undefined);
    const [best = arrangements.at(-1)!] = arrangements
      .filter((each) => this.#fits(each))
      .sort((one, other) => other.layout.cell.height - one.layout.cell.height);
    const { layout, above, aside, below } = best;
    const panels = this.#parts.panels(layout.boardWidth);
    const boards = layout.compose({ heading: '', panels, aside, below: [] });
    return stack([above, boards, below.map((line) => centre(line, width))], height);
  }

  #fits({ layout, above, aside, below }: Arrangement): boolean {
    const { width, height } = layout.aside;
    return (
      aside.length <= height &&
      aside.every((line) => widthOf(line) <= width) &&
      above.length + height + below.length <= this.#area.height
    );
  }

  /** The largest boards that leave so many lines, laid out in just their own height. */
  #boardsLeaving(lines: number, gap: number): BoardLayout {
    const { width, height } = this.#area;
    const needs = { size: this.#parts.boardSize, gap, lines: 0, hasFooter: false };
    const { aside } = new BoardLayout(this.#theme, { width, height: height - lines }, needs);
    return new BoardLayout(this.#theme, { width, height: aside.height }, needs);
  }

  /** The largest boards that leave so many lines above them, and room for the notes below. */
  #boardsOverNotes(
    lines: number,
    gap: number,
    lead?: string,
  ): Pick<Arrangement, 'layout' | 'below'> {
    const notesUnder = ({ boardWidth }: BoardLayout): string[] =>
      this.#parts.notes(this.#area.width - SCREEN_MARGINS, boardWidth, lead);
    const { length } = notesUnder(this.#boardsLeaving(lines, gap));
    const layout = this.#boardsLeaving(lines + length, gap);
    return { layout, below: notesUnder(layout) };
  }

  /** A headline of this height across the screen, if it can be drawn, or with no height the banner. */
  #drawTop(height: LargeTextHeight | undefined): string[] | undefined {
    const { headline, scores } = this.#parts;
    const { width } = this.#area;
    if (!height) return [centre(scores.banner, width)];
    if (height === SMALL_HEADLINE) return headline.draw(width, height);
    // The smaller letters end half a line short, but these need a line to part them from the boards.
    return headline.fits(width, height) ? [...headline.draw(width, height)!, ''] : undefined;
  }

  /** The slug and the scores stand between the boards. */
  #scoresBetween(
    headline: LargeTextHeight | undefined,
    notesAt: 'below' | 'between',
  ): Arrangement | undefined {
    const { scores, isCrowned } = this.#parts;
    const above = this.#drawTop(headline);
    if (!above) return undefined;
    const tallest = this.#boardsLeaving(above.length, GAP.withScores);
    if (tallest.aside.width < SCORES_WIDTH.least) return undefined;
    const widthIn = ({ aside }: BoardLayout): number => Math.min(aside.width, SCORES_WIDTH.most);
    const arrange = (lead?: string): Pick<Arrangement, 'layout' | 'below'> =>
      notesAt === 'below'
        ? this.#boardsOverNotes(above.length, GAP.withScores, lead)
        : { layout: tallest, below: [] };
    // The winner is always named in plain text too, which large letters are not.
    const lead =
      headline && !scores.holdsBanner(widthIn(arrange().layout)) ? scores.banner : undefined;
    const { layout, below } = arrange(lead);
    const { width, height } = layout.aside;
    const notes = notesAt === 'between' ? this.#parts.notes(width, layout.boardWidth, lead) : [];
    const words = [...scores.drawDown(widthIn(layout), !headline || lead !== undefined), notes];
    const slug = drawLargeSlug(
      this.#theme,
      { width, height: height - words.flat().length },
      { isCrowned },
    );
    const aside = stack([slug, ...words], height).map((line) =>
      centre(line, Math.max(width, widthOf(line))),
    );
    return { layout, above, aside, below };
  }

  /** A strip above the boards has the headline and the scores, between a slug for each player. */
  #scoresAbove(height: number): Arrangement {
    const { headline, scores, isCrowned, hasWon } = this.#parts;
    const table = scores.drawAcross();
    const hasHeadline = height > table.length + SMALL_HEADLINE;
    const [besideTwo, besideOne] = [2, 1].map(
      (slugs) => this.#area.width - slugs * (SLUG_WIDTH + 1),
    );
    // The second slug gives way to a long name.
    const isCrowded =
      widthOf(table[0]!) > besideTwo! ||
      (hasHeadline &&
        !headline.fits(besideTwo!, SMALL_HEADLINE) &&
        headline.fits(besideOne!, SMALL_HEADLINE));
    const width = isCrowded ? besideOne! : besideTwo!;
    const column = (blocks: string[][], columns: number): string[] =>
      fitHeight(stack(blocks, height), height).map((line) => centre(line, columns));
    const [left, ...right] = (isCrowded ? [isCrowned] : hasWon).map((isWinner, side) => {
      const look = { isCrowned: isWinner, facesRight: side === 0 };
      return column([drawLargeSlug(this.#theme, { width: SLUG_WIDTH, height }, look)], SLUG_WIDTH);
    });
    const letters = hasHeadline ? headline.draw(width, SMALL_HEADLINE) : undefined;
    const middle = column([letters ?? [], table], width);
    const above = flow([left!, middle, ...right], this.#area.width, { width: 1, height: 0 });
    return { ...this.#boardsOverNotes(height, GAP.empty), above, aside: [] };
  }
}
