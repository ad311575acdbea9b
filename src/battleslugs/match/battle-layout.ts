import { Point } from '../../core/point.js';
import { beside, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../board/board-layout.js';
import { ShapeTray, type Tile } from '../board/shape-tray.js';

/** The lines that must fit below the boards: the status, and one line of the log of shots. */
const LEAST_LINES = 2;
/** The least width of the column between the boards, when it is empty and when it holds shapes. */
const GAP = { empty: 2, withShapes: 14 };
/** The most lines that shapes take below the boards: a caption, and five squares. */
const STRIP_LINES = 6;
const LABEL = 'To find';

/** Where the boards of a battle go, and the shapes to find, if those are open. */
export interface BattleLayout {
  readonly layout: BoardLayout;
  readonly tray: ShapeTray;
  readonly trayCorner: Point;
  /** The lines between the boards. */
  readonly aside: string[];
  /** The lines at the bottom, below the messages. */
  readonly strip: string[];
}

/** The shapes go between the boards if they fit there, and otherwise in a strip below. */
export function layOutBattle(
  theme: Theme,
  area: Size,
  size: number,
  tiles: readonly Tile[],
): BattleLayout {
  const gap = tiles.length > 0 ? GAP.withShapes : GAP.empty;
  const layout = new BoardLayout(theme, area, { size, gap, lines: LEAST_LINES });
  const column = { ...layout.aside, height: layout.aside.height - 1 };
  const tray = new ShapeTray(tiles, column, layout.cell);
  if (!tray.fits) return withStrip(theme, area, size, tiles);
  const aside = tiles.length > 0 ? [theme.strong(LABEL), ...tray.draw(theme)] : [];
  return { layout, tray, trayCorner: layout.asideCorner.plus(new Point(0, 1)), aside, strip: [] };
}

function withStrip(theme: Theme, area: Size, size: number, tiles: readonly Tile[]): BattleLayout {
  const needs = { size, gap: GAP.withShapes, lines: LEAST_LINES + STRIP_LINES };
  const layout = new BoardLayout(theme, area, needs);
  const trayAfter = (margin: number): ShapeTray =>
    new ShapeTray(tiles, { width: layout.textWidth - margin, height: STRIP_LINES }, layout.cell);
  const margin = trayAfter(LABEL.length + 2).fits ? LABEL.length + 2 : 0;
  const tray = trayAfter(margin);
  const lines = tray.draw(theme);
  const labelled = margin > 0 ? beside([theme.strong(LABEL)], lines, margin) : lines;
  const trayCorner = layout.belowCorner.plus(new Point(margin, layout.lines - lines.length));
  // In the lowest window a tall shape keeps its squares and one line of status, and loses its caption.
  return { layout, tray, trayCorner, aside: [], strip: labelled.slice(1 - layout.lines) };
}
