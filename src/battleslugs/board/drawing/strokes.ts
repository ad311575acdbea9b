import { Grid } from '../../../core/grid.js';
import { Point } from '../../../core/point.js';
import { dotsWhere, grainsWhere } from '../../../terminal/blocks.js';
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

/** In squares, from a square's top left corner: a heap's peak and foot, and grains still falling. */
const HEAP = { peak: 0.36, foot: 0.82, slope: 1.05 };
const FALLING = [new Point(0.42, 0.16), new Point(0.66, 0.28)];

const heaps = new Map<number, string[]>();

/** A pinch of salt, grain by grain, as the lines of one square. */
export function pinchOfSalt({ width, height }: Size): string[] {
  const isSalt = (column: number, row: number): boolean => {
    const [x, y] = [(column + 1 / 2) / (2 * width), (row + 1 / 2) / (4 * height)];
    const isFalling = FALLING.some(
      (grain) =>
        Math.floor(grain.x * 2 * width) === column && Math.floor(grain.y * 4 * height) === row,
    );
    return isFalling || (y < HEAP.foot && y - HEAP.peak > Math.abs(x - 1 / 2) * HEAP.slope);
  };
  const lines =
    heaps.get(width) ??
    new Grid(width, height, (at) =>
      grainsWhere((x, y) => isSalt(2 * at.x + x, 4 * at.y + y)),
    ).rows.map((row) => row.join(''));
  heaps.set(width, lines);
  return lines;
}
