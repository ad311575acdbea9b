import type { ShotResult } from '../../../core/battleslugs/shots.js';
import { Point } from '../../../core/point.js';
import type { Canvas } from '../../../terminal/canvas.js';
import type { Size } from '../../../terminal/layout.js';
import type { Colour } from '../../../terminal/theme.js';
import { WOUND, type Livery, type Skin } from './palette.js';

/** What can lie alone on a square. `spent` is a hit that is known to be part of a dead slug. */
export type Mark =
  | ShotResult
  | 'spent'
  | 'pencil'
  | 'best'
  | 'spark'
  | 'slug'
  | 'empty'
  | 'givenSlug'
  | 'givenEmpty'
  | 'shaded';

/** What can surround a square. */
export type Frame = 'aim' | 'latest' | 'ghost' | 'hint';

export interface Segment {
  readonly at: Point;
  /** `clashing` is a segment of the slug being placed that lies on another slug. */
  readonly state: 'alive' | 'salted' | 'dead' | 'clashing';
}

export interface Creature {
  /** Head first. */
  readonly segments: readonly Segment[];
  readonly skin: Livery;
}

/** By the step from a segment to the one before it, row by row. */
const ARROWS = ['↖↑↗', '← →', '↙↓↘'];

export function arrowAlong({ x, y }: Point): string {
  return ARROWS[y + 1]!.charAt(x + 1);
}

export function skinOf({ state }: Segment, living: Livery): Skin {
  return { alive: living, salted: WOUND, clashing: WOUND, dead: living.dead }[state];
}

/** One way to draw the things on a board. Positions are in squares. */
export abstract class Brush {
  protected readonly canvas: Canvas;
  protected readonly cell: Size;

  constructor(canvas: Canvas, cell: Size) {
    this.canvas = canvas;
    this.cell = cell;
  }

  abstract mark(at: Point, mark: Mark): void;

  abstract creatures(creatures: readonly Creature[]): void;

  /** `isWound` says that the square holds a segment that has been hit. */
  abstract frame(at: Point, frame: Frame, isWound: boolean): void;

  /** Fills a square with a glyph, where there are too few colours to tint it. */
  shade(at: Point, glyph: string, ink: Colour): void {
    const { width, height } = this.cell;
    this.write(at, Array<string>(height).fill(glyph.repeat(width)), ink);
  }

  /** Some lines in the middle of a square, or just above and left of it. */
  write(at: Point, lines: readonly string[], ink: Colour, paper?: Colour): void {
    const { width, height } = this.cell;
    const top = Math.floor((height - lines.length) / 2);
    for (const [y, line] of lines.entries()) {
      const inset = new Point(Math.floor((width - line.length) / 2), top + y);
      this.canvas.write(this.cornerOf(at).plus(inset), line, ink, paper);
    }
  }

  protected cornerOf({ x, y }: Point): Point {
    return new Point(x * this.cell.width, y * this.cell.height);
  }
}
