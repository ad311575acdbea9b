import { Point } from '../../../core/point.js';
import type { Canvas } from '../../../terminal/canvas.js';
import type { Size } from '../../../terminal/layout.js';
import type { Colour } from '../../../terminal/theme.js';
import { BLACK, type Skin } from './palette.js';
import { MARKS, type Figure, type Lettering, type Mark, type SegmentState } from './symbols.js';

/** The text of each segment, head first. Shrinking spots show the order of a living slug's tiles. */
export const TILES: Readonly<Record<SegmentState, readonly string[]>> = {
  alive: ['•.•', ' ● ', ' • ', ' · ', '   '],
  salted: ['>.<', ' X '],
  dead: ['×.×', ' × '],
  clashing: ['!!!'],
};
/** The same in letters alone. In both tables, a list's last text serves all later segments too. */
const LETTERS: typeof TILES = {
  alive: ['o.o', '(2)', '(3)', '(4)', '(5)'],
  salted: ['>.<', '#X#'],
  dead: ['x.x', '-x-'],
  clashing: ['!!!'],
};
/** The line for each direction of a link, row by row from up and left. */
const LINKS = ['╲│╱', '═ ═', '╱│╲'];

/**
 * Draws each square as up to three characters of text. This serves squares that are one line high,
 * and terminals without colour or block characters. Positions are in squares.
 */
export class TextPainter {
  protected readonly canvas: Canvas;
  protected readonly cell: Size;
  /** True if the letters alone must tell things apart, without the help of colour. */
  readonly #isPlain: boolean;
  /** The characters that already hold a link, where a second link is drawn as a crossing. */
  readonly #linked = new Set<string>();

  constructor(canvas: Canvas, cell: Size, isPlain: boolean) {
    this.canvas = canvas;
    this.cell = cell;
    this.#isPlain = isPlain;
  }

  /** Colours the lines around a square. Squares of text have no lines between them. */
  outline?(at: Point, colour: Colour): void;

  /** Fills a square with a colour, or with a pattern in that colour. */
  fill(at: Point, colour: Colour, pattern?: string): void {
    const { width, height } = this.cell;
    const text = (pattern ?? ' ').repeat(width);
    for (let line = at.y * height; line < (at.y + 1) * height; line++) {
      this.canvas.write(at.x * width, line, text, colour, pattern ? BLACK : colour);
    }
  }

  /** Writes in the middle of a square. If it is two wide, a text loses its nose, number or end. */
  write(at: Point, { text, ink, paper }: Lettering): void {
    const fitted = text.length > this.cell.width ? text.replace(/[.\d]|.$/, '') : text;
    const { x, y } = this.middleOf(at);
    this.canvas.write(x - Math.floor((fitted.length - 1) / 2), y, fitted, ink, paper);
  }

  /** Writes a pair of characters, one on each side of the middle of a square. */
  surround(at: Point, { text, ink, paper }: Lettering, distance = 1): void {
    const { x, y } = this.middleOf(at);
    this.canvas.write(x - distance, y, text.charAt(0), ink, paper);
    this.canvas.write(x + distance, y, text.charAt(1), ink, paper);
  }

  /** Paints something solid on a square, such as a segment, for text to be written on. */
  solid(at: Point, colour: Colour): void {
    this.write(at, { text: '   ', ink: colour, paper: colour });
  }

  mark(at: Point, mark: Mark): void {
    const { text, ink, paper } = MARKS[mark];
    // Colour tells a mark from its neighbours, and its outer characters would run into theirs.
    const isNarrow = !this.#isPlain && (paper !== undefined || this.cell.height === 1);
    this.write(at, { text: isNarrow ? ` ${text.charAt(1)} ` : text, ink, paper });
  }

  /** Joins two neighbouring squares, if there is room between them. */
  link(from: Point, to: Point, colour: Colour): void {
    const { width, height } = this.cell;
    const { x, y } = to.minus(from);
    const steps = y === 0 && height > 1 ? width : height;
    for (let step = 1; step < steps; step++) {
      const at = this.middleOf(from).plus(new Point((x * width * step) / steps, y * step));
      const glyph = this.#linked.has(String(at)) ? '╳' : LINKS[y + 1]!.charAt(x + 1);
      this.canvas.write(at.x, at.y, glyph, colour);
      this.#linked.add(String(at));
    }
  }

  /** Tiles alternate in shade as a chessboard does, so that two side by side never merge. */
  segment({ kind, squares, states }: Figure, place: number, { body, shade, ink }: Skin): void {
    const { x, y } = squares[place]!.minus(squares[0]!);
    const texts = (this.#isPlain ? LETTERS : TILES)[states[place]!];
    let text = texts[place] ?? texts.at(-1)!;
    // Where links show the order, numbers would only be mistaken for the numbers of shapes.
    if (this.cell.height > 1) text = text.replace(/\d/, '_');
    // A spot cannot be centred on two characters, so those tiles all get the faintest one.
    if (this.cell.width === 2) text = text.replace(/^ [●• ] $/, ' · ');
    if (kind === 'held') text = text.replace('(', '[').replace(')', ']');
    this.write(squares[place]!, {
      text,
      ink: states[place] === 'alive' && (place === 0 || this.#isPlain) ? BLACK : ink,
      paper: (x + y) % 2 === 0 ? body : shade,
    });
  }

  /** The position on the canvas of a square's middle character. */
  protected middleOf({ x, y }: Point): Point {
    const { width, height } = this.cell;
    return new Point(Math.ceil((x + 1 / 2) * width) - 1, Math.ceil((y + 1 / 2) * height) - 1);
  }
}
