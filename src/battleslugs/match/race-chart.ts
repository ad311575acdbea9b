import { centre, type Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';

/** After each shot, by how many hits the first of two players led. */
export interface Race {
  readonly leads: readonly number[];
  /** The shot on show, from 1. */
  readonly now: number;
}

/** For each player, a bar's last half character, then the axis and the mark of the present. */
type Glyphs = readonly [halves: string, axis: string, now: string];

/** A row for each moment, which runs from the first player's side, past the axis, to the other's. */
function momentsOf(
  theme: Theme,
  { leads, now }: Race,
  count: number,
  reach: number,
  [halves, axis, mark]: Glyphs,
): string[][] {
  const scale = (2 * reach) / Math.max(1, ...leads.map(Math.abs));
  const present = Math.ceil((now * count) / leads.length) - 1;
  const styles: readonly Style[] = [theme.cool, theme.warm];
  return Array.from({ length: count }, (_moment, at) => {
    const lead = leads[Math.ceil(((at + 1) * leads.length) / count) - 1]!;
    const [first, second] = [lead, -lead].map((ahead, side) =>
      Array.from({ length: reach }, (_step, step) => {
        const filled = Math.ceil(ahead * scale - Number.EPSILON * 100) - 2 * step;
        return filled <= 0 ? ' ' : styles[side]!(filled === 1 ? halves.charAt(side) : '█');
      }),
    );
    return [
      ...first!.reverse(),
      at === present ? theme.strong(mark) : theme.muted(axis),
      ...second!,
    ];
  });
}

/** Time runs down the gap between two boards, and the bars lean toward the leader's. */
export function drawRaceDown(theme: Theme, race: Race, { width, height }: Size): string[] {
  const reach = Math.floor((width - 1) / 2);
  return momentsOf(theme, race, height, reach, ['▐▌', '│', '◆']).map((row) =>
    centre(row.join(''), width),
  );
}

/** Time runs to the right, and the bars rise while the first player leads. */
export function drawRaceAcross(theme: Theme, race: Race, width: number, reach: number): string[] {
  const moments = momentsOf(theme, race, width, reach, ['▄▀', '─', '◆']);
  return moments[0]!.map((_row, y) => moments.map((column) => column[y]!).join(''));
}
