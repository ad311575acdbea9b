import { Point } from '../../../core/point.js';

// On squares one line high, a link between two tiles is drawn in the one character between them.

/** A bit for each quarter of a character, and one for a bar across its middle. */
const [UPPER_LEFT, UPPER_RIGHT, LOWER_LEFT, LOWER_RIGHT, BAR] = [1, 2, 4, 8, 16];
const [UPPER, LOWER] = [UPPER_LEFT | UPPER_RIGHT, LOWER_LEFT | LOWER_RIGHT];
/** The block character for each set of quarters. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** A character to write in the gap on the left of a square. */
export interface GapGlyph {
  readonly square: Point;
  readonly glyph: string;
}

/** No character has both a bar and a quarter, so the bar moves to the half that is free. */
function glyphOf(parts: number): string {
  if (parts === BAR) return '■';
  const bar = parts & BAR ? (parts & LOWER ? UPPER : LOWER) : 0;
  const isCrowded = parts & BAR && parts & UPPER && parts & LOWER;
  return QUADRANTS.charAt(isCrowded ? UPPER | LOWER : (parts & ~BAR) | bar);
}

/** Remembers what is in each gap, so that two links that want the same gap can share it. */
export class GapLinks {
  readonly #parts = new Map<string, number>();

  /** Joins two squares in neighbouring columns, and returns the characters that change. */
  add(from: Point, to: Point): GapGlyph[] {
    const [left, right] = from.x < to.x ? [from, to] : [to, from];
    if (left.y === right.y) return [this.#put(right, BAR)];
    const isDownward = left.y < right.y;
    return [
      this.#put(new Point(right.x, left.y), isDownward ? LOWER_LEFT : UPPER_LEFT),
      this.#put(right, isDownward ? UPPER_RIGHT : LOWER_RIGHT),
    ];
  }

  #put(square: Point, part: number): GapGlyph {
    const key = `${square.x} ${square.y}`;
    const parts = (this.#parts.get(key) ?? 0) | part;
    this.#parts.set(key, parts);
    return { square, glyph: glyphOf(parts) };
  }
}
