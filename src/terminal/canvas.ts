import type { Size } from './layout.js';
import type { Colour, Theme } from './theme.js';

/** One character on the screen. Without a letter, it shows two pixels, one above the other. */
interface Character {
  upper: Colour;
  lower: Colour;
  letter: string | undefined;
  ink: Colour;
}

/**
 * A rectangle of characters that holds both text and pixels. A pixel is half a character, which is
 * about square, and is shown with a half block. Whatever falls outside the canvas is left off.
 */
export class Canvas {
  readonly #rows: Character[][];

  constructor({ width, height }: Size, paper: Colour) {
    const blank = (): Character => ({ upper: paper, lower: paper, letter: undefined, ink: paper });
    // Every frame makes thousands of characters, and `Array.from` takes several times as long for them.
    this.#rows = Array.from({ length: height }, () =>
      Array<undefined>(width).fill(undefined).map(blank),
    );
  }

  /** Colours one pixel, and erases any letter there. `y` counts pixels, so two to a line. */
  plot(x: number, y: number, colour: Colour): void {
    const character = this.#rows[Math.floor(y / 2)]?.[x];
    if (!character) return;
    character[y % 2 === 0 ? 'upper' : 'lower'] = colour;
    character.letter = undefined;
  }

  /** Writes text in the colour `ink`. With no `paper` (background), spaces are transparent. */
  write(x: number, line: number, text: string, ink: Colour, paper?: Colour): void {
    for (const [offset, letter] of Array.from(text).entries()) {
      const character = this.#rows[line]?.[x + offset];
      if (!character || (letter === ' ' && !paper)) continue;
      character.upper = character.lower = paper ?? character.upper;
      character.letter = letter;
      character.ink = ink;
    }
  }

  /** A colour code is written only where the colour changes, which keeps a frame small. */
  lines(theme: Theme): string[] {
    return this.#rows.map((row) => {
      let line = '';
      let lastInk: Colour | undefined;
      let lastPaper: Colour | undefined;
      for (const { upper, lower, letter, ink } of row) {
        const glyph = letter ?? (upper === lower ? ' ' : '▄');
        const wanted = letter ? ink : lower;
        const newInk = glyph === ' ' || wanted === lastInk ? undefined : wanted;
        line += theme.switchTo(newInk, upper === lastPaper ? undefined : upper) + glyph;
        lastInk = newInk ?? lastInk;
        lastPaper = upper;
      }
      return line + theme.resetColours;
    });
  }
}
