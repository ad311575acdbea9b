// The pictures of the win screen: its headline, the confetti around that, and a large slug.
import { Shape } from '../../core/battleslugs/shape.js';
import { Point } from '../../core/point.js';
import { Random } from '../../core/random.js';
import { centre, widthOf, type Size } from '../../terminal/layout.js';
import type { Colour, Theme } from '../../terminal/theme.js';
import { CELL_SIZES } from '../board/drawing/cell-sizes.js';
import { GridScene } from '../board/drawing/grid-scene.js';
import { GOLD, WHITE } from '../board/drawing/palette.js';
import { drawLargeText, type LargeTextHeight } from '../play/large-text.js';

/** From the top of a headline to its foot. They are mid-tones, to suit dark and light terminals. */
const FLAME: readonly Colour[] = [
  [0xf0b000, 214, 3],
  [0xf09c00, 214, 3],
  [0xee8800, 208, 3],
  [0xea7400, 208, 3],
  [0xe66000, 202, 3],
];
const CONFETTI_COLOURS: readonly Colour[] = [
  [0xf0a000, 214, 3],
  [0xb858f8, 135, 5],
  [0x00a850, 35, 2],
  [0x00a0c0, 38, 6],
  [0xf2483f, 203, 1],
];
const CONFETTI = ['✦', '•', '·', '✦', '★'];
/** One character in this many holds a piece of confetti. */
const CONFETTI_SPACING = 8;
/** The columns that are kept clear on each side of a headline. */
const HEADLINE_MARGIN = 2;

/** The ways for the large slug to lie, best first. Its head is always in the top row. */
const POSES = ['SE E NE E', 'SE SW W N', 'S E E N', 'SE S W N'].map((steps) => Shape.parse(steps));
const [CROWNED_COLOUR, SALTED_COLOUR] = [1, 0];

/** One line of an endless column of confetti. The same line always has the same pieces. */
function drawConfetti(theme: Theme, side: string, line: number, width: number): string {
  const random = new Random(0, side, line);
  return Array.from({ length: width }, () =>
    random.below(CONFETTI_SPACING) === 0
      ? theme.colour(random.pick(CONFETTI_COLOURS))(random.pick(CONFETTI))
      : ' ',
  ).join('');
}

/** A result in large letters. */
export class Headline {
  readonly #theme: Theme;
  readonly #text: string;
  readonly #isCelebration: boolean;
  readonly #fall: number;

  /** `fall` is how many lines the confetti of a celebration has dropped. */
  constructor(theme: Theme, text: string, isCelebration: boolean, fall: number) {
    this.#theme = theme;
    this.#text = text;
    this.#isCelebration = isCelebration;
    this.#fall = fall;
  }

  /** Whether the text itself can be drawn. A name may be too long, or in another script. */
  fits(width: number, height: LargeTextHeight): boolean {
    return this.#lettersOf(this.#text, width, height) !== undefined;
  }

  /** Lines that fill the width, with the text or else a phrase in its place, if either can be drawn. */
  draw(width: number, height: LargeTextHeight): string[] | undefined {
    const theme = this.#theme;
    const letters =
      this.#lettersOf(this.#text, width, height) ??
      this.#lettersOf(this.#isCelebration ? 'Victory!' : 'Game over', width, height);
    if (!letters) return undefined;
    if (!this.#isCelebration) return letters.map((line) => centre(theme.cool(line), width));
    const room = Math.max(0, Math.floor((width - widthOf(letters[0]!)) / 2) - HEADLINE_MARGIN);
    return letters.map((line, y) => {
      const flame = theme.colour(FLAME[(y * (FLAME.length - 1)) / (height - 1)]!);
      const [left, right] = ['left', 'right'].map((side) =>
        drawConfetti(theme, side, y - this.#fall, room),
      );
      return left! + centre(flame(line), width - 2 * room) + right!;
    });
  }

  #lettersOf(text: string, width: number, height: LargeTextHeight): string[] | undefined {
    const letters = drawLargeText(this.#theme, text, height);
    return letters && widthOf(letters[0]!) <= width ? letters : undefined;
  }
}

/** The largest slug that fits an area, alive under a crown or dead under salt. It may be no lines. */
export function drawLargeSlug(
  theme: Theme,
  area: Size,
  { isCrowned, facesRight = false }: { isCrowned: boolean; facesRight?: boolean },
): string[] {
  const [cell, shape] =
    CELL_SIZES.filter(({ height }) => height > 1)
      .flatMap((size) => POSES.map((pose) => [size, pose] as const))
      .find(
        ([{ width, height }, { bounds }]) =>
          width * bounds.width <= area.width && height * bounds.height < area.height,
      ) ?? [];
  if (!cell || !shape) return [];
  const { bounds, offsets } = shape;
  // The scene has a spare row of squares above the slug, of which only the last line is kept.
  const squares = offsets.map(
    ({ x, y }) => new Point(facesRight ? bounds.max.x - x : x - bounds.min.x, y + 1),
  );
  const canvas = new GridScene({ width: bounds.width, height: bounds.height + 1 })
    .figure({
      kind: 'real',
      index: isCrowned ? CROWNED_COLOUR : SALTED_COLOUR,
      squares,
      states: squares.map(() => (isCrowned ? 'alive' : 'dead')),
    })
    .paint(theme, cell);
  const [crown, salt] = theme.asciiOnly
    ? ['\\^/', '.:.']
    : [cell.width > 4 ? '█▄█▄█' : '█▄█', '⣠⣾⣄'];
  const hat = isCrowned ? crown : salt;
  const left = squares[0]!.x * cell.width + (cell.width - 1 - hat.length) / 2;
  canvas.write(left, cell.height - 1, hat, isCrowned ? GOLD : WHITE);
  return canvas.lines(theme).slice(cell.height - 1);
}
