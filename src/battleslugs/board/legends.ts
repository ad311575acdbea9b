import { Point } from '../../core/point.js';
import { table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { GridScene } from './drawing/grid-scene.js';
import { HEAT } from './drawing/palette.js';
import type { Mark } from './drawing/symbols.js';

const MEANINGS: readonly (readonly [mark: Mark, name: string, meaning: string])[] = [
  ['miss', 'miss', 'no slug here'],
  ['hit', 'hit', 'part of a slug'],
  ['kill', 'kill', "a slug's last part"],
  ['deadHit', 'old hit', 'its slug is dead'],
];

export function swatch(theme: Theme, mark: Mark): string {
  const scene = new GridScene({ width: 1, height: 1 }).mark(new Point(0, 0), mark);
  return scene.paint(theme, { width: 3, height: 1 }).lines(theme).join('');
}

/** The marks that shots leave and what each means, in two rows of two. */
export function markLegend(theme: Theme): string[] {
  const entries = MEANINGS.map(
    ([mark, name, meaning]) => `${swatch(theme, mark)} ${theme.strong(name)}: ${meaning}    `,
  );
  return table([entries.slice(0, 2), entries.slice(2)]);
}

/** The given marks, or all four, with their names on one line. */
export function shortLegend(theme: Theme, marks?: readonly Mark[]): string {
  return MEANINGS.filter(([mark]) => marks?.includes(mark) ?? true)
    .map(([mark, name]) => `${swatch(theme, mark)} ${name}`)
    .join('   ');
}

export function heatLegend(theme: Theme, ends = ['unlikely', 'likely']): string {
  const ramp = new GridScene({ width: HEAT.length, height: 1 });
  for (const step of HEAT.keys()) ramp.heat(new Point(step, 0), step / HEAT.length);
  return ends.join(` ${ramp.paint(theme, { width: 2, height: 1 }).lines(theme).join('')} `);
}

export function tipLegend(theme: Theme): string {
  return `${heatLegend(theme)}  ${theme.warm('◆')} best`;
}
