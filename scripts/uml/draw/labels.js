import { around, dotsAlong, frameAt, overlap } from './geometry.js';
import { labelSize } from './graphviz.js';
import { LETTER, LINE, text } from './svg.js';

/** The two spots for a label of this size that flank a trail of dots: right or above first. */
function spotsBeside(dots, at, { width, height }) {
  const centre = ({ x, y }) => ({ x: x + 1, y: y + 1 });
  const frame = frameAt(centre(dots[at]), centre(dots[at - 1]));
  const [origin, unit] = [frame(0, 0), frame(0, 1)];
  const reach = Math.abs(unit.x - origin.x) * width + Math.abs(unit.y - origin.y) * height;
  const first = unit.x - origin.x > unit.y - origin.y ? 1 : -1;
  return [first, -first].map((side) => around(frame(0, side * (reach / 2 + 6)), width, height));
}

/** Role names and multiplicities, each at the first clear spot along its line. */
export function drawLabels({ width, height, boxes, lines }) {
  const trails = lines.map(({ points }) => dotsAlong(points));
  const heads = trails.flatMap((dots) => [dots.at(3), dots.at(-3)].map((dot) => around(dot, 8, 8)));
  const taken = [...boxes, ...trails.flat(), ...heads];
  const isOnPage = (spot) =>
    spot.x > -10 &&
    spot.y > -10 &&
    spot.x + spot.width < width + 10 &&
    spot.y + spot.height < height + 10;
  const tips = trails
    .filter((_, at) => lines[at].edge.kind !== 'branch')
    .map((dots) => around(dots.at(-1), 12, 12));
  let crowded = tips.filter((tip, at) =>
    tips.slice(0, at).some((other) => overlap(tip, other)),
  ).length;

  function place(dots, stops, size) {
    const spots = stops
      .filter((at) => at > 0 && at < dots.length)
      .flatMap((at) => spotsBeside(dots, at, size));
    const clear = spots.find((spot) => isOnPage(spot) && !taken.some((one) => overlap(spot, one)));
    if (!clear) crowded += 1;
    const spot = clear ?? spots[0];
    // Room is left on each side, or two labels would read as one.
    taken.push({ ...spot, x: spot.x - LETTER, width: spot.width + 2 * LETTER });
    return spot;
  }

  const multiplicities = lines.flatMap(({ edge: { multiplicity } }, at) => {
    if (!multiplicity) return [];
    const stops = [4, 5, 6, 7, 8, 10, 12, 14, 17, 20].map((back) => trails[at].length - back);
    const spot = place(trails[at], stops, { width: multiplicity.length * LETTER, height: 11 });
    return [text(spot.x, spot.y + 9, multiplicity, { 'font-weight': 'bold' })];
  });
  const names = lines.flatMap(({ edge }, at) => {
    if (edge.labels.length === 0) return [];
    const shares = [0.6, 0.5, 0.7, 0.4, 0.8, 0.3, 0.55, 0.45, 0.65, 0.35, 0.9, 0.2, 0.1];
    const stops = shares.map((share) => Math.round(share * trails[at].length));
    const spot = place(trails[at], stops, labelSize(edge));
    return edge.labels.map((words, row) => text(spot.x, spot.y + (row + 1) * LINE - 4, words));
  });
  return { parts: [...multiplicities, ...names], crowded };
}
