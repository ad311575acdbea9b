import { Point } from '../core/point.js';
import { fit, fitHeight, spaces, widthOf, type Size } from './layout.js';
import type { Style } from './theme.js';

/** Lines of text that are laid out together, as one rectangle. */
type Block = readonly string[];

/** Splits items into rows, starting a new row whenever the next item would exceed the width. */
function rowsOf<T>(
  items: readonly T[],
  measure: (item: T) => number,
  width: number,
  gap: number,
): T[][] {
  const rows: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    used += gap + measure(item);
    if (used <= width) rows.at(-1)!.push(item);
    else {
      rows.push([item]);
      used = measure(item);
    }
  }
  return rows;
}

function widthOfBlock(block: Block): number {
  return Math.max(...block.map(widthOf));
}

/** Lays blocks out side by side, in as many rows as they need. */
export function flow(blocks: readonly Block[], width: number, gap: Size): string[] {
  return rowsOf(blocks, widthOfBlock, width, gap.width)
    .flatMap((row) => [
      ...fitHeight([], gap.height),
      ...Array.from({ length: Math.max(...row.map(({ length }) => length)) }, (_line, y) =>
        row.map((block) => fit(block[y] ?? '', widthOfBlock(block))).join(spaces(gap.width)),
      ),
    ])
    .slice(gap.height);
}

/** The top left corner that `flow` gives to each block, if the blocks have these sizes. */
export function flowCorners(sizes: readonly Size[], width: number, gap: Size): Point[] {
  const corners: Point[] = [];
  let y = 0;
  for (const row of rowsOf(sizes, (size) => size.width, width, gap.width)) {
    let x = 0;
    for (const size of row) {
      corners.push(new Point(x, y));
      x += size.width + gap.width;
    }
    y += Math.max(...row.map(({ height }) => height)) + gap.height;
  }
  return corners;
}

/** Wraps a text at its spaces, or a list between its items. */
export function wrap(text: string | readonly string[], width: number): string[] {
  const words = typeof text === 'string' ? text.split(' ') : text;
  return rowsOf(words, widthOf, width, 1).map((row) => row.join(' '));
}

/** Starts each text on a new line. Each line is styled after wrapping, so that it keeps its colour. */
export function wrapStyled(texts: readonly string[], width: number, style: Style): string[] {
  return texts.flatMap((text) => wrap(text, width)).map((line) => style(line));
}
