/** Only arithmetic and `sqrt` are used here: they give the same digits in every version of Node. */
export function distance(a, b) {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/** Measures from `tip`: so far back towards `from`, and so far to one side. */
export function frameAt(tip, from) {
  const length = distance(tip, from) || 1;
  const [dx, dy] = [(from.x - tip.x) / length, (from.y - tip.y) / length];
  return (back, aside) => ({
    x: tip.x + dx * back - dy * aside,
    y: tip.y + dy * back + dx * aside,
  });
}

const STEPS = 12;

/** Points along a chain of cubic curves. */
export function flatten(curve) {
  const points = [curve[0]];
  for (let at = 0; at + 3 < curve.length; at += 3) {
    for (let step = 1; step <= STEPS; step += 1) {
      const [t, u] = [step / STEPS, 1 - step / STEPS];
      const weights = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
      const along = (axis) => weights.reduce((sum, one, k) => sum + one * curve[at + k][axis], 0);
      points.push({ x: along('x'), y: along('y') });
    }
  }
  return points;
}

export function segmentsOf(points) {
  return points.slice(1).map((point, at) => [points[at], point]);
}

export function cross([a, b], [c, d]) {
  const side = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

export function around({ x, y }, width, height) {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** A line as a trail of dots, for `overlap`. */
export function dotsAlong(points) {
  return segmentsOf(points).flatMap(([a, b]) => {
    const along = frameAt(a, b);
    const count = Math.ceil(distance(a, b) / 3);
    return Array.from({ length: count }, (_, at) => around(along(at * 3, 0), 2, 2));
  });
}
