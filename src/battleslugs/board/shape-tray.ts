import type { Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { Grid } from '../../core/grid.js';
import { Point } from '../../core/point.js';
import { flow, flowCorners } from '../../terminal/flow.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import { skinOfSlug } from './drawing/palette.js';
import { Scene } from './drawing/scene.js';

/** All about square, so that a shape looks the same however it is turned. */
const CELL_SIZES: readonly Size[] = [4, 3, 2, 1].map((height) => ({ width: 2 * height, height }));
const GAP: Size = { width: 2, height: 1 };

/** A shape on a patch of lawn of its own. */
export interface Tile {
  readonly shape: Shape;
  /** One character, for the first free square. */
  readonly label?: string;
  readonly isDead?: boolean;
  readonly isLit?: boolean;
}

/** Even a straight slug has a square free for its label. */
function patchOf({ bounds: { width, height } }: Shape): Size {
  return { width, height: Math.max(height, 2) };
}

/** Where a tile lies in the tray, in characters. `end` is just past its bottom right corner. */
interface TileBox {
  readonly start: Point;
  readonly end: Point;
}

function boxesOf(shapes: readonly Shape[], trayWidth: number, cell: Size): TileBox[] {
  const sizes = shapes.map(patchOf).map(({ width, height }) => ({
    width: width * cell.width,
    height: height * cell.height,
  }));
  return flowCorners(sizes, trayWidth, GAP).map((start, index) => ({
    start,
    end: start.plus(new Point(sizes[index]!.width, sizes[index]!.height)),
  }));
}

function fits(shapes: readonly Shape[], area: Size, cell: Size): boolean {
  return boxesOf(shapes, area.width, cell).every(
    ({ end }) => end.x <= area.width && end.y <= area.height,
  );
}

/** The largest squares that fit the area. They are no larger than the board's, or than 4×2. */
function cellFor(shapes: readonly Shape[], area: Size, boardCell: Size): Size {
  const allowed = CELL_SIZES.filter(({ height }) => height <= Math.max(boardCell.height, 2));
  return allowed.find((cell) => fits(shapes, area, cell)) ?? allowed.at(-1)!;
}

function sceneOf({ shape, label, isDead, isLit }: Tile, index: number): Scene {
  const patch = patchOf(shape);
  const { min } = shape.bounds;
  const state = isDead ? 'dead' : 'alive';
  const segments = shape.offsets.map((offset) => ({ at: offset.minus(min), state }) as const);
  const squares = new Grid(patch.width, patch.height, (at) => at).rows.flat();
  const scene = new Scene(patch).creature({ segments, skin: skinOfSlug(index) });
  if (isLit) for (const square of squares) scene.light(square);
  const free = squares.find((square) => !segments.some(({ at }) => at.equals(square)))!;
  return label ? scene.label(free, label) : scene;
}

export function trayFits(shapes: readonly Shape[], area: Size): boolean {
  return fits(shapes, area, CELL_SIZES.at(-1)!);
}

/** As large as the area allows, with squares no larger than the board's unless those are text. */
export function drawTray(theme: Theme, tiles: readonly Tile[], area: Size, board: Size): string[] {
  const shapes = tiles.map(({ shape }) => shape);
  const cell = cellFor(shapes, area, board);
  const blocks = tiles.map((tile, index) => sceneOf(tile, index).paint(theme, cell).lines(theme));
  return flow(blocks, area.width, GAP);
}

/** The index of the tile under a point, which is counted from the tray's top left corner. */
export function tileAt(
  tiles: readonly Tile[],
  area: Size,
  boardCell: Size,
  { x, y }: Point,
): number | undefined {
  const shapes = tiles.map(({ shape }) => shape);
  const index = boxesOf(shapes, area.width, cellFor(shapes, area, boardCell)).findIndex(
    ({ start, end }) => x >= start.x && x < end.x && y >= start.y && y < end.y,
  );
  return index < 0 ? undefined : index;
}

/** The shapes on a board under fire, each ticked off once it is proved dead. */
export function openTiles(shots: ShotHistory): Tile[] {
  return deduce(shots).deadShapes.map((isDead, index) => ({
    shape: shots.shapes![index]!,
    isDead,
    label: isDead ? '✓' : undefined,
  }));
}
