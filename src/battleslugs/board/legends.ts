import { Point } from '../../core/point.js';
import { flow } from '../../terminal/flow.js';
import { beside, fit, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Mark } from './drawing/brush.js';
import { HEAT } from './drawing/palette.js';
import { Scene } from './drawing/scene.js';

const ORIGIN = new Point(0, 0);
const ONE_SQUARE: Size = { width: 1, height: 1 };
const SMALL: Size = { width: 3, height: 1 };
const LARGE: Size = { width: 4, height: 2 };
const GAP: Size = { width: 1, height: 1 };
const ENTRY_WIDTH = 19;

const MEANINGS: readonly (readonly [Mark, string, string])[] = [
  ['miss', 'miss', 'no slug here'],
  ['hit', 'hit', 'part of a slug'],
  ['kill', 'kill', 'its last part'],
  ['spent', 'old hit', 'slug is dead'],
];

function swatch(theme: Theme, mark: Mark, cell: Size): string[] {
  return new Scene(ONE_SQUARE).mark(ORIGIN, mark).paint(theme, cell).lines(theme);
}

/** The marks and what they mean, drawn as a board with squares of that size draws them. */
export function markLegend(theme: Theme, width = 76, board: Size = LARGE): string[] {
  const cell = board.height > 1 ? LARGE : SMALL;
  const entries = MEANINGS.map(([mark, name, meaning]) =>
    beside(swatch(theme, mark, cell), [theme.strong(name), meaning], cell.width + 1),
  );
  const row = flow(entries, width, GAP);
  if (row.length === LARGE.height) return row;
  // In two rows of two, the entries line up.
  const padded = entries.map((entry) => entry.map((line) => fit(line, ENTRY_WIDTH)));
  return flow(padded, Math.min(width, 2 * ENTRY_WIDTH + GAP.width), GAP);
}

/** The same on one line, by name alone. */
export function shortLegend(theme: Theme, marks?: readonly Mark[]): string {
  return MEANINGS.filter(([mark]) => marks?.includes(mark) ?? true)
    .map(([mark, name]) => `${swatch(theme, mark, SMALL).join('')} ${name}`)
    .join('   ');
}

export function heatLegend(theme: Theme, ends = ['unlikely', 'likely']): string {
  const ramp = new Scene({ width: HEAT.length, height: 1 });
  for (const step of HEAT.keys()) ramp.heat(new Point(step, 0), step / HEAT.length);
  return ends.join(` ${ramp.paint(theme, { width: 2, height: 1 }).lines(theme).join('')} `);
}

export function tipLegend(theme: Theme): string {
  return `${heatLegend(theme)}  ${theme.warm('◆')} best`;
}
