// What one square of a scene holds, and the order in which a painter is told to draw it.
import type { Point } from '../../../core/point.js';
import type { Colour } from '../../../terminal/theme.js';
import { BLACK, DEAD, FAINT, GROUND, slugColours, WOUND } from './palette.js';
import { PixelPainter } from './pixel-painter.js';
import {
  FRAMES,
  MARKS,
  type Frame,
  type Lettering,
  type Mark,
  type Segment,
  type Sign,
} from './symbols.js';
import type { TextPainter } from './text-painter.js';

/** Everything that is on one square. */
export interface Contents {
  readonly at: Point;
  /** The pattern stands in for the colour on a terminal with too few colours. */
  tint?: { colour: Colour; pattern: string; border?: Colour };
  mark?: Mark;
  isSettled?: boolean;
  frame?: Frame;
  /** The part of the uppermost figure that lies here. */
  segment?: Segment;
}

const PINCH_OF_SALT = '⣴';

/** A pinned shape shows its number on the segment behind its head. */
function isNumbered({ kind, state, place }: Segment): boolean {
  return kind === 'pinned' && state === 'alive' && place === 1;
}

/** How a legend would name what a square shows, if it names it. */
export function signOf({ mark, segment }: Contents): Sign | undefined {
  if (!segment) return mark;
  const { kind, state } = segment;
  if (isNumbered(segment) && !mark) return 'pin';
  if (kind !== 'real') return undefined;
  if (state === 'dead') return mark === 'kill' ? mark : 'deadSlug';
  return state === 'alive' ? 'livingSlug' : 'hit';
}

export function paintGround(painter: TextPainter, square: Contents, colourLevel: number): void {
  const { at, tint, mark, isSettled, frame, segment } = square;
  const isDark = (at.x + at.y) % 2 === 0;
  const isHeld = segment?.kind === 'held';
  // The steps of heat need 256 colours to be told apart, and the other tints need only 16.
  const isPatterned = colourLevel < (tint?.border ? 1 : 2);
  if (tint) painter.fill(at, tint.colour, isPatterned ? tint.pattern : undefined);
  else if (isHeld) painter.fill(at, GROUND.halo);
  else if (frame === 'aim') painter.fill(at, GROUND.aimed);
  else if (isSettled || mark === 'shaded')
    painter.fill(at, isDark ? GROUND.bare : GROUND.lightBare);
  else painter.fill(at, isDark ? GROUND.darkLawn : GROUND.lightLawn);
  const border = isHeld ? GROUND.halo : tint?.border;
  if (border) painter.outline(at, border);
  if (colourLevel < 2 && !tint && !mark && !segment) painter.write(at, { text: '·', ink: FAINT });
}

export function paintContents(painter: TextPainter, square: Contents, isPlain: boolean): void {
  const { at, mark, segment } = square;
  if (!segment) {
    if (mark) painter.mark(at, mark);
    return;
  }
  const colours = slugColours(segment.index);
  const skins = { alive: colours, dead: colours.dead, salted: WOUND, clashing: WOUND };
  painter.segment(at, segment, skins[segment.state]);
  const middle = middleOver(segment, square, isPlain);
  if (middle) painter.write(at, middle);
}

/** On large squares the cursor is a ring. It adds brackets only where they would hide no mark or slug. */
export function paintFrame(painter: TextPainter, { at, frame, mark, segment }: Contents): void {
  const hasRing = frame === 'aim' && painter instanceof PixelPainter;
  if (frame && !(hasRing && (mark ?? segment))) painter.surround(at, FRAMES[frame]);
  if (hasRing) painter.outline(at, GROUND.aimRing);
}

/**
 * The character, if any, that replaces the middle of a segment. Usually it is the middle of a mark
 * beneath. In letters, brackets hide a segment's sides, so the middle must then show a clash or a wound.
 */
function middleOver(
  segment: Segment,
  { mark, isSettled, frame }: Contents,
  isPlain: boolean,
): Lettering | undefined {
  const { kind, index, state } = segment;
  const areSidesHidden = isPlain && frame !== undefined;
  if (state === 'clashing' && areSidesHidden) return { text: '!', ink: WOUND.ink };
  if (state === 'dead' && mark === 'kill') return { text: '★', ink: DEAD.ink };
  if (mark === 'best' || (mark && isSettled && (kind !== 'real' || areSidesHidden))) {
    const { text, ink, paper = GROUND.bare } = MARKS[mark];
    const isSalt = !isPlain && text === MARKS.miss.text;
    return { text: isSalt ? PINCH_OF_SALT : text.charAt(1), ink, paper };
  }
  return isNumbered(segment) ? { text: String(index! + 1), ink: BLACK } : undefined;
}
