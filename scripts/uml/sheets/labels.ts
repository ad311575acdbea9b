// Graphviz puts a label at a fixed angle from its line's end, whatever is there. This looks first.
import { UmlError } from '../folder.js';
import { distanceTo, overlap, rectangleAt, type Position, type Rectangle } from './geometry.js';

export interface Line {
  readonly path: readonly Position[];
  /** Where the arrow touches its box. */
  readonly tip: Position;
  readonly label?: { readonly text: string; readonly width: number; readonly height: number };
}

/** In points: how far from the tip a label's centre may be, and the spacing of the places tried. */
const REACH = 120;
const STEP = 3;
const MARGIN = 3;
/** The cost of lying across a line, in points of distance from the tip. */
const CROSSING = 60;

/** A place for each line's label, if it has one. No label ever lies on a box or another label. */
export function placeLabels(
  lines: readonly Line[],
  boxes: readonly Rectangle[],
): (Rectangle | undefined)[] {
  const taken = [...boxes];
  const offsets = Array.from({ length: (2 * REACH) / STEP + 1 }, (_, at) => at * STEP - REACH);
  return lines.map((line) => {
    if (!line.label) return undefined;
    const { tip, label } = line;
    const isNear = (position: Position): boolean =>
      Math.hypot(position[0] - tip[0], position[1] - tip[1]) < 1.5 * REACH;
    const own = line.path.filter(isNear);
    const others = lines.flatMap((other) => (other === line ? [] : other.path.filter(isNear)));
    let best: { place: Rectangle; cost: number } | undefined;
    for (const centre of offsets.flatMap((x) => offsets.map((y) => [tip[0] + x, tip[1] + y]))) {
      const [x, y] = centre as [number, number];
      const place = rectangleAt([x, y], label.width + 2 * MARGIN, label.height + MARGIN);
      const toTip = distanceTo(rectangleAt([x, y], 0, 0), [tip]);
      if (toTip >= (best?.cost ?? Infinity) || taken.some((one) => overlap(one, place))) continue;
      const [toOwn, toOthers] = [distanceTo(place, own), distanceTo(place, others)];
      // A reader takes a label to belong to the nearest line.
      const doubt = 3 * Math.max(0, toOwn + 8 - toOthers);
      const cost = toTip + toOwn + doubt + (Math.min(toOwn, toOthers) < 1 ? CROSSING : 0);
      if (cost < (best?.cost ?? Infinity)) best = { place, cost };
    }
    if (!best) throw new UmlError(`There is no room for the label "${label.text}".`);
    taken.push(best.place);
    return best.place;
  });
}
