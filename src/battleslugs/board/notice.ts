import { Shape } from '../../core/battleslugs/shape.js';
import { box, centre, centreBlock, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { ShapeTray } from './shape-tray.js';

const WIDTH = 76;
const MASCOT = 'SE E NE E';
const MASCOT_CELL: Size = { width: 6, height: 3 };

/** A framed message under a picture of a slug, centred in the area. It replaces the whole screen. */
export function drawNotice(
  theme: Theme,
  title: string,
  lines: readonly string[],
  area: Size,
): string[] {
  const mascot = new ShapeTray([{ shape: Shape.parse(MASCOT), index: 0 }], area, MASCOT_CELL).draw(
    theme,
  );
  const card = ['', ...mascot, '', ...lines, ''].map((line) => centre(line, WIDTH - 2));
  return centreBlock(box(card, { width: WIDTH, title, style: theme.good }), area);
}
