/** In points, with y growing upwards, as Graphviz gives it. */
export type Position = readonly [x: number, y: number];

export interface Rectangle {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export function rectangleAt([x, y]: Position, width: number, height: number): Rectangle {
  return { left: x - width / 2, right: x + width / 2, bottom: y - height / 2, top: y + height / 2 };
}

export function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

/** The smallest rectangle that holds them all. */
export function boundsOf(rectangles: readonly Rectangle[]): Rectangle {
  const all = (side: keyof Rectangle): number[] => rectangles.map((one) => one[side]);
  return {
    left: Math.min(...all('left')),
    right: Math.max(...all('right')),
    bottom: Math.min(...all('bottom')),
    top: Math.max(...all('top')),
  };
}

/** The distance to the nearest of some positions, which is 0 if one is inside. */
export function distanceTo(area: Rectangle, positions: readonly Position[]): number {
  const distance = ([x, y]: Position): number =>
    Math.hypot(
      Math.max(area.left - x, 0, x - area.right),
      Math.max(area.bottom - y, 0, y - area.top),
    );
  return positions.reduce((least, position) => Math.min(least, distance(position)), Infinity);
}

/** Positions a few points apart along a chain of cubic Béziers, by de Casteljau's algorithm. */
export function alongCurve(controls: readonly Position[]): Position[] {
  const at = (points: readonly Position[], t: number): Position => {
    if (points.length === 1) return points[0]!;
    const between = ([x, y]: Position, index: number): Position => {
      const [fromX, fromY] = points[index]!;
      return [fromX + t * (x - fromX), fromY + t * (y - fromY)];
    };
    return at(points.slice(1).map(between), t);
  };
  const positions: Position[] = [];
  for (let start = 0; start + 3 < controls.length; start += 3) {
    const piece = controls.slice(start, start + 4);
    const steps = Math.ceil(distanceTo(rectangleAt(piece[0]!, 0, 0), [piece[3]!]) / 3) + 1;
    for (let step = 0; step <= steps; step++) positions.push(at(piece, step / steps));
  }
  return positions;
}
