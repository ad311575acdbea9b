import type { Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { Grid } from '../../core/grid.js';
import { Point } from '../../core/point.js';
import { flow, flowCorners } from '../../terminal/flow.js';
import { widthOf, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import { CELL_SIZES, SMALLEST_CELL } from './drawing/cell-sizes.js';
import { GridScene } from './drawing/grid-scene.js';
import type { SegmentState } from './drawing/symbols.js';

const [ROOMY, TIGHT, TOUCHING] = [
  { width: 2, height: 1 },
  { width: 1, height: 0 },
  { width: 0, height: 0 },
] as const;

/** A shape on a patch of lawn of its own. */
export interface Tile {
  readonly shape: Shape;
  /** Which slug it is, which gives its colour. */
  readonly index: number;
  /** A few words for the line above it. */
  readonly caption?: string;
  /** Head first. By default every segment is alive. */
  readonly states?: readonly SegmentState[];
  readonly isLit?: boolean;
}

/** One way to set the tiles out. */
interface Arrangement {
  readonly tiles: readonly Tile[];
  readonly cell: Size;
  readonly gap: Size;
}

/** The ways to try, from the largest squares down. Only as a last resort are the shapes turned. */
function arrangementsOf(tiles: readonly Tile[], largest: Size): Arrangement[] {
  const turned = (turn: (shape: Shape) => Shape): Tile[] =>
    tiles.map((tile) => ({ ...tile, shape: turn(tile.shape) }));
  const cell = SMALLEST_CELL;
  return [
    ...CELL_SIZES.filter(({ height }) => height <= largest.height).flatMap((cell) =>
      [ROOMY, TIGHT].map((gap) => ({ tiles, cell, gap })),
    ),
    { tiles: turned((shape) => shape.upright()), cell, gap: TIGHT },
    { tiles: turned((shape) => shape.upright().rotated()), cell, gap: TIGHT },
    { tiles: turned((shape) => shape.upright()), cell, gap: TOUCHING },
  ];
}

/** The top left corner of each tile with its caption, and the place just past its bottom right. */
function boxesOf({ tiles, cell, gap }: Arrangement, width: number): [Point, Point][] {
  const sizes = tiles.map(({ shape: { bounds }, caption }) => ({
    width: Math.max(bounds.width * cell.width, widthOf(caption ?? '')),
    height: bounds.height * cell.height + Number(caption !== undefined),
  }));
  return flowCorners(sizes, width, gap).map((start, at) => [
    start,
    start.plus(new Point(sizes[at]!.width, sizes[at]!.height)),
  ]);
}

function sceneOf({ shape: { offsets, bounds }, index, states, isLit }: Tile): GridScene {
  const squares = offsets.map((offset) => offset.minus(bounds.min));
  const figure = { index, squares, states: states ?? squares.map(() => 'alive' as const) };
  const scene = new GridScene(bounds).figure({ ...figure, kind: 'real' });
  const all = new Grid(bounds.width, bounds.height, (at) => at).rows.flat();
  if (isLit) for (const at of all) scene.light(at);
  return scene;
}

/** Some shapes side by side, in as many rows as they need, and as large as an area allows. */
export class ShapeTray {
  readonly fits: boolean;
  readonly #width: number;
  readonly #arrangement: Arrangement;

  /** Its squares are no larger than `largest`, unless that is the smallest size. */
  constructor(tiles: readonly Tile[], { width, height }: Size, largest: Size) {
    const ways = arrangementsOf(tiles, largest.height > 1 ? largest : CELL_SIZES.at(-2)!);
    const fitting = ways.find((way) =>
      boxesOf(way, width).every(([, end]) => end.x <= width && end.y <= height),
    );
    this.fits = fitting !== undefined;
    this.#width = width;
    this.#arrangement = fitting ?? ways.at(-1)!;
  }

  draw(theme: Theme): string[] {
    const { tiles, cell, gap } = this.#arrangement;
    const blocks = tiles.map((tile) => [
      ...(tile.caption === undefined ? [] : [tile.caption]),
      ...sceneOf(tile).paint(theme, cell).lines(theme),
    ]);
    return flow(blocks, this.#width, gap);
  }

  /** The slug whose tile is under a point, which is counted from the tray's top left corner. */
  indexAt({ x, y }: Point): number | undefined {
    const at = boxesOf(this.#arrangement, this.#width).findIndex(
      ([start, end]) => x >= start.x && x < end.x && y >= start.y && y < end.y,
    );
    return this.#arrangement.tiles[at]?.index;
  }
}

/** A tile for each open shape on the board under fire, ticked once its slug is proved dead. */
export function openTiles(theme: Theme, shots: ShotHistory): Tile[] {
  return deduce(shots).deadShapes.map((isDead, index) => {
    const shape = shots.shapes![index]!;
    const number = theme.strong(String(index + 1));
    if (!isDead) return { shape, index, caption: number };
    const states = shape.offsets.map(() => 'dead' as const);
    return { shape, index, states, caption: `${number} ${theme.good('✓ dead')}` };
  });
}
