import type { Placement } from '../../core/battleslugs/placement.js';
import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { beside, fitHeight, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../board/board-layout.js';
import { CELL_SIZES, SMALLEST_CELL } from '../board/drawing/cell-sizes.js';
import { ShapeTray } from '../board/shape-tray.js';

/** The lines below the board: the status, and a line of advice. */
const LEAST_LINES = 2;
const NEXT = 'Next';
const LABEL_WIDTH = 6;

/** The placing screen's layout, with what goes beside its board and at the bottom. */
export interface DealView {
  readonly layout: BoardLayout;
  readonly aside: string[];
  readonly strip: string[];
}

/**
 * Draws the slug in hand large, and those still to place as a queue. A board of one-line squares
 * is too low for both to go beside it, so the queue then goes below.
 */
export function drawDeal(theme: Theme, area: Size, placement: Placement): DealView {
  const { shapes, slugs, variant, current } = placement;
  const withLines = (lines: number): BoardLayout =>
    new BoardLayout(theme, area, { size: variant.size, lines });
  const hasStrip = withLines(LEAST_LINES).cell.height === 1;
  const layout = withLines(LEAST_LINES + (hasStrip ? SLUG_LENGTH + 1 : 0));
  const { width, height } = layout.aside;
  const tiles = shapes.map((shape, index) => ({ shape, index }));
  const seen = variant.shapes === 'open' ? theme.muted('  your opponent sees its shape') : '';
  if (!current) {
    const all = new ShapeTray(tiles, { width, height: height - 2 }, layout.cell);
    return { layout, aside: [theme.strong('Your slugs'), '', ...all.draw(theme)], strip: [] };
  }

  const queue = tiles
    .slice(slugs.length + 1)
    .map((tile) => ({ ...tile, shape: tile.shape.upright() }));
  const drawQueue = (room: Size): string[] => {
    const tray = new ShapeTray(queue, { ...room, width: room.width - LABEL_WIDTH }, SMALLEST_CELL);
    return queue.length > 0
      ? ['', ...beside([theme.strong(NEXT)], tray.draw(theme), LABEL_WIDTH)]
      : [];
  };
  const small = hasStrip ? [] : drawQueue({ width, height: SLUG_LENGTH });
  // The squares keep their size, and the queue its place, however the slug is turned.
  const side = Math.max(current.bounds.width, current.bounds.height);
  const fits = (cell: Size): boolean =>
    side * cell.width <= width && side * cell.height < height - small.length;
  const cell = CELL_SIZES.find((each) => each === SMALLEST_CELL || fits(each))!;
  const handArea = { width, height: side * cell.height };
  const hand = new ShapeTray([tiles[slugs.length]!], handArea, cell).draw(theme);
  const top = [theme.strong('In hand') + seen, ...fitHeight(hand, handArea.height)];
  if (hasStrip) {
    const strip = drawQueue({ width: layout.textWidth, height: SLUG_LENGTH });
    return { layout, aside: top, strip };
  }
  const rest = drawQueue({ width, height: height - top.length - 1 });
  return { layout, aside: [...top, ...rest], strip: [] };
}
