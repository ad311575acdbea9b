import { SLUG_LENGTH } from '../../../core/battleslugs/shape.js';
import type { Point } from '../../../core/point.js';
import type { Colour } from '../../../terminal/theme.js';
import { BLACK, WHITE, type Skin } from './palette.js';
import { MARKS, type Lettering, type Mark, type Segment, type SegmentState } from './symbols.js';
import { FACES, TextPainter } from './text-painter.js';

/** By the height of a square: the squared radii of its discs, and a heap of salt in braille dots. */
const SIZES: Readonly<Record<number, { large: number; small: number; salt: string[] }>> = {
  2: { large: 2, small: 2, salt: ['⣠⣾⣄'] },
  3: { large: 5, small: 2, salt: ['  ⣐⠄ ', '⢀⣼⣿⣧⡀'] },
  4: { large: 10, small: 5, salt: ['   ⠂⠄  ', '  ⣠⣾⣄  ', ' ⠾⠿⠿⠿⠷ '] },
};

/** What is written on the body of a segment that is not whole. */
const SIGNS = { salted: 'X', dead: '×', clashing: '!' };

/**
 * Draws solid figures in pixels, on squares that are at least two lines high. The last row and
 * column of a square's pixels are grid lines. Only the narrow links of a slug cross those lines,
 * so its five segments stay apart however tightly it is curled.
 */
export class PixelPainter extends TextPainter {
  /** How many pixels a square has on each side of its middle one. */
  readonly #reach = this.cell.height - 1;
  readonly #sizes = SIZES[this.cell.height]!;

  override outline(at: Point, colour: Colour): void {
    const edge = this.#reach + 1;
    for (let along = -edge; along <= edge; along++) {
      for (const side of [-edge, edge]) {
        this.#plot(at, along, side, colour);
        this.#plot(at, side, along, colour);
      }
    }
  }

  override fill(at: Point, colour: Colour, pattern?: string): void {
    if (pattern) super.fill(at, colour, pattern);
    else this.#disc(at, Infinity, colour);
  }

  override surround(at: Point, { text, ink }: Lettering): void {
    super.surround(at, { text, ink }, this.#reach);
  }

  override mark(at: Point, mark: Mark): void {
    const { text, ink, paper } = MARKS[mark];
    if (paper) this.#disc(at, this.#sizes[mark === 'deadHit' ? 'small' : 'large'], paper);
    if (text === MARKS.miss.text) this.#salt(at);
    else this.write(at, { text: text.charAt(1), ink });
  }

  override link(from: Point, to: Point, colour: Colour): void {
    const { x, y } = to.minus(from);
    for (let step = 1; step < this.cell.width; step++) {
      this.#plot(from, x * step, y * step, colour);
      if (this.#reach === 1) continue;
      // A diagonal of single pixels would look dotted, so large squares fill in its steps.
      this.#plot(from, x * step, y * (step - 1), colour);
      this.#plot(from, x * (step - 1), y * step, colour);
    }
  }

  override segment(at: Point, { place, state }: Segment, skin: Skin): void {
    if (place === 0) this.#head(at, state, skin);
    else this.#body(at, state, skin, place === SLUG_LENGTH - 1);
  }

  #salt({ x, y }: Point): void {
    for (const [line, grains] of this.#sizes.salt.entries()) {
      this.canvas.write(x * this.cell.width, y * this.cell.height + line, grains, WHITE);
    }
  }

  #body(at: Point, state: SegmentState, skin: Skin, isTail: boolean): void {
    this.#disc(at, this.#sizes[isTail && state === 'alive' ? 'small' : 'large'], skin.body);
    if (state !== 'alive') this.write(at, { text: SIGNS[state], ink: skin.ink });
    // One white pixel is the shine on a wet back.
    else if (!isTail && this.#reach > 1) this.#plot(at, -1, -1, WHITE);
  }

  /** Where there is room, the head has a mouth, and lies low so that its eyes stand above it. */
  #head(at: Point, state: SegmentState, { body, ink }: Skin): void {
    const isLarge = this.#reach > 1;
    const { x } = this.middleOf(at);
    const top = at.y * this.cell.height;
    this.#disc(at, this.#sizes.large, body, isLarge ? 2 : 0);
    const eyeInk = state === 'alive' ? BLACK : ink;
    for (const side of [-1, 1]) {
      if (state === 'alive' && isLarge) this.canvas.write(x + side, top, '●', BLACK, WHITE);
      else
        this.canvas.write(x + side, top, FACES[state][0].charAt(Math.max(side, 0)), eyeInk, body);
    }
    const mouth = state === 'alive' ? '╰─╯' : '╭─╮';
    if (isLarge) this.canvas.write(x - 1, top + this.#reach - 1, mouth, ink);
  }

  /** Paints a disc in the middle of a square, without the square's first `skipped` rows of pixels. */
  #disc(at: Point, squaredRadius: number, colour: Colour, skipped = 0): void {
    for (let y = skipped - this.#reach; y <= this.#reach; y++) {
      for (let x = -this.#reach; x <= this.#reach; x++) {
        if (x * x + y * y <= squaredRadius) this.#plot(at, x, y, colour);
      }
    }
  }

  /** Colours the pixel that is `x` across and `y` down from the middle of a square. */
  #plot(at: Point, x: number, y: number, colour: Colour): void {
    const { width } = this.cell;
    this.canvas.plot(at.x * width + this.#reach + x, at.y * width + this.#reach + y, colour);
  }
}
