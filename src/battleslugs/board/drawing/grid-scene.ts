import { Grid } from '../../../core/grid.js';
import type { Point } from '../../../core/point.js';
import { Canvas } from '../../../terminal/canvas.js';
import type { Size } from '../../../terminal/layout.js';
import type { Colour, Theme } from '../../../terminal/theme.js';
import {
  FAINT,
  GOLD,
  GROUND,
  HEAT,
  HEAT_GLYPHS,
  heatStep,
  slugColours,
  WHITE,
  WOUND,
} from './palette.js';
import { PixelPainter } from './pixel-painter.js';
import {
  FRAMES,
  MARKS,
  SETTLING_MARKS,
  type Figure,
  type Frame,
  type Lettering,
  type Mark,
} from './symbols.js';
import { TextPainter } from './text-painter.js';

const LIT_TINT = { colour: GROUND.lit, pattern: '~', border: GROUND.litLines };
const HINT_TINT = { colour: GROUND.hinted, pattern: '^', border: GOLD };

/** The uppermost figure on a square, and the place in it of the segment that lies there. */
type Cover = { readonly figure: Figure; readonly place: number };

/** Everything that is on one square. */
interface Contents {
  readonly at: Point;
  /** The pattern stands in for the colour on a terminal with too few colours. */
  tint?: { colour: Colour; pattern: string; border?: Colour };
  mark?: Mark;
  isSettled?: boolean;
  frame?: Frame;
  label?: string;
  cover?: Cover;
}

/** A patch of lawn and what is on it, in squares. It can be drawn at any size, in any theme. */
export class GridScene {
  readonly #squares: Grid<Contents>;
  readonly #figures: Figure[] = [];

  constructor({ width, height }: Size) {
    this.#squares = new Grid<Contents>(width, height, (at) => ({ at }));
  }

  /** No mark replaces one that says what the square holds, and a spark replaces no mark at all. */
  mark(at: Point, mark: Mark): this {
    const { isSettled, mark: earlier } = this.#squares.get(at);
    if (isSettled || (mark === 'spark' && earlier)) return this;
    return this.#set(at, { mark, isSettled: mark in SETTLING_MARKS });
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

  label(at: Point, label: string): this {
    return this.#set(at, { label });
  }

  /** The aim hides any other frame, so a hint also tints its square. */
  frame(at: Point, frame: Frame): this {
    if (frame === 'hint') this.#set(at, { tint: HINT_TINT });
    return this.#squares.get(at).frame === 'aim' ? this : this.#set(at, { frame });
  }

  /** Each figure lies over those that were added before it. */
  figure(figure: Figure): this {
    this.#figures.push(figure);
    for (const [place, at] of figure.squares.entries()) this.#set(at, { cover: { figure, place } });
    return this;
  }

  paint(theme: Theme, cell: Size): Canvas {
    const { width, height, rows } = this.#squares;
    const size = { width: width * cell.width, height: height * cell.height };
    const canvas = new Canvas(size, GROUND.lines);
    const isPlain = theme.colourLevel === 0 || theme.asciiOnly;
    const Painter = isPlain || cell.height === 1 ? TextPainter : PixelPainter;
    const painter = new Painter(canvas, cell, isPlain);
    const squares = rows.flat();
    for (const square of squares) paintGround(painter, square, theme.colourLevel);
    for (const figure of this.#figures) paintLinks(painter, figure);
    for (const square of squares) paintContents(painter, square);
    return canvas;
  }

  #set(at: Point, changes: Partial<Contents>): this {
    Object.assign(this.#squares.get(at), changes);
    return this;
  }
}

function paintGround(painter: TextPainter, square: Contents, colourLevel: number): void {
  const { at, tint, mark, isSettled, frame, cover } = square;
  const isDark = (at.x + at.y) % 2 === 0;
  const isHeld = cover?.figure.kind === 'held';
  // The steps of heat need 256 colours to be told apart, and the other tints need only 16.
  const isPatterned = colourLevel < (tint?.border ? 1 : 2);
  if (tint) painter.fill(at, tint.colour, isPatterned ? tint.pattern : undefined);
  else if (isHeld) painter.fill(at, GROUND.halo);
  else if (frame === 'aim') painter.fill(at, GROUND.aimed);
  else if (isSettled || mark === 'shaded')
    painter.fill(at, isDark ? GROUND.bare : GROUND.lightBare);
  else painter.fill(at, isDark ? GROUND.darkLawn : GROUND.lightLawn);
  const border = isHeld ? GROUND.halo : tint?.border;
  if (border) painter.outline?.(at, border);
  if (colourLevel < 2 && !tint && !mark) painter.write(at, { text: '·', ink: FAINT });
}

function paintLinks(painter: TextPainter, { squares, states, index }: Figure): void {
  const { shade } = states[0] === 'dead' ? slugColours(index).dead : slugColours(index);
  for (const [before, at] of squares.slice(1).entries()) painter.link(squares[before]!, at, shade);
}

function paintContents(painter: TextPainter, square: Contents): void {
  const { at, mark, frame, label, cover } = square;
  // Where there are lines between the squares, the aim is a ring on them. It then has brackets only
  // on an empty square, where they hide nothing.
  const hasRing = frame === 'aim' && painter.outline !== undefined;
  const brackets = frame && !(hasRing && (mark ?? cover)) ? FRAMES[frame] : undefined;
  if (cover) paintSegment(painter, cover.figure, cover.place);
  else if (mark) painter.mark(at, mark);
  const middle = cover && middleOver(cover, square, brackets !== undefined);
  if (middle) painter.write(at, middle);
  if (brackets) painter.surround(at, brackets);
  if (hasRing) painter.outline!(at, GROUND.aimRing);
  if (label) painter.write(at, { text: label, ink: WHITE });
}

function paintSegment(painter: TextPainter, figure: Figure, place: number): void {
  const { kind, index, squares, states } = figure;
  const colours = slugColours(index);
  const skins = { alive: colours, dead: colours.dead, salted: WOUND, clashing: WOUND };
  if (kind === 'pinned' && states[place] === 'alive') {
    painter.solid(squares[place]!, colours.ink);
    painter.write(squares[place]!, { text: `{${index + 1}}`, ink: colours.body });
  } else painter.segment(figure, place, skins[states[place]!]);
}

/**
 * The character, if any, that replaces the middle of a segment. Usually it is the middle of a mark
 * beneath. Brackets hide a segment's sides, so the middle must then show a clash or a wound.
 */
function middleOver(
  { figure, place }: Cover,
  { mark, isSettled }: Contents,
  hasBrackets: boolean,
): Lettering | undefined {
  const state = figure.states[place];
  if (state === 'clashing' && hasBrackets) return { text: '!', ink: WOUND.ink };
  if (state === 'dead' && mark === 'kill') return { text: '★', ink: [GOLD[0], GOLD[1], 0] };
  const showsThrough = isSettled && (figure.kind !== 'real' || hasBrackets);
  if (!mark || !(showsThrough || mark === 'best')) return undefined;
  const { text, ink, paper = GROUND.bare } = MARKS[mark];
  return { text: text.charAt(1), ink, paper };
}
