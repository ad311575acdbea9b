import { Point } from '../../../core/point.js';
import type { Canvas } from '../../../terminal/canvas.js';
import type { Size } from '../../../terminal/layout.js';
import type { Colour } from '../../../terminal/theme.js';
import { GapLinks } from './gap-links.js';
import { BLACK, type Skin } from './palette.js';
import { MARKS, type Lettering, type Mark, type Segment, type SegmentState } from './symbols.js';

/** The text of a head, and of the other segments, where letters alone must tell things apart. */
const LETTERS: Readonly<Record<SegmentState, readonly [head: string, body: string]>> = {
  alive: ['o.o', '(_)'],
  salted: ['>.<', '#X#'],
  dead: ['x.x', '-x-'],
  clashing: ['!!!', '!!!'],
};
/** The same for a tile that is two characters wide. */
export const FACES: typeof LETTERS = {
  alive: ['••', ''],
  salted: ['><', '><'],
  dead: ['××', '×'],
  clashing: ['!!', '!!'],
};
/** What a living segment's round brackets become, for each kind of figure. */
const BRACKETS = { real: '($1)', held: '[$1]', pinned: '{$1}' };
/** The line for each direction of a link, row by row from up and left. */
const LINKS = ['╲│╱', '═ ═', '╱│╲'];
/** The top eighth of these characters is left open, which parts one row of tiles from the next. */
const TILE = '▇▇';

/**
 * Draws each square in whole characters. In colour, a square one line high is a gap and then a tile
 * two characters wide, and links cross the gaps. Without colour or block characters, a square of
 * any size is three letters. Positions are in squares.
 */
export class TextPainter {
  protected readonly canvas: Canvas;
  protected readonly cell: Size;
  readonly #hasTiles: boolean;
  readonly #gapLinks = new GapLinks();
  /** A letter takes the place of half a tile, so it needs that tile's colour as its background. */
  readonly #tileColours = new Map<string, Colour>();
  /** The characters that already hold a line, where a second link is drawn as a crossing. */
  readonly #linked = new Set<string>();

  constructor(canvas: Canvas, cell: Size, isPlain: boolean) {
    this.canvas = canvas;
    this.cell = cell;
    this.#hasTiles = !isPlain && cell.height === 1;
  }

  /** Colours the lines around a square. Squares of letters have no lines between them. */
  outline(at: Point, colour: Colour): void {
    if (this.#hasTiles) this.surround(at, { text: '  ', ink: colour, paper: colour });
  }

  /** Fills a square with a colour, or with a pattern in that colour. */
  fill(at: Point, colour: Colour, pattern?: string): void {
    const { width, height } = this.cell;
    if (this.#hasTiles) {
      this.#tileColours.set(String(at), pattern ? BLACK : colour);
      this.canvas.write(at.x * width + 1, at.y, pattern?.repeat(2) ?? TILE, colour);
      return;
    }
    const text = (pattern ?? ' ').repeat(width);
    for (let line = at.y * height; line < (at.y + 1) * height; line++) {
      this.canvas.write(at.x * width, line, text, colour, pattern ? BLACK : colour);
    }
  }

  /** Writes in the middle of a square. On a tile, a `paper` of its own colours only the text. */
  write(at: Point, { text, ink, paper }: Lettering): void {
    const { x, y } = this.middleOf(at);
    if (this.#hasTiles && !paper)
      this.canvas.write(x, y, text.padEnd(TILE.length), ink, this.#tileColours.get(String(at)));
    else this.canvas.write(x - Math.floor((text.length - 1) / 2), y, text, ink, paper);
  }

  /** Writes a pair of characters, one on each side of the middle of a square, or of its tile. */
  surround(at: Point, { text, ink, paper }: Lettering, distance = 1): void {
    const { x, y } = this.middleOf(at);
    this.canvas.write(x - distance, y, text.charAt(0), ink, paper);
    this.canvas.write(x + distance + Number(this.#hasTiles), y, text.charAt(1), ink, paper);
  }

  mark(at: Point, mark: Mark): void {
    const { text, onTile = text.charAt(1), ink, paper } = MARKS[mark];
    if (this.#hasTiles) this.#tile(at, { text: onTile, ink, paper });
    else this.write(at, { text, ink, paper });
  }

  /** Joins two neighbouring squares, if there is room between them. */
  link(from: Point, to: Point, colour: Colour): void {
    const { width, height } = this.cell;
    const { x, y } = to.minus(from);
    if (this.#hasTiles && x === 0) {
      this.canvas.write(to.x * width + 1, Math.max(from.y, to.y), TILE, colour, colour);
    } else if (this.#hasTiles) {
      for (const { square, glyph } of this.#gapLinks.add(from, to))
        this.canvas.write(square.x * width, square.y, glyph, colour);
    }
    const steps = y === 0 && height > 1 ? width : height;
    for (let step = 1; step < steps; step++) {
      const at = this.middleOf(from).plus(new Point((x * width * step) / steps, y * step));
      const glyph = this.#linked.has(String(at)) ? '╳' : LINKS[y + 1]!.charAt(x + 1);
      this.canvas.write(at.x, at.y, glyph, colour);
      this.#linked.add(String(at));
    }
  }

  segment(at: Point, { kind, place, state }: Segment, { body, shade, ink }: Skin): void {
    const part = Math.min(place, 1);
    const letterInk = state === 'alive' ? BLACK : ink;
    if (this.#hasTiles) {
      this.#tile(at, { text: FACES[state][part]!, ink: letterInk, paper: body });
      return;
    }
    let text = LETTERS[state][part]!;
    // One line has no room for links, so numbers give the order of the chain.
    if (this.cell.height === 1 && kind !== 'pinned') text = text.replace('_', String(place + 1));
    text = text.replace(/\((.)\)/, BRACKETS[kind]);
    // Squares alternate in shade as on a chessboard, so that two side by side never merge.
    this.write(at, { text, ink: letterInk, paper: (at.x + at.y) % 2 === 0 ? body : shade });
  }

  /** The position on the canvas of a square's middle character. */
  protected middleOf({ x, y }: Point): Point {
    const { width, height } = this.cell;
    return new Point(Math.ceil((x + 1 / 2) * width) - 1, Math.ceil((y + 1 / 2) * height) - 1);
  }

  #tile(at: Point, { text, ink, paper }: Lettering): void {
    if (paper) this.fill(at, paper);
    if (text) this.write(at, { text, ink });
  }
}
