import { Point } from '../../../core/point.js';
import type { Colour } from '../../../terminal/theme.js';
import { Brush, skinOf, type Creature, type Frame, type Mark, type Segment } from './brush.js';
import {
  BLACK,
  DEAD,
  GOLD,
  PENCIL,
  SALT,
  WHITE,
  WOUND,
  WOUND_GLOSS,
  type Livery,
  type Skin,
} from './palette.js';
import { MARKS } from './letter-brush.js';
import { pinchOfSalt, stroke, type Stroke } from './strokes.js';

// Lengths are in squares, and lists run from the head to the tail.
const SEGMENTS = [0.5, 0.44, 0.44, 0.38, 0.28];
const WAISTS = [0.29, 0.31, 0.29, 0.23];
const SHRIVELLED = 0.27;
const THREAD = 0.14;
const TAIL_TIP = { radius: 0.14, length: 0.34 };
const LUMP = { coarse: 0.46, fine: 0.44 };
/** Where there is room, the head lies low in its square, under eyes on stalks. */
const CHIN = 0.16;
const LOW_HEAD: Stroke = { radius: 0.33, from: new Point(-0.15, CHIN), step: new Point(0.3, 0) };

const CORNERS: Readonly<Record<Frame, string>> = {
  aim: '┏┓┗┛',
  latest: '╭╮╰╯',
  ghost: '    ',
  hint: '????',
};
const EYES: Readonly<Record<Segment['state'], string>> = {
  alive: '••',
  salted: '><',
  dead: '××',
  clashing: '!!',
};

function isShrivelled({ state }: Segment): boolean {
  return state === 'salted' || state === 'dead';
}

/** Draws round, solid figures in block characters. It needs colour, and two lines to a square. */
export class PaintBrush extends Brush {
  mark(at: Point, mark: Mark): void {
    if (mark === 'miss') this.write(at, pinchOfSalt(this.cell), SALT);
    else if (mark === 'hit') this.#hit(at);
    else if (mark === 'kill') this.#lump(at, { ...DEAD, ink: GOLD }, ['★★']);
    else if (mark === 'spent') this.#stroke(at, DEAD.body, { radius: SHRIVELLED });
    else if (mark === 'pencil') this.#lump(at, PENCIL, ['??']);
    else if (mark === 'best') this.write(at, ['◆◆'], GOLD, BLACK);
    else this.write(at, [MARKS[mark][0]], MARKS[mark][1], MARKS[mark][2]);
  }

  /** In passes, so that no slug's waist cuts across another's segment. */
  creatures(creatures: readonly Creature[]): void {
    for (const { at, state } of creatures.flatMap(({ segments }) => segments)) {
      if (state === 'salted') this.#corners(at, '⠢⠐⠂⠔', SALT);
    }
    for (const creature of creatures) this.#waists(creature);
    for (const creature of creatures) {
      this.#body(creature);
      this.#head(creature.segments[0]!, creature.skin);
    }
  }

  frame(at: Point, frame: Frame): void {
    this.#corners(at, CORNERS[frame], frame === 'aim' ? WHITE : GOLD);
  }

  get #isFine(): boolean {
    return this.cell.height > 2;
  }

  get #cross(): string[] {
    return this.#isFine && this.cell.height % 2 === 0 ? ['╲╱', '╱╲'] : ['><'];
  }

  #corners(at: Point, glyphs: string, ink: Colour): void {
    const { width, height } = this.cell;
    const edge = (pair: string): string => Array.from(pair).join(' '.repeat(width - 2));
    const between = Array<string>(height - 2).fill('');
    this.write(at, [edge(glyphs.slice(0, 2)), ...between, edge(glyphs.slice(2))], ink);
  }

  #hit(at: Point): void {
    this.#lump(at, WOUND, []);
    if (this.#isFine) this.#gloss(at, WOUND_GLOSS, LUMP.fine);
    this.write(at, this.#cross, WOUND.ink);
  }

  #lump(at: Point, { body, ink }: Skin, text: readonly string[]): void {
    this.#stroke(at, body, { radius: this.#isFine ? LUMP.fine : LUMP.coarse });
    this.write(at, text, ink);
  }

  #stroke(at: Point, colour: Colour, line: Stroke): void {
    this.canvas.stamp(this.cornerOf(at), stroke(this.cell, line), colour);
  }

  #waists({ segments, skin }: Creature): void {
    for (const [index, waist] of WAISTS.entries()) {
      const [front, back] = [segments[index]!, segments[index + 1]!];
      const from = new Point(0, index === 0 && this.#isFine ? CHIN : 0);
      this.#stroke(front.at, (front.state === 'dead' ? skin.dead : skin).waist, {
        radius: isShrivelled(front) || isShrivelled(back) ? THREAD : waist,
        from,
        step: back.at.minus(front.at).minus(from),
      });
    }
  }

  #body({ segments, skin }: Creature): void {
    for (const [before, segment] of segments.slice(1).entries()) {
      const { at, state } = segment;
      const { body, ink } = skinOf(segment, skin);
      const radius = isShrivelled(segment) ? SHRIVELLED : SEGMENTS[before + 1]!;
      if (state === 'clashing') this.#lump(at, WOUND, [EYES.clashing]);
      else this.#stroke(at, body, { radius });
      if (!this.#isFine) continue;
      if (state === 'alive') this.#gloss(at, skin.gloss, radius);
      if (state === 'salted') this.write(at, this.#cross, ink);
      else if (segment === segments.at(-1)) this.#tailTip(at, at.minus(segments[before]!.at), body);
    }
  }

  #gloss(at: Point, colour: Colour, radius: number): void {
    const from = new Point(-0.5 * radius, -0.3 * radius);
    this.#stroke(at, colour, {
      radius: radius / 5,
      from,
      step: new Point(radius / 4, -radius / 4),
    });
  }

  #tailTip(at: Point, { x, y }: Point, colour: Colour): void {
    const { radius, length } = TAIL_TIP;
    this.#stroke(at, colour, { radius, step: new Point(x * length, y * length) });
  }

  #head(head: Segment, living: Livery): void {
    const { at, state } = head;
    const skin = skinOf(head, living);
    if (!this.#isFine) {
      this.#lump(at, skin, [EYES[state]]);
      return;
    }
    const { width, height } = this.cell;
    const put = (x: number, y: number, text: string, ink: Colour, paper?: Colour): void =>
      this.canvas.write(this.cornerOf(at).plus(new Point(x, y)), text, ink, paper);
    const inset = Math.floor(width / 4);
    this.#stroke(at, skin.body, LOW_HEAD);
    for (const [side, x] of [inset, width - 1 - inset].entries()) {
      const from = new Point((x + 1 / 2) / width - 1 / 2, 1 / 2 / height - 1 / 2);
      if (height > 3)
        this.#stroke(at, state === 'alive' ? WHITE : skin.body, { radius: 1 / width, from });
      put(x, 1, ' ', skin.ink, skin.body);
      if (state === 'alive') put(x, 0, '●', BLACK, WHITE);
      else put(x, 0, EYES[state].charAt(side), skin.ink, skin.body);
    }
    put(width / 2 - 1, Math.floor(height / 2), state === 'alive' ? '╰╯' : '╭╮', skin.ink);
  }
}
