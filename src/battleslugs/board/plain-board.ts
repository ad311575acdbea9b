import type { Shape } from '../../core/battleslugs/shape.js';
import { SHOT_RESULTS, type ShotHistory, type ShotResult } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import { columnNames, rowNames, Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { Grid } from '../../core/grid.js';
import type { Point } from '../../core/point.js';
import { GridRenderer, type Cell } from '../../terminal/grid-renderer.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Tip } from '../computer/tip.js';
import { HEAT_GLYPHS, heatStep, slugColours } from './drawing/palette.js';

// Plain mode's maps. They have one glyph to a square, so that a braille display can follow them.

const CELL: Size = { width: 3, height: 1 };
const SKETCH_CELL: Size = { width: 2, height: 1 };
const SHOT_GLYPHS: Readonly<Record<ShotResult, string>> = { miss: '○', hit: 'X', kill: '★' };
const DEAD_GLYPH = 'x';
const BEST_GLYPH = '◆';
/** The arrow for each direction, row by row from up and left. */
const ARROWS = ['↖↑↗', '← →', '↙↓↘'];

export interface PlainBoard {
  readonly slugs?: readonly Slug[];
  readonly shots?: ShotHistory;
  /** The hits that are proved to be on dead slugs. */
  readonly deadHits?: ReadonlySet<Square>;
  readonly tip?: Tip;
  /** The latest shot, which is put in brackets. */
  readonly latest?: Square;
}

function shotCell(theme: Theme, result: ShotResult): Cell {
  return {
    text: ` ${SHOT_GLYPHS[result]} `,
    style: result === 'miss' ? theme.cool : theme[result],
  };
}

function heatCell(theme: Theme, step: number): Cell {
  return { text: HEAT_GLYPHS.charAt(step).repeat(CELL.width), style: theme.cool };
}

/** The head is an @, and each other segment points to the one before it. */
function segmentCell(theme: Theme, path: readonly Point[], at: number, index: number): Cell {
  const { ink, body } = slugColours(index);
  const step = path[at - 1]?.minus(path[at]!);
  const text = step ? ARROWS[step.y + 1]!.charAt(step.x + 1) : '@';
  return { text, style: theme.colour(ink, body) };
}

function cellAt(theme: Theme, square: Square, board: PlainBoard): Cell {
  const { slugs = [], shots, deadHits, tip } = board;
  const result = shots?.resultAt(square);
  const index = slugs.findIndex((slug) => slug.covers(square));
  const path = slugs[index]?.squares;
  if (path) {
    const { text, style } = result
      ? shotCell(theme, result)
      : segmentCell(theme, path, path.indexOf(square), index);
    return { text: ` ${text.trim()}${index + 1}`, style };
  }
  if (result === 'hit' && deadHits?.has(square))
    return { text: ` ${DEAD_GLYPH} `, style: theme.muted };
  if (result) return shotCell(theme, result);
  if (square === tip?.best) return { text: ` ${BEST_GLYPH} `, style: theme.selected };
  if (!tip?.chanceAt(square)) return { text: ' · ', style: theme.muted };
  return heatCell(theme, heatStep(tip.chanceAt(square) / tip.bestChance));
}

export function drawPlainMap(theme: Theme, { size }: Variant, board: PlainBoard): string[] {
  const grid = new Grid(size, size, (point) => {
    const square = Square.at(point, size);
    const cell = cellAt(theme, square, board);
    return square === board.latest ? { ...cell, text: `(${cell.text.charAt(1)})` } : cell;
  });
  const axes = { columns: columnNames(size), rows: rowNames(size) };
  return new GridRenderer(theme, CELL, axes).draw(grid).map((line) => line.trimEnd());
}

/** A shape on its own, in the smallest grid that holds it. */
export function drawPlainShape(theme: Theme, { bounds, offsets }: Shape, index: number): string[] {
  const grid = new Grid<Cell>(bounds.width, bounds.height, () => ({
    text: '',
    style: theme.plain,
  }));
  for (const [at, offset] of offsets.entries()) {
    grid.set(offset.minus(bounds.min), segmentCell(theme, offsets, at, index));
  }
  return new GridRenderer(theme, SKETCH_CELL).draw(grid).map((line) => `  ${line}`.trimEnd());
}

export function plainShotLegend(theme: Theme): string {
  const marks = SHOT_RESULTS.map((result) => {
    const { text, style } = shotCell(theme, result);
    return `${style(text)} ${result}`;
  });
  return [...marks, `${theme.muted(DEAD_GLYPH)} on a dead slug`, '( ) last shot'].join('   ');
}

export function plainHeatLegend(theme: Theme): string {
  return `unlikely ${theme.cool(HEAT_GLYPHS)} likely   ${BEST_GLYPH} best`;
}
