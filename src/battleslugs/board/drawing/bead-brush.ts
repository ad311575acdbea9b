import { Point } from '../../../core/point.js';
import { ALL_DOTS, dotsWhere } from '../../../terminal/blocks.js';
import type { Stamp } from '../../../terminal/canvas.js';
import { arrowAlong, skinOf, type Creature, type Frame, type Mark, type Segment } from './brush.js';
import { LetterBrush, MARKS } from './letter-brush.js';
import type { Skin } from './palette.js';

const BEAD: Stamp = [
  { offset: new Point(0, 0), dots: dotsWhere((x) => x > 1 / 2) },
  { offset: new Point(1, 0), dots: ALL_DOTS },
  { offset: new Point(2, 0), dots: dotsWhere((x) => x < 1 / 2) },
];
const FACES: Readonly<Record<Segment['state'], string>> = {
  alive: '•.•',
  salted: '>.<',
  dead: '×.×',
  clashing: '!!!',
};

/** The side or the corner by which a bead reaches toward its neighbour. */
function joint(step: Point): Stamp {
  const dots = dotsWhere((_x, y) => (y - 1 / 2) * step.y >= 0);
  return step.x === 0 ? [] : [{ offset: new Point(1 + step.x, 0), dots }];
}

/** For squares one line high, where nothing round fits: a string of coloured beads. */
export class BeadBrush extends LetterBrush {
  override mark(at: Point, mark: Mark): void {
    const [text, ink, paper] = MARKS[mark];
    if (paper) this.canvas.stamp(this.cornerOf(at), BEAD, paper);
    this.write(at, [paper ? text.charAt(1) : text], ink);
  }

  /** Brackets would hide the ghost's shape, and its lit squares mark it well enough. */
  override frame(at: Point, frame: Frame, isWound: boolean): void {
    if (frame !== 'ghost') super.frame(at, frame, isWound);
  }

  override creatures(creatures: readonly Creature[]): void {
    for (const creature of creatures) {
      for (const [index, segment] of creature.segments.entries()) {
        const skin = skinOf(segment, creature.skin);
        if (index === 0) this.#head(segment, skin);
        else if (this.cell.width > 2) this.#bead(creature, index, skin);
        else this.write(segment.at, ['()'], skin.waist, skin.body);
      }
    }
  }

  #head({ at, state }: Segment, { ink, body }: Skin): void {
    const face = FACES[state];
    this.write(at, [this.cell.width > 2 ? face : face.replace('.', '')], ink, body);
  }

  #bead({ segments }: Creature, index: number, { ink, body }: Skin): void {
    const { at, state } = segments[index]!;
    const steps = segments.slice(index - 1, index + 2).map((segment) => segment.at.minus(at));
    this.canvas.stamp(this.cornerOf(at), [...BEAD, ...steps.flatMap(joint)], body);
    const arrow = arrowAlong(steps[0]!);
    this.write(at, [{ alive: arrow, dead: '×', salted: 'X', clashing: '!' }[state]], ink);
  }
}
