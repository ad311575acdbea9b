import { Grid } from '../../../core/grid.js';
import { Point } from '../../../core/point.js';
import { Canvas } from '../../../terminal/canvas.js';
import type { Size } from '../../../terminal/layout.js';
import type { Colour, Theme } from '../../../terminal/theme.js';
import { GOLD, GROUND, HEAT, HEAT_GLYPHS, heatStep, slugColours } from './palette.js';
import { PixelPainter } from './pixel-painter.js';
import {
  paintContents,
  paintFrame,
  paintGround,
  signOf,
  type Contents,
} from './square-contents.js';
import {
  SETTLING_MARKS,
  type Figure,
  type Frame,
  type Mark,
  type Segment,
  type Sign,
} from './symbols.js';
import { TextPainter } from './text-painter.js';

const LIT_TINT = { colour: GROUND.lit, pattern: '~', border: GROUND.litLines };
const HINT_TINT = { colour: GROUND.hinted, pattern: '^', border: GOLD };
const NO_CHANCE_TINT = { colour: GROUND.bare, pattern: ' ' };

/** A patch of lawn and what is on it, in squares. It can be drawn at any size, in any theme. */
export class GridScene {
  /** A board of one-line squares has one more gap at its right, for the last column's brackets. */
  protected readonly hasRightEdge: boolean = false;
  readonly #squares: Grid<Contents>;
  readonly #links: { from: Point; to: Point; colour: Colour }[] = [];

  constructor({ width, height }: Size) {
    this.#squares = new Grid<Contents>(width, height, (at) => ({ at }));
  }

  /** No mark replaces one that says what the square holds, and a spark replaces no mark at all. */
  mark(at: Point, mark: Mark): this {
    const { isSettled, mark: earlier } = this.#squares.get(at);
    if (isSettled || (mark === 'spark' && earlier)) return this;
    return this.#set(at, { mark, isSettled: mark in SETTLING_MARKS });
  }

  /** Darkens a square that has no chance, so that it is colder than any heat. */
  chill(at: Point): this {
    return this.#set(at, { tint: NO_CHANCE_TINT });
  }

  heat(at: Point, share: number): this {
    const step = heatStep(share);
    return this.#set(at, { tint: { colour: HEAT[step]!, pattern: HEAT_GLYPHS.charAt(step) } });
  }

  /** A square that is lit and framed as a hint shows as a hint. */
  light(at: Point): this {
    this.#squares.get(at).tint ??= LIT_TINT;
    return this;
  }

  /** The aim hides any other frame, so a hint also tints its square. */
  frame(at: Point, frame: Frame): this {
    if (frame === 'hint') this.#set(at, { tint: HINT_TINT });
    return this.#squares.get(at).frame === 'aim' ? this : this.#set(at, { frame });
  }

  /** Each figure lies over those that were added before it. */
  figure({ kind, index, squares, states }: Figure): this {
    for (const [place, at] of squares.entries()) {
      const segment = { kind, index, place, state: states[place]! };
      this.segment(at, segment);
      if (place > 0) this.link(squares[place - 1]!, at, segment);
    }
    return this;
  }

  /** Joins two neighbouring segments of one slug. */
  link(from: Point, to: Point, { index, state }: Pick<Segment, 'index' | 'state'>): this {
    const colours = slugColours(index);
    this.#links.push({ from, to, colour: (state === 'dead' ? colours.dead : colours).shade });
    return this;
  }

  /** One segment, with no links. */
  segment(at: Point, segment: Segment): this {
    return this.#set(at, { segment });
  }

  /** A scene of one square that shows a sign just as this scene does, if it shows it at all. */
  sampleOf(sign: Sign): GridScene | undefined {
    const found = this.#squares.rows.flatMap((row) =>
      row.filter((square) => signOf(square) === sign),
    );
    const { mark, isSettled, segment } =
      found.find((square) => square.segment?.place !== 0) ?? found[0] ?? {};
    if (!mark && !segment) return undefined;
    return new GridScene({ width: 1, height: 1 }).#set(new Point(0, 0), {
      mark,
      isSettled,
      segment,
    });
  }

  paint(theme: Theme, cell: Size): Canvas {
    const { width, height, rows } = this.#squares;
    const edge = Number(this.hasRightEdge && cell.height === 1);
    const size = { width: width * cell.width + edge, height: height * cell.height };
    const canvas = new Canvas(size, GROUND.lines);
    const isPlain = theme.colourLevel === 0 || theme.asciiOnly;
    const Painter = isPlain || cell.height === 1 ? TextPainter : PixelPainter;
    const painter = new Painter(canvas, cell, isPlain);
    const squares = rows.flat();
    for (const square of squares) paintGround(painter, square, theme.colourLevel);
    for (const { from, to, colour } of this.#links) painter.link(from, to, colour);
    for (const square of squares) paintContents(painter, square, isPlain);
    // Neighbours share the gap that holds their brackets, and the aim's must be the ones that show.
    for (const square of squares) if (square.frame !== 'aim') paintFrame(painter, square);
    for (const square of squares) if (square.frame === 'aim') paintFrame(painter, square);
    return canvas;
  }

  #set(at: Point, changes: Partial<Contents>): this {
    Object.assign(this.#squares.get(at), changes);
    return this;
  }
}
