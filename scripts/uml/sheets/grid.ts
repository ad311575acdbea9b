export interface Extent {
  readonly width: number;
  readonly height: number;
}

/**
 * Rows of cells parted by spaces, as in CSS's `grid-template-areas`. A cell is `.` if it is empty,
 * or the names of its boxes joined by `+`. A cell that is repeated spans those rows or columns.
 */
export type Grid = readonly string[];

/** Room for a line's two ends and its label, between columns and between rows. */
const GAPS = [70, 46] as const;
const GAP_IN_CELL = 24;

const cellsOf = (grid: Grid): string[][] => grid.map((row) => row.trim().split(/ +/));

export function namesIn(grid: Grid): string[] {
  const names = cellsOf(grid).flatMap((row) => row.flatMap((cell) => cell.split('+')));
  return [...new Set(names)].filter((name) => name !== '.');
}

interface Span {
  readonly first: number;
  readonly last: number;
  readonly size: number;
}

/** The middle of each span, once the columns or rows have grown to hold them all. */
function middlesOf(spans: readonly Span[], gap: number): number[] {
  const tracks = Array<number>(Math.max(...spans.map(({ last }) => last)) + 1).fill(0);
  const startOf = (track: number): number =>
    tracks.slice(0, track).reduce((sum, size) => sum + size + gap, 0);
  const narrowestFirst = spans.toSorted((a, b) => a.last - a.first - (b.last - b.first));
  for (const { first, last, size } of narrowestFirst) {
    const lack = Math.max(0, size - (startOf(last + 1) - gap - startOf(first)));
    for (let track = first; track <= last; track++) tracks[track]! += lack / (last - first + 1);
  }
  return spans.map(({ first, last }) => (startOf(first) + startOf(last + 1) - gap) / 2);
}

/** The centre of each box, with y growing downwards. */
export function arrange(
  grid: Grid,
  boxes: ReadonlyMap<string, Extent>,
): Map<string, [x: number, y: number]> {
  const places = cellsOf(grid).flatMap((row, y) => row.map((cell, x) => ({ cell, x, y })));
  const cells = [...new Set(places.map(({ cell }) => cell))].filter((cell) => cell !== '.');
  const extentsIn = (cell: string): Extent[] => cell.split('+').map((name) => boxes.get(name)!);
  const widthOf = (cell: string): number =>
    extentsIn(cell).reduce((sum, { width }) => sum + GAP_IN_CELL + width, -GAP_IN_CELL);
  const heightOf = (cell: string): number => Math.max(...extentsIn(cell).map((one) => one.height));
  const spans = (axis: 'x' | 'y', sizeOf: (cell: string) => number): Span[] =>
    cells.map((cell) => {
      const tracks = places.filter((one) => one.cell === cell).map((one) => one[axis]);
      return { first: Math.min(...tracks), last: Math.max(...tracks), size: sizeOf(cell) };
    });
  const xs = middlesOf(spans('x', widthOf), GAPS[0]);
  const ys = middlesOf(spans('y', heightOf), GAPS[1]);
  const centres = new Map<string, [number, number]>();
  for (const [at, cell] of cells.entries()) {
    let left = xs[at]! - widthOf(cell) / 2;
    for (const name of cell.split('+')) {
      const { width } = boxes.get(name)!;
      centres.set(name, [left + width / 2, ys[at]!]);
      left += width + GAP_IN_CELL;
    }
  }
  return centres;
}
