import { Grid } from '../core/grid.js';
import { Point } from '../core/point.js';
import { ALL_DOTS, blockBetween, countDots, type Dots } from './blocks.js';
import type { Size } from './layout.js';
import type { Colour, Theme } from './theme.js';

/** A figure, as the dots that it covers in each character, counted from where it is put. */
export type Stamp = readonly { readonly offset: Point; readonly dots: Dots }[];

interface Look {
  readonly glyph: string;
  readonly ink: Colour;
  readonly paper: Colour;
}

/** One character: some coats of paint, each hiding what it covers, and perhaps a letter on top. */
class Character {
  readonly #paper: Colour;
  #coats: { colour: Colour; dots: Dots }[];
  #letter: { glyph: string; ink: Colour } | undefined;

  constructor(paper: Colour) {
    this.#paper = paper;
    this.#coats = [{ colour: paper, dots: ALL_DOTS }];
  }

  /**
   * A terminal has two colours for a character, so only the two widest coats show. Beside the
   * paper, the other takes in all the paint, so that a thin line is recoloured and not lost.
   */
  get look(): Look {
    const [first, second] = this.#coats.sort((a, b) => countDots(b.dots) - countDots(a.dots));
    const { colour, dots } = first!;
    if (this.#letter || !second) return { glyph: ' ', ink: colour, paper: colour, ...this.#letter };
    const { glyph, isSwapped } = blockBetween(
      second.colour === this.#paper ? ~second.dots : dots,
      colour === this.#paper ? ~dots : second.dots,
    );
    return isSwapped
      ? { glyph, ink: second.colour, paper: colour }
      : { glyph, ink: colour, paper: second.colour };
  }

  paint(dots: Dots, colour: Colour): void {
    this.#letter = undefined;
    for (const coat of this.#coats) coat.dots &= ~dots;
    const same = this.#coats.find((coat) => coat.colour === colour);
    if (same) same.dots |= dots;
    else this.#coats.push({ colour, dots });
    this.#coats = this.#coats.filter((coat) => coat.dots !== 0);
  }

  write(glyph: string, ink: Colour): void {
    this.#letter = { glyph, ink };
  }
}

/** Characters to paint and write on. Whatever falls outside is left off. */
export class Canvas {
  readonly #characters: Grid<Character>;

  constructor({ width, height }: Size, paperAt: (at: Point) => Colour) {
    this.#characters = new Grid(width, height, (at) => new Character(paperAt(at)));
  }

  stamp(at: Point, stamp: Stamp, colour: Colour): void {
    for (const { offset, dots } of stamp) this.#at(at.plus(offset))?.paint(dots, colour);
  }

  /** Spaces leave what is under them, unless there is a `paper` to write on. */
  write(at: Point, text: string, ink: Colour, paper?: Colour): void {
    for (const [x, glyph] of Array.from(text).entries()) {
      const character = this.#at(new Point(at.x + x, at.y));
      if (paper) character?.paint(ALL_DOTS, paper);
      if (glyph !== ' ') character?.write(glyph, ink);
    }
  }

  /** A colour is named only where it changes, which keeps a frame small. */
  lines(theme: Theme): string[] {
    return this.#characters.rows.map((row) => {
      let line = '';
      let ink: Colour | undefined;
      let paper: Colour | undefined;
      for (const { look } of row) {
        const newInk = look.glyph === ' ' || look.ink === ink ? undefined : look.ink;
        line += theme.switchTo(newInk, look.paper === paper ? undefined : look.paper) + look.glyph;
        ink = newInk ?? ink;
        paper = look.paper;
      }
      return line + theme.resetColours;
    });
  }

  #at(point: Point): Character | undefined {
    return this.#characters.contains(point) ? this.#characters.get(point) : undefined;
  }
}
