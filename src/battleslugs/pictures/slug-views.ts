import { SLUG_LENGTH, type Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { Grid } from '../../core/grid.js';
import { Point } from '../../core/point.js';
import { GridRenderer, type Cell } from '../../terminal/grid-renderer.js';
import { beside, centre, fitHeight, type Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { segmentGlyphs } from './board-picture.js';
import { describeHealth } from './phrases.js';

const TRAY_COLUMNS = 3;

/** A shape on its own, in the smallest grid that holds it. */
export function drawShape(theme: Theme, shape: Shape, style: Style, cell: Size): string[] {
  const { min, width, height } = shape.bounds;
  const grid = new Grid<Cell>(width, height, () => ({ text: '', style: theme.plain }));
  for (const [at, glyph] of segmentGlyphs(shape).entries()) {
    grid.set(shape.offsets[at]!.minus(min), { text: glyph, style });
  }
  return new GridRenderer(theme, cell).draw(grid);
}

/** The five dealt shapes, with the placed ones faded and the next one pointed out. */
export function drawTray(
  theme: Theme,
  shapes: readonly Shape[],
  placed: number,
  area: Size,
): string[] {
  const slot = new Point(Math.floor(area.width / TRAY_COLUMNS), Math.floor(area.height / 2));
  const cell = {
    width: Math.floor(slot.x / SLUG_LENGTH),
    height: Math.floor((slot.y - 1) / SLUG_LENGTH),
  };
  const slots = shapes.map((shape, index) => {
    const name = `Slug ${index + 1}`;
    const label = index === placed ? theme.selected(`▶ ${name} `) : name;
    const lines =
      index < placed
        ? [theme.muted(`${index + 1}: placed`), ...drawShape(theme, shape, theme.muted, cell)]
        : [label, ...drawShape(theme, shape, theme.slug(index), cell)];
    return fitHeight(
      lines.map((line) => centre(line, slot.x)),
      slot.y,
    );
  });
  return [slots.slice(0, TRAY_COLUMNS), slots.slice(TRAY_COLUMNS)].flatMap((row) =>
    row.reduce((left, right, at) => beside(left, right, at * slot.x)),
  );
}

/** What both players know: how many slugs are left. */
export function drawSlugCount(theme: Theme, living: number, { slugCount }: Variant): string {
  const dead = theme.muted(' ____ '.repeat(slugCount - living));
  return ` ${living} left ${theme.good(' ~~~@ '.repeat(living))}${dead}`;
}

/** What only the owner knows: every segment of every slug, head first, on one line. */
export function drawSegments(theme: Theme, slugs: readonly Slug[], incoming: ShotHistory): string {
  const states = slugs.map((slug, index) => {
    const segments = slug.squares.map((square) =>
      incoming.resultAt(square) ? theme.bad('X') : '●',
    );
    return theme.slug(index)(String(index + 1)) + segments.join('');
  });
  return ` ${states.join('  ')}`;
}

/** A line a slug, naming each segment's square. */
export function drawSlugDetails(
  theme: Theme,
  slugs: readonly Slug[],
  incoming: ShotHistory,
): string[] {
  return slugs.map((slug, index) => {
    const segments = slug.squares.map((square) =>
      incoming.resultAt(square)
        ? theme.bad(`×${square.name}`.padEnd(4))
        : ` ${square.name}`.padEnd(4),
    );
    const number = theme.slug(index)(` ${index + 1} `);
    return ` ${number} ${segments.join('')} ${describeHealth(slug, incoming)}`;
  });
}
