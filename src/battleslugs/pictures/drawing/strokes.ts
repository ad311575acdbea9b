import { Point } from '../../../core/point.js';
import { dotsWhere } from '../../../terminal/blocks.js';
import type { Stamp } from '../../../terminal/canvas.js';
import type { Size } from '../../../terminal/layout.js';

/** A line with round ends, or with no `step` a disc. Lengths are in squares. */
export interface Stroke {
  readonly radius: number;
  /** Counted from the middle of a square. */
  readonly from?: Point;
  /** It may reach the middle of a neighbouring square. */
  readonly step?: Point;
}

const STILL = new Point(0, 0);

/** There are only so many cell sizes and strokes, so this stays small. */
const traced = new Map<string, Stamp>();

/** The characters, along one axis, of a square and of the neighbour that a step leads to. */
function span(step: number, length: number): number[] {
  const first = step < 0 ? -length : 0;
  return Array.from({ length: step === 0 ? length : 2 * length }, (_place, at) => first + at);
}

function trace({ width, height }: Size, { radius, from, step }: Required<Stroke>): Stamp {
  const squaredLength = Math.max(step.squaredDistanceTo(STILL), Number.EPSILON);
  const covers = (across: number, down: number): boolean => {
    const x = across / width - 1 / 2 - from.x;
    const y = down / height - 1 / 2 - from.y;
    const along = Math.min(Math.max((x * step.x + y * step.y) / squaredLength, 0), 1);
    return (x - along * step.x) ** 2 + (y - along * step.y) ** 2 <= radius ** 2;
  };
  return span(step.y, height)
    .flatMap((y) => span(step.x, width).map((x) => new Point(x, y)))
    .map((offset) => ({ offset, dots: dotsWhere((x, y) => covers(offset.x + x, offset.y + y)) }))
    .filter(({ dots }) => dots !== 0);
}

export function stroke(cell: Size, { radius, from = STILL, step = STILL }: Stroke): Stamp {
  const key = [cell.width, cell.height, radius, from.x, from.y, step.x, step.y].join();
  const stamp = traced.get(key) ?? trace(cell, { radius, from, step });
  traced.set(key, stamp);
  return stamp;
}
