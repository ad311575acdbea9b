import type { Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { Grid } from '../../core/grid.js';
import { Point } from '../../core/point.js';
import { flow, flowCorners } from '../../terminal/flow.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import { GridScene } from './drawing/grid-scene.js';

/** Each is about square on the screen, so that a shape looks the same however it is turned. */
const CELL_SIZES: readonly Size[] = [4, 3, 2, 1].map((height) => ({ width: 2 * height, height }));
const GAP: Size = { width: 2, height: 1 };

/** A shape on a patch of lawn of its own. */
export interface Tile {
  readonly shape: Shape;
  /** At most one character, for the first free square. By default it is the tile's number. */
  readonly label?: string;
  readonly isDead?: boolean;
  readonly isLit?: boolean;
}

/** The size of a tile in squares. It is at least two high, so that a square is free for the label. */
function patchOf({ bounds: { width, height } }: Shape): Size {
  return { width, height: Math.max(height, 2) };
}

/** Where a tile lies in the tray, in characters. `end` is just past its bottom right corner. */
interface TileBox {
  readonly start: Point;
  readonly end: Point;
}

function boxesOf(tiles: readonly Tile[], trayWidth: number, cell: Size): TileBox[] {
  const sizes = tiles
    .map(({ shape }) => patchOf(shape))
    .map(({ width, height }) => ({
      width: width * cell.width,
      height: height * cell.height,
    }));
  return flowCorners(sizes, trayWidth, GAP).map((start, index) => ({
    start,
    end: start.plus(new Point(sizes[index]!.width, sizes[index]!.height)),
  }));
}

/** The largest squares that fit the area. They exceed 4×2 only if the board's do. */
function cellFor(tiles: readonly Tile[], area: Size, boardCell: Size): Size {
  const allowed = CELL_SIZES.filter(({ height }) => height <= Math.max(boardCell.height, 2));
  const fits = ({ end }: TileBox): boolean => end.x <= area.width && end.y <= area.height;
  return allowed.find((cell) => boxesOf(tiles, area.width, cell).every(fits)) ?? allowed.at(-1)!;
}

function sceneOf({ shape, label, isDead, isLit }: Tile, index: number): GridScene {
  const patch = patchOf(shape);
  const squares = shape.offsets.map((offset) => offset.minus(shape.bounds.min));
  const states = squares.map(() => (isDead ? 'dead' : 'alive'));
  const scene = new GridScene(patch).figure({ kind: 'real', index, squares, states });
  const all = new Grid(patch.width, patch.height, (at) => at).rows.flat();
  if (isLit) for (const at of all) scene.light(at);
  const free = all.find((at) => !squares.some((square) => square.equals(at)))!;
  return scene.label(free, label ?? String(index + 1));
}

/** Draws the tiles side by side, in as many rows as they need. */
export function drawTray(theme: Theme, tiles: readonly Tile[], area: Size, board: Size): string[] {
  const cell = cellFor(tiles, area, board);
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
  const index = boxesOf(tiles, area.width, cellFor(tiles, area, boardCell)).findIndex(
    ({ start, end }) => x >= start.x && x < end.x && y >= start.y && y < end.y,
  );
  return index < 0 ? undefined : index;
}

/** A tile for each open shape on the board under fire, ticked once its slug is proved dead. */
export function openTiles(shots: ShotHistory): Tile[] {
  return deduce(shots).deadShapes.map((isDead, index) => ({
    shape: shots.shapes![index]!,
    isDead,
    label: isDead ? '✓' : undefined,
  }));
}
