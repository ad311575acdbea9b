import { SEATS } from '../../core/battleslugs/seats.js';
import { fit, widthOf } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Outcome } from './views.js';

const HEADINGS = ['Shots', 'Hits', 'Hit %'];
const FIGURE_WIDTH = 8;
const NAME_WIDTH = { least: 12, most: 24 };

/** Each player's shots, hits and hit percentage, under a line of headings. The winner's row is first. */
export function drawScoreTable(theme: Theme, { match, winner }: Outcome): string[] {
  const longest = Math.max(...match.names.map(widthOf));
  const nameWidth = Math.min(Math.max(longest, NAME_WIDTH.least), NAME_WIDTH.most);
  const row = (name: string, figures: readonly (string | number)[]): string =>
    fit(name, nameWidth) + figures.map((figure) => String(figure).padStart(FIGURE_WIDTH)).join('');
  const rows = (winner === 1 ? SEATS.toReversed() : SEATS).map((seat) => {
    const { count, hits, hitPercentage } = match.shotsBy(seat);
    const style = seat === winner ? theme.good : theme.strong;
    return style(row(match.names[seat], [count, hits, `${hitPercentage.toFixed(1)}%`]));
  });
  return [row('', HEADINGS), ...rows];
}
