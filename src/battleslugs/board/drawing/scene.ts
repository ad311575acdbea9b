import { Grid } from '../../../core/grid.js';
import type { Point } from '../../../core/point.js';
import { Canvas } from '../../../terminal/canvas.js';
import type { Size } from '../../../terminal/layout.js';
import type { Colour, Theme } from '../../../terminal/theme.js';
import { BeadBrush } from './bead-brush.js';
import type { Brush, Creature, Frame, Mark } from './brush.js';
import { LetterBrush } from './letter-brush.js';
import { PaintBrush } from './paint-brush.js';
import { AIMED, BARE, FAINT, HEAT, HEAT_GLYPHS, heatStep, LAWN, WHITE } from './palette.js';

/** What is on one square. */
interface Plot {
  readonly at: Point;
  isBare?: boolean;
  isLit?: boolean;
  isCovered?: boolean;
  /** An index into `HEAT`. */
  heat?: number;
  mark?: Mark;
  frame?: Frame;
  label?: string;
}

/** A patch of lawn and what is on it, in squares. It can be drawn at any size, in any theme. */
export class Scene {
  readonly #plots: Grid<Plot>;
  readonly #creatures: Creature[] = [];

  constructor({ width, height }: Size) {
    this.#plots = new Grid<Plot>(width, height, (at) => ({ at }));
  }

  /** A spark or a pencil mark never hides a shot. */
  mark(at: Point, mark: Mark): this {
    const plot = this.#plots.get(at);
    if (plot.isBare || (mark === 'spark' && plot.mark)) return this;
    plot.mark = mark;
    plot.isBare = ['miss', 'hit', 'kill', 'spent'].includes(mark);
    return this;
  }

  heat(at: Point, share: number): this {
    this.#plots.get(at).heat = heatStep(share);
    return this;
  }

  label(at: Point, text: string): this {
    this.#plots.get(at).label = text;
    return this;
  }

  light(at: Point): this {
    this.#plots.get(at).isLit = true;
    return this;
  }

  frame(at: Point, frame: Frame): this {
    this.#plots.get(at).frame = frame;
    return this;
  }

  /** It hides the marks on its squares, but for the best square's. */
  creature(creature: Creature): this {
    this.#creatures.push(creature);
    for (const { at } of creature.segments) this.#plots.get(at).isCovered = true;
    return this;
  }

  paint(theme: Theme, cell: Size): Canvas {
    const { width, height } = this.#plots;
    const tintsHeat = theme.colourLevel > 1;
    const grounds = this.#plots.rows.map((row) => row.map((plot) => groundOf(plot, tintsHeat)));
    const canvas = new Canvas(
      { width: width * cell.width, height: height * cell.height },
      ({ x, y }) => grounds[Math.floor(y / cell.height)]![Math.floor(x / cell.width)]!,
    );
    const brush = brushFor(theme, canvas, cell);
    const plots = this.#plots.rows.flat();
    for (const { at, heat, mark, isCovered } of plots) {
      if (isCovered || mark === 'best') continue;
      if (mark) brush.mark(at, mark);
      else if (tintsHeat) continue;
      else if (heat === undefined) brush.write(at, ['·'], FAINT);
      else brush.shade(at, HEAT_GLYPHS.charAt(heat), HEAT[heat]!);
    }
    brush.creatures(this.#creatures);
    for (const { at, mark, frame, label, isBare, isCovered } of plots) {
      if (mark === 'best') brush.mark(at, mark);
      if (frame) brush.frame(at, frame, Boolean(isBare && isCovered));
      if (label) brush.write(at, [label], WHITE);
    }
    return canvas;
  }
}

function groundOf({ at, isBare, isLit, heat }: Plot, tintsHeat: boolean): Colour {
  if (isLit) return AIMED;
  if (isBare) return BARE;
  return heat !== undefined && tintsHeat ? HEAT[heat]! : LAWN[(at.x + at.y) % LAWN.length]!;
}

function brushFor(theme: Theme, canvas: Canvas, cell: Size): Brush {
  if (theme.colourLevel === 0 || theme.asciiOnly) return new LetterBrush(canvas, cell);
  return cell.height === 1 ? new BeadBrush(canvas, cell) : new PaintBrush(canvas, cell);
}
