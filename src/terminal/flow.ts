import { fit, fitHeight, spaces, widthOf, type Size } from './layout.js';

/** Some lines that stay together. */
export type Block = readonly string[];

/** Starts a new row whenever the next item would pass the width. */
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

/** Sets blocks side by side, in as many rows as they need. */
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

/** Whether blocks of these sizes would flow into an area. */
export function flowFits(sizes: readonly Size[], area: Size, gap: Size): boolean {
  const height = rowsOf(sizes, ({ width }) => width, area.width, gap.width)
    .map((row) => Math.max(...row.map((size) => size.height)))
    .reduce((sum, each) => sum + each + gap.height, -gap.height);
  return height <= area.height && sizes.every(({ width }) => width <= area.width);
}

/** Breaks a text at its spaces, or a list between its items. */
export function wrap(text: string | readonly string[], width: number): string[] {
  const words = typeof text === 'string' ? text.split(' ') : text;
  return rowsOf(words, widthOf, width, 1).map((row) => row.join(' '));
}
