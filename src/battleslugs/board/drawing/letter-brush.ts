import { Point } from '../../../core/point.js';
import type { Colour } from '../../../terminal/theme.js';
import {
  arrowAlong,
  Brush,
  skinOf,
  type Creature,
  type Frame,
  type Mark,
  type Segment,
} from './brush.js';
import { BLACK, DEAD, GOLD, PENCIL, SALT, WHITE, WOUND } from './palette.js';

export const MARKS: Readonly<Record<Mark, readonly [text: string, ink: Colour, paper?: Colour]>> = {
  miss: ['.:.', SALT],
  hit: ['#X#', WOUND.ink, WOUND.body],
  kill: [' ★ ', GOLD, DEAD.waist],
  spent: [' x ', DEAD.ink, DEAD.waist],
  pencil: [' ? ', PENCIL.ink, PENCIL.body],
  best: [' ◆ ', GOLD, BLACK],
  spark: [' ✦ ', GOLD],
  slug: ['(O)', BLACK, GOLD],
  empty: [' x ', SALT],
  givenSlug: ['#O#', BLACK, WHITE],
  givenEmpty: ['=x=', SALT],
  shaded: [' - ', SALT],
};
const FRAMES: Readonly<Record<Frame, string>> = {
  aim: '[ ]',
  latest: '( )',
  ghost: '[ ]',
  hint: '> <',
};
const FACES: Readonly<Record<Segment['state'], string>> = {
  alive: 'o.o',
  salted: '>.<',
  dead: 'x.x',
  clashing: '!!!',
};
/** By the step along it, row by row. */
const LINKS = ['╲│╱', '═ ═', '╱│╲'];

/** Draws in letters, which need neither colour nor block characters. */
export class LetterBrush extends Brush {
  mark(at: Point, mark: Mark): void {
    const [text, ink, paper] = MARKS[mark];
    this.write(at, [text], ink, paper);
  }

  creatures(creatures: readonly Creature[]): void {
    if (this.#hasLinks) this.#links(creatures);
    for (const { segments, skin } of creatures) {
      for (const [index, segment] of segments.entries()) {
        const { ink, body } = skinOf(segment, skin);
        const text = this.#textOf(segments, index);
        const narrowed = this.cell.width > 2 ? text : text.charAt(0) + text.charAt(2);
        this.write(segment.at, [narrowed], ink, body);
      }
    }
  }

  /** Brackets leave only the middle of a face, which by itself would pass for salt. */
  frame(at: Point, frame: Frame, isWound: boolean): void {
    const text = isWound ? FRAMES[frame].replace(' ', 'X') : FRAMES[frame];
    this.write(at, [text], frame === 'latest' ? GOLD : WHITE);
  }

  get #hasLinks(): boolean {
    return this.cell.height > 1;
  }

  /** With no room for links, a segment points to the one before it. */
  #textOf(segments: readonly Segment[], index: number): string {
    const { at, state } = segments[index]!;
    if (index === 0 || state === 'clashing') return FACES[state];
    if (state === 'salted') return MARKS.hit[0];
    if (state === 'dead') return '-x-';
    if (!this.#hasLinks) return `(${arrowAlong(segments[index - 1]!.at.minus(at))})`;
    return index === segments.length - 1 ? '<_>' : '(_)';
  }

  #links(creatures: readonly Creature[]): void {
    const taken = new Set<string>();
    for (const { segments, skin } of creatures) {
      for (const [before, { at, state }] of segments.slice(1).entries()) {
        const step = segments[before]!.at.minus(at);
        for (const place of this.#between(at, step)) {
          const glyph = taken.has(String(place)) ? '╳' : LINKS[step.y + 1]!.charAt(step.x + 1);
          this.canvas.write(place, glyph, (state === 'dead' ? skin.dead : skin).body);
          taken.add(String(place));
        }
      }
    }
  }

  /** The characters on the way from the middle of one square to the middle of the next. */
  #between(at: Point, { x, y }: Point): Point[] {
    const { width, height } = this.cell;
    const middle = new Point(Math.floor((width - 1) / 2), Math.floor((height - 1) / 2));
    const start = this.cornerOf(at).plus(middle);
    const count = y === 0 ? width : height;
    return Array.from({ length: count - 1 }, (_place, passed) =>
      start.plus(new Point((x * width * (passed + 1)) / count, y * (passed + 1))),
    );
  }
}
