// The counts of a puzzle's rows and columns, as the full screen draws them.
import type { LineProgress } from '../../core/battleslugs/puzzle/puzzle.js';
import { centre, fitHeight, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { LINES_ABOVE_SQUARES } from '../board/board-layout.js';

/** What each state of a line looks like, for the help page. */
export function explainClues(theme: Theme): string {
  const meanings = [
    ['short', 'short'],
    ['met', 'met'],
    ['exceeded', 'too many'],
    ['blocked', 'too few squares left'],
  ] as const;
  return meanings
    .map(([state, words]) => `${drawClue(theme, { count: 3, state })} ${words}`)
    .join('   ');
}

/** Three characters with the count in the middle. One sign tells the states apart without colour. */
export function drawClue(
  theme: Theme,
  { count, state }: Pick<LineProgress, 'count' | 'state'>,
): string {
  if (state === 'short') return theme.selected(` ${count} `);
  if (state === 'met') return theme.good(` ${count}✓`);
  return state === 'exceeded' ? theme.hit(` ${count}!`) : theme.warning(` ${count}?`);
}

/** Puts each row's clue at its right, counting lines from the board's title, and each column's under it. */
export function placeClues(
  rows: readonly string[],
  columns: readonly string[],
  { width, height }: Size,
): { margin: string[]; footer: string } {
  const beside = rows.flatMap((clue) =>
    fitHeight([], height).with(Math.floor((height - 1) / 2), clue),
  );
  return {
    margin: [...fitHeight([], LINES_ABOVE_SQUARES), ...beside],
    footer: columns.map((clue) => centre(clue, width)).join(''),
  };
}
